import * as fields from "../data/fields.js";
import { Document, typedFields } from "./document.js";

const { BooleanField, DocumentIdField, NumberField } = fields;

export class Combatant extends Document {
  static documentName = "Combatant";

  static defineSchema() {
    return {
      ...typedFields(Combatant),
      actorId: new DocumentIdField(),
      tokenId: new DocumentIdField(),
      sceneId: new DocumentIdField(),
      initiative: new NumberField({ required: true }),
      defeated: new BooleanField(),
      hidden: new BooleanField(),
    };
  }

  get combat() {
    return this.parent;
  }
  get token() {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }
  get actor() {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }
  get isDefeated() {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? 0;
  }
}

export class Combat extends Document {
  static documentName = "Combat";

  static defineSchema() {
    return {
      ...typedFields(Combat),
      active: new BooleanField(),
      round: new NumberField({ required: true, initial: 0 }),
      turn: new NumberField({ required: true }),
      combatants: new fields.EmbeddedCollectionField("Combatant"),
    };
  }

  _initialize(options) {
    super._initialize(options);
    if (!("current" in this)) this.previous = this.current = this._currentState();
  }

  get turns() {
    return this.combatants.contents.sort((a, b) => b.initiative - a.initiative);
  }
  get combatant() {
    return this.turns[this.turn];
  }
  get started() {
    return this.round > 0;
  }

  _currentState() {
    const { round, turn, combatant } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  getCombatantsByActor(actor) {
    return this.combatants.filter((combatant) =>
      actor.isToken ? combatant.tokenId === actor.token.id : combatant.actorId === actor.id,
    );
  }

  nextTurn() {
    const wraps = this.turn + 1 >= this.turns.length;
    return this.update(wraps ? { round: this.round + 1, turn: 0 } : { turn: this.turn + 1 });
  }

  previousTurn() {
    const last = { round: this.round - 1, turn: this.turns.length - 1 };
    return this.update(this.turn === 0 ? last : { turn: this.turn - 1 });
  }

  _onUpdate(changes, options, userId) {
    super._onUpdate(changes, options, userId);
    [this.previous, this.current] = [this.current, this._currentState()];
    const { previous, current } = this;
    const step = current.round - previous.round || current.turn - previous.turn;
    if (step === 0 || options.turnEvents === false) return;
    if (step > 0 && game.user.isActiveGM) this._advance(previous, current);
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  /** One game master runs these, in each of their tabs. */
  async _advance(previous, { round, turn, combatantId }) {
    const ended = this.combatants.get(previous.combatantId);
    const context = { round, turn, skipped: false };
    if (ended)
      await this._onEndTurn(ended, { ...context, round: previous.round, turn: previous.turn });
    if (round > previous.round) await this._onStartRound(context);
    await this._onStartTurn(this.combatants.get(combatantId), context);
  }

  async _onEndTurn() {}
  async _onStartRound() {}
  async _onStartTurn() {}
}
