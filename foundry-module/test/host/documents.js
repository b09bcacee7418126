import {
  Collection,
  clamp,
  deepClone,
  diffObject,
  expandObject,
  getProperty,
  merge,
  Strict,
} from "./utils.js";

const LEVELS = { LIMITED: 1, OBSERVER: 2, OWNER: 3 };

/** The core document classes of one client. A system's stand-in extends them. */
export function createDocuments(client) {
  const { world } = client;
  const { Hooks, CONFIG, game } = client.globals;
  const write = (operation) => world.write(client, operation);

  class Item extends Strict {
    documentName = "Item";
    constructor(source, parent) {
      super();
      const { _id: id, name, type, system, flags = {} } = deepClone(source);
      Object.assign(this, { id, name, type, system, flags, parent, actor: parent });
      this._source = deepClone(source);
      this.uuid = `${parent.uuid}.Item.${id}`;
    }
    update(data) {
      const changes = expandObject(data);
      return write({ type: "updateItem", uuid: this.parent.uuid, id: this.id, changes });
    }
  }

  class Actor extends Strict {
    documentName = "Actor";

    /** `unsaved` is the data of a copy that is not in the world, such as `clone()` gives. */
    constructor({ uuid = null, token = null, unsaved = null }) {
      super();
      Object.assign(this, { uuid, token, unsaved, isToken: token !== null, pack: null, apps: {} });
      this.reset();
    }

    reset() {
      this._source = deepClone(this.unsaved ?? client.store.actor(this.uuid));
      const { _id, name, type, system, flags, ownership, items, effects } = deepClone(this._source);
      Object.assign(this, { id: _id, name, type, system, flags, ownership, effects });
      this.items = new Collection(items.map((item) => [item._id, new Item(item, this)]));
      this.statuses = new Set(effects.flatMap((effect) => effect.statuses ?? []));
      this.prepareData();
    }

    prepareData() {
      for (const { key, value } of this.effects.flatMap((effect) => effect.adds ?? [])) {
        merge(this, expandObject({ [key]: getProperty(this, key) + value }));
      }
    }

    toObject() {
      return deepClone(this._source);
    }

    clone() {
      return new this.constructor({ unsaved: { ...this.toObject(), _id: null } });
    }

    testUserPermission(user, level) {
      return user.isGM || (this.ownership[user.id] ?? 0) >= LEVELS[level];
    }
    get isOwner() {
      return this.testUserPermission(game.user, "OWNER");
    }
    get hasPlayerOwner() {
      return game.users.contents.some((u) => !u.isGM && this.testUserPermission(u, "OWNER"));
    }

    getActiveTokens() {
      const placed = game.scenes.get("scene").tokens.filter((token) => token.actor === this);
      return placed.map((token) => token.object);
    }

    render() {
      for (const app of Object.values(this.apps)) app.render();
    }

    /** The system's schema: clamps and drops keys, in place. */
    _clean(_changes) {}
    async _preUpdate(_changes, _options) {}
    _onUpdate(_changes, _options, _userId) {}

    async update(data, options = {}) {
      const [updated] = await this.constructor.updateDocuments([[this, data]], options);
      return updated;
    }

    /** Takes `[actor, data]` pairs. As in Foundry, a batch does not pass through `update`. */
    static async updateDocuments(batch, options = {}) {
      return Promise.all(batch.map(([actor, data]) => updateActor(actor, data, { ...options })));
    }

    async modifyTokenAttribute(attribute, value, isDelta = false, isBar = true) {
      const path = `system.${attribute}${isBar ? ".value" : ""}`;
      const wanted = isDelta ? getProperty(this, path) + value : value;
      const max = getProperty(this.system, attribute).max;
      return this.update({ [path]: isBar ? clamp(wanted, 0, max) : wanted });
    }

    async toggleStatusEffect(id, { active }) {
      const status = CONFIG.statusEffects.find((effect) => effect.id === id);
      if (!status) throw new Error(`Invalid status ID "${id}"`);
      const _id = status._id ?? world.newId();
      const existing = this.effects.find((effect) => effect.statuses?.[0] === id);
      if (existing && !active) await this.deleteEffect(existing);
      if (!existing && active) {
        const name = status.name.includes(".") ? game.i18n.localize(status.name) : status.name;
        await this.createEffect({ _id, name, img: status.img, statuses: [id] });
      }
    }

    /** Short for `createEmbeddedDocuments`. `adds` stands for an effect's additive changes. */
    async createEffect(source) {
      if (Hooks.call("preCreateActiveEffect", this.describeEffect(source))) {
        await write({ type: "createActiveEffect", uuid: this.uuid, source });
      }
    }
    deleteEffect(source) {
      return write({ type: "deleteActiveEffect", uuid: this.uuid, source });
    }
    describeEffect({ _id, statuses }) {
      return { documentName: "ActiveEffect", id: _id, statuses: new Set(statuses), parent: this };
    }
  }

  // `changed` is nested and not yet a diff. v14 cleans it before the hook, and v13 afterwards.
  async function updateActor(actor, data, options) {
    const changed = expandObject(data);
    if (world.generation >= 14) actor._clean(changed);
    await actor._preUpdate(changed, options);
    if (!options.noHook && !Hooks.call("preUpdateActor", actor, changed, options, game.user.id)) {
      return undefined;
    }
    actor._clean(changed);
    const changes = diffObject(actor._source, changed);
    if (Object.keys(changes).length === 0) return undefined;
    await write({ type: "updateActor", uuid: actor.uuid, changes, options });
    return actor;
  }

  class TokenDocument extends Strict {
    #synthetic = null;
    constructor(source) {
      super();
      const { _id: id, name, actorId, actorLink, bar1 = null } = source;
      Object.assign(this, { id, name, actorId, actorLink, bar1, barRefreshes: 0 });
      const set = ({ refreshBars }) => {
        this.barRefreshes += Number(refreshBars);
      };
      this.object = { document: this, renderFlags: { set } };
    }
    get actor() {
      if (this.actorLink) return game.actors.get(this.actorId);
      const uuid = `Scene.scene.Token.${this.id}.Actor.${this.actorId}`;
      this.#synthetic ??= new CONFIG.Actor.documentClass({ uuid, token: this });
      return this.#synthetic;
    }
    /** Reads `actor.system` only, so a flag is no bar. */
    getBarAttribute(barName, { alternative } = {}) {
      const attribute = alternative || this[barName]?.attribute;
      const data = attribute && getProperty(this.actor.system, attribute);
      if (!data) return null;
      return { type: "bar", attribute, value: data.value, max: data.max, editable: true };
    }
    static getTrackedAttributeChoices() {
      return [{ group: "Attribute Bars", value: "attributes.hp", label: "attributes.hp" }];
    }
  }

  class ChatMessage extends Strict {
    constructor(id) {
      super();
      const blank = { whisper: [], rolls: [], flags: {}, content: "", speaker: {} };
      Object.assign(this, { id }, blank, deepClone(client.store.data.messages[id]));
    }
    /** A whisper that holds rolls is seen by everyone, with its content hidden. */
    get visible() {
      return this.isContentVisible || this.rolls.length > 0;
    }
    get isContentVisible() {
      const { id } = game.user;
      return this.whisper.length === 0 || this.whisper.includes(id) || this.author === id;
    }
    async update(data) {
      await write({ type: "saveMessage", id: this.id, changes: expandObject(data) });
    }
    static getSpeakerActor({ actor }) {
      return game.actors.get(actor) ?? null;
    }
    static async create(data) {
      const id = world.newId();
      const changes = { ...expandObject(data), id, author: game.user.id };
      await write({ type: "saveMessage", id, changes });
      return game.messages.get(id);
    }
  }

  return { Actor, TokenDocument, ChatMessage };
}
