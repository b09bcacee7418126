import { drawMessage } from "../applications/chat.js";
import * as fields from "../data/fields.js";
import { Document, OWNERSHIP, typedFields } from "./document.js";
import { User } from "./user.js";

const { ArrayField, DocumentIdField, ForeignDocumentField, StringField } = fields;

/** Whom a message is whispered to in each mode. v13's names end in "roll". */
function applyMode(data, mode) {
  const gms = () => game.users.filter((user) => user.isGM).map((user) => user.id);
  const whisper = { gm: gms, blind: gms, self: () => [game.userId] }[mode.replace(/roll$/, "")];
  return whisper
    ? Object.assign(data, { whisper: whisper(), blind: mode.startsWith("blind") })
    : data;
}

export class ChatMessage extends Document {
  static documentName = "ChatMessage";

  static defineSchema() {
    const { name: _name, ...common } = typedFields(ChatMessage);
    return {
      ...common,
      author: new ForeignDocumentField(User, { initial: () => game.userId }),
      timestamp: new fields.NumberField({ initial: () => game.time.serverTime }),
      title: new StringField(),
      flavor: new fields.HTMLField(),
      content: new fields.HTMLField(),
      speaker: new fields.SchemaField({
        scene: new DocumentIdField(),
        actor: new DocumentIdField(),
        token: new DocumentIdField(),
        alias: new StringField(),
      }),
      whisper: new ArrayField(new ForeignDocumentField(User, { idOnly: true })),
      blind: new fields.BooleanField(),
      rolls: new ArrayField(new fields.JSONField()),
    };
  }

  prepareDerivedData() {
    this.rolls = this.rolls.map((data) => (data instanceof Roll ? data : Roll.fromData(data)));
  }

  get alias() {
    return this.speaker.alias || (this.speakerActor ?? this.author).name;
  }
  get isAuthor() {
    return this._source.author === game.userId;
  }
  get isRoll() {
    return this.rolls.length > 0;
  }
  get speakerActor() {
    return ChatMessage.getSpeakerActor(this.speaker);
  }
  /** A whisper that holds rolls is seen by everyone, with its content hidden. */
  get visible() {
    return this.isContentVisible || this.isRoll;
  }
  get isContentVisible() {
    const { whisper } = this;
    return whisper.length === 0 || whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  getRollData() {
    return this.speakerActor?.getRollData() ?? {};
  }

  renderHTML() {
    return drawMessage(this);
  }

  getUserLevel(user) {
    return this._source.author === user.id ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  }

  static getSpeaker({ actor, token = actor?.token, alias } = {}) {
    return {
      scene: token?.parent?.id ?? null,
      token: token?.id ?? null,
      actor: actor?.id ?? token?.actorId ?? null,
      alias: alias ?? token?.name ?? actor?.name ?? game.user.name,
    };
  }

  static getSpeakerActor({ scene, token, actor } = {}) {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  static getWhisperRecipients(name) {
    return game.users.filter((user) => (/^[gd]m$/i.test(name) ? user.isGM : user.name === name));
  }

  static applyRollMode = applyMode;
  static applyMode = applyMode;

  applyRollMode(mode) {
    this.updateSource(applyMode({}, mode));
  }

  applyMode(mode) {
    this.applyRollMode(mode);
  }

  async _preCreate(data, options, user) {
    const mode = options.messageMode ?? options.rollMode;
    if (mode) this.updateSource(applyMode({}, mode));
    return super._preCreate(data, options, user);
  }

  _onCreate(...args) {
    super._onCreate(...args);
    ui.chat.postOne(this);
  }
  _onUpdate(...args) {
    super._onUpdate(...args);
    ui.chat.updateMessage(this);
  }
  _onDelete(...args) {
    super._onDelete(...args);
    ui.chat.deleteMessage(this.id);
  }
}
