import { Client } from "./client.js";
import { deepClone } from "./foundry/objects.js";
import { isGM, OWNER, Server } from "./server.js";
import { contains, seeded } from "./utils.js";

const SCENE = "Scene.scene";
const GRID = { size: 100, distance: 5, units: "ft", isHexagonal: false };
const COMBAT = "combat0000000000";

/**
 * A stand-in for a Foundry server and the pages connected to it. It is not Foundry: it models the
 * documented behaviour that game systems and the module rely on, and throws on anything else.
 * The README of the tests lists its options, and what it has to guess.
 */
export class World extends Server {
  /** What reached a console as a warning, on any client. */
  warnings = [];
  /** Faces for the next dice. Seeded ones follow when it is empty. */
  faces = [];
  random = seeded(20);
  #regions = new Map();
  #opened = [];

  constructor({ system, module, users, libWrapper = false, language, ...options }) {
    super(options);
    const { generation = system.generations[0] } = options;
    if (!system.generations.includes(generation)) {
      throw new Error(`${system.manifest.id} does not run on v${generation}`);
    }
    const { version, flags } = system.manifest;
    const { systemVersion = flags?.imitation?.versions?.[generation] ?? version } = options;
    const { statusList = generation >= 14 ? "keyed" : "array" } = options;
    Object.assign(this, { system, systemVersion, module, users });
    Object.assign(this, { generation, statusList, libWrapper, language });
    /** Each user's client settings, which outlast a reload. */
    this.browsers = Object.fromEntries(users.map((id) => [id, {}]));
    Object.assign(this.store.data.settings, system.settings);
    for (const _id of users) {
      const flags = system.userFlags ?? {};
      this.#create("User", { _id, name: _id, role: isGM(_id) ? 4 : 1, flags });
    }
    const grid = { ...GRID, ...options.grid };
    this.#create("Scene", { _id: "scene", name: "Scene", tokens: [], regions: [], grid });
  }

  /** A change that sets the scene for a test. Pages hear of it, but it is not among the `writes`. */
  #arrange(action, documentName, entry, { parentUuid, userId = this.#referee, ...options } = {}) {
    const operation = { action, documentName, parentUuid, entries: [entry], options, userId };
    if (this.clients.size > 0) this.commit([operation]);
    else this.store.apply(operation);
  }

  #create(documentName, data, parentUuid) {
    const source = { _id: this.newId(), ...data };
    this.#arrange("create", documentName, source, { parentUuid });
    return source._id;
  }

  get #referee() {
    const online = [...this.clients.values()].map(({ userId }) => userId);
    return online.find(isGM) ?? online[0];
  }

  /**
   * Fills the world. `actors` maps a key to `[data, ...owners]`, and `tokens` a key to
   * `[actor's key, data]`. Returns the uuid of each key's actor.
   */
  populate({ ruleset = "buffer", settings, actors = {}, tokens = {} }) {
    // A world that began under flag format 1 has never been `switched`.
    const switched = ["ruleset", "monsters"];
    // Many tests read a hit's card. A world that starts with the rules off has the real default.
    const cards = ruleset !== "off" && { chatCards: "all" };
    for (const [name, value] of Object.entries({ ruleset, switched, ...cards, ...settings })) {
      const key = name.includes(".") ? name : `${this.module.manifest.id}.${name}`;
      this.store.data.settings[key] = value;
    }
    const uuids = {};
    for (const [key, actor] of Object.entries(actors)) uuids[key] = this.#addActor(...actor);
    for (const [key, [of, data]] of Object.entries(tokens)) {
      const { _id, actorId, actorLink } = this.#addToken(uuids[of], data);
      uuids[key] = actorLink ? uuids[of] : `${SCENE}.Token.${_id}.Actor.${actorId}`;
    }
    return uuids;
  }

  #addActor(data, ...owners) {
    const ownership = Object.fromEntries(owners.map((id) => [id, OWNER]));
    const source = { items: [], effects: [], flags: {}, ...deepClone(data), ownership };
    // Pages would each make up an id of their own.
    for (const held of [...source.items, ...source.effects]) held._id ??= this.newId();
    return `Actor.${this.#create("Actor", { ...source, _id: this.newId() })}`;
  }

  #addToken(actorUuid, data) {
    const { _id: actorId, name } = this.store.find(actorUuid);
    const id = this.#create("Token", { actorId, name, actorLink: false, ...data }, SCENE);
    return this.store.find(`${SCENE}.Token.${id}`);
  }

  /** An actor's token. One that has none is given a linked one. */
  #tokenOf(uuid) {
    if (uuid.startsWith(SCENE)) return this.store.find(uuid.split(".Actor.")[0]);
    const isLinked = ({ actorLink, actorId }) => actorLink && uuid === `Actor.${actorId}`;
    return (
      this.store.find(SCENE).tokens.find(isLinked) ?? this.#addToken(uuid, { actorLink: true })
    );
  }

  /**
   * Opens a page, with or without the module and a DOM. `name` is a user's id, or `ann#2` for
   * another tab of Ann's. A page of that name that is already open is reloaded.
   */
  async connect(name, { enabled = true, document } = {}) {
    if (this.clients.has(name)) this.disconnect(name);
    const client = new Client(this, name, document);
    if (!this.isActive(client.userId)) this.announce(client.userId, true);
    this.clients.set(name, client);
    this.#opened.push(client);
    await client.load(enabled ? this.module : null);
    return client;
  }

  /** Closes every page, so that its realm can be freed. */
  close() {
    for (const client of this.#opened.splice(0)) client.close();
    this.clients.clear();
  }

  rollDie(faces) {
    return this.faces.shift() ?? 1 + Math.floor(this.random() * faces);
  }

  /** Puts the actors with these uuids in a combat, in this order, and fires no turn events. */
  async startCombat(order, [round, turn] = [1, 0]) {
    const combatants = order.map((uuid, index) => {
      const { _id: tokenId, actorId } = this.#tokenOf(uuid);
      const _id = `combatant${String(index).padStart(7, "0")}`;
      return { _id, tokenId, actorId, sceneId: "scene", initiative: 100 - index };
    });
    const combat = { _id: COMBAT, active: true, round, turn, combatants };
    const action = this.store.find(`Combat.${COMBAT}`) ? "update" : "create";
    this.#arrange(action, "Combat", combat, {
      ...this.#turnNote,
      recursive: false,
      turnEvents: false,
    });
    await this.settle();
  }

  /** Moves that combat between two `[round, turn]` pairs, as the user `by`. */
  async turn(order, from, [round, turn], { by } = {}) {
    await this.startCombat(order, from);
    this.#arrange(
      "update",
      "Combat",
      { _id: COMBAT, round, turn },
      { ...this.#turnNote, userId: by },
    );
    await this.settle();
  }

  /** No page sends these changes, so the system says what it would have put in their options. */
  get #turnNote() {
    const combat = this.store.find(`Combat.${COMBAT}`);
    return combat && this.system.turnNote?.(combat);
  }

  /**
   * Gives the scene a region with a `{ type, system }` behaviour, unless it has one like it. The region
   * covers the grid's `columns` from the first to the last.
   */
  drawRegion({ columns: [first, last] = [1, 20], ...behavior }) {
    const key = JSON.stringify([first, last, behavior]);
    if (!this.#regions.has(key)) {
      const [x, width] = [first - 0.5, last - first + 1].map((spaces) => spaces * GRID.size);
      const shape = { type: "rectangle", x, y: -1000, width, height: 2000 };
      const behaviors = [{ _id: this.newId(), ...behavior }];
      const id = this.#create("Region", { name: "Region", behaviors, shapes: [shape] }, SCENE);
      this.#regions.set(key, { uuid: `${SCENE}.Region.${id}`, shape });
    }
    return this.#regions.get(key);
  }

  #tell(region, name, uuid, data, by = this.#referee) {
    const tokenUuid = `${SCENE}.Token.${this.#tokenOf(uuid)._id}`;
    const event = JSON.stringify({ name, userId: by, regionUuid: region.uuid, tokenUuid, data });
    this.broadcast((client) => client.page.regionEvent(event));
  }

  /**
   * Tells the region with this behaviour, on every page, of an event about an actor's token. A
   * `movement` in `data` gets an id unless it has one. The event's `user` is `by`.
   */
  async regionEvent(behavior, name, uuid, data = {}, { by } = {}) {
    const movement = data.movement && { id: this.newId(), ...data.movement };
    this.#tell(this.drawRegion(behavior), name, uuid, { ...data, movement }, by);
    await this.settle();
  }

  /**
   * Moves an actor's token along a row of the grid, through these columns. Each region on the way
   * hears of the move as each of the events that fit it.
   */
  async move(uuid, columns, { action = "walk", by } = {}) {
    const path = columns.map((column) => ({ x: column * GRID.size, y: 0, elevation: 0, action }));
    const [origin, ...waypoints] = path;
    const movement = { id: this.newId(), origin, passed: { waypoints } };
    const moved = { _id: this.#tokenOf(uuid)._id, x: path.at(-1).x, movementAction: action };
    this.#arrange("update", "Token", moved, { parentUuid: SCENE, userId: by });
    const [left, right] = [Math.min, Math.max].map((end) => end(...path.map(({ x }) => x)));
    for (const region of this.#regions.values()) {
      const { shape } = region;
      if (right < shape.x || left >= shape.x + shape.width) continue;
      const [from, to] = [origin, path.at(-1)].map((point) => contains(shape, point));
      const names = [
        ...(to && !from ? ["tokenEnter", "tokenMoveIn"] : []),
        "tokenMoveWithin",
        ...(from && !to ? ["tokenExit", "tokenMoveOut"] : []),
      ];
      for (const name of names) this.#tell(region, name, uuid, { movement }, by);
    }
    await this.settle();
  }

  /** `move`, on a scene that has a region with this behaviour. */
  walk(behavior, ...move) {
    this.drawRegion(behavior);
    return this.move(...move);
  }

  /** Ends the combat. */
  async endCombat() {
    this.#arrange("delete", "Combat", { _id: COMBAT });
    await this.settle();
  }

  /** The stored chat messages, with an `id` and with their rolls parsed. */
  get messages() {
    return Object.values(this.store.data.messages).map((source) => ({
      ...source,
      id: source._id,
      rolls: source.rolls.map((json) => JSON.parse(json)),
    }));
  }

  /** Empties the chat and every record of what has happened so far. */
  async forget() {
    await this.settle();
    for (const { _id } of this.messages) this.#arrange("delete", "ChatMessage", { _id });
    await this.settle();
    this.writes.length = this.refused.length = 0;
    for (const client of this.clients.values()) client.floated.length = client.redrawn.length = 0;
  }
}
