import { Client } from "./client.js";
import { Clock } from "./clock.js";
import { Store } from "./store.js";
import { overTheWire, seeded } from "./utils.js";

export const OWNER = 3;
const GM_ONLY = new Set(["setSetting", "advanceTime"]);

/**
 * A stand-in for a Foundry server and the clients connected to it. It is not Foundry: it models
 * the documented behaviour that the module relies on, and throws on anything else.
 *
 * `system` is a game system's stand-in: `{ id, install(client) }`. `module` is the built module:
 * `{ script, manifest, strings }`. Users whose id starts with "gm" are game masters.
 */
export class World {
  clock = new Clock();
  store = new Store();
  clients = new Map();
  /** Every operation that the server accepted. */
  writes = [];
  /** What reached a console as an error, on any client. */
  errors = [];
  /** Faces for the next dice. Seeded ones follow when it is empty. */
  faces = [];
  /** Makes the server reject the operations for which it returns true. */
  failWrite = () => false;
  /** How long the server takes over an operation. It does one at a time. */
  writeDelay = () => 0;
  #busyUntil = 0;
  #ids = 0;

  constructor({ system, module, users, generation = 13, latency = 5, libWrapper = false }) {
    Object.assign(this, { system, module, users, generation, latency, libWrapper });
    this.random = seeded(20);
    /** Each user's client settings, which outlast a reload. */
    this.browsers = Object.fromEntries(users.map((id) => [id, {}]));
  }

  newId() {
    this.#ids += 1;
    return `id${String(this.#ids).padStart(14, "0")}`;
  }

  /**
   * Fills the world before anyone connects. `actors` maps a key to `[data, ...owners]`, and `tokens`
   * a key to `[actor's key, data]`. Returns the uuid of each key's actor.
   */
  populate({ ruleset = "buffer", settings, actors = {}, tokens = {} }) {
    for (const [name, value] of Object.entries({ ruleset, ...settings })) {
      const key = name.includes(".") ? name : `${this.module.manifest.id}.${name}`;
      this.store.setSetting({ key, value });
    }
    const uuids = {};
    for (const [key, actor] of Object.entries(actors)) uuids[key] = this.#addActor(...actor);
    for (const [key, [of, data]] of Object.entries(tokens)) {
      uuids[key] = this.#addToken(uuids[of], data);
    }
    return uuids;
  }

  #addActor(data, ...owners) {
    const ownership = Object.fromEntries(owners.map((id) => [id, OWNER]));
    const source = { items: [], effects: [], flags: {}, ...data, _id: this.newId(), ownership };
    this.store.createActor({ source });
    return `Actor.${source._id}`;
  }

  #addToken(actorUuid, data = {}) {
    const { _id: actorId, name } = this.store.actor(actorUuid);
    const source = { _id: this.newId(), actorId, name, actorLink: false, delta: {}, ...data };
    this.store.saveToken({ source });
    return source.actorLink ? actorUuid : `Scene.scene.Token.${source._id}.Actor.${actorId}`;
  }

  /** Loads the page as a user: with or without the module, and with or without a DOM. */
  async connect(userId, { enabled = true, document } = {}) {
    const client = new Client(this, userId, document);
    this.clients.set(userId, client);
    this.#announce(userId, true);
    await client.load(enabled ? this.module : null);
    return client;
  }

  disconnect(userId) {
    this.clients.get(userId).connected = false;
    this.clients.delete(userId);
    this.#announce(userId, false);
  }

  #announce(userId, active) {
    this.broadcast((client) => client.userId !== userId && client.setActive(userId, active));
  }

  settle() {
    return this.clock.idle();
  }

  /** Runs `deliver` on each connected client after the network's delay. */
  broadcast(deliver) {
    const clients = [...this.clients.values()];
    this.clock.setTimeout(() => {
      for (const client of clients) if (client.connected) deliver(client);
    }, this.latency);
  }

  /** Carries an operation to the server and its result to everyone. The disconnected hear nothing. */
  async write(sender, sent) {
    const operation = { ...overTheWire(sent), userId: sender.userId };
    await sender.stillConnected();
    this.#busyUntil = Math.max(this.#busyUntil, this.clock.now + this.latency) + this.writeDelay();
    await this.clock.wait(this.#busyUntil - this.clock.now);
    try {
      this.#authorise(operation);
      if (this.failWrite(operation)) throw new Error("The server rejected the write");
      this.store[operation.type](operation);
      this.writes.push(operation);
      this.broadcast((client) => client.receive(overTheWire(operation)));
    } finally {
      await this.clock.wait(this.latency);
      await sender.stillConnected();
    }
  }

  #authorise({ type, uuid, userId }) {
    if (userId.startsWith("gm")) return;
    if (GM_ONLY.has(type) || (uuid && this.store.actor(uuid).ownership[userId] !== OWNER)) {
      const error = new Error(`User ${userId} lacks permission to ${type}`);
      this.errors.push(error);
      throw error;
    }
  }

  /** `User#query`. As in Foundry, the handler is not told who asked. */
  async query(sender, userId, name, data, { timeout }) {
    await sender.stillConnected();
    const { promise, resolve, reject } = withResolvers();
    const timer = this.clock.setTimeout(() => reject(new Error("The query timed out")), timeout);
    const payload = overTheWire(data);
    const answer = async () => {
      await this.clock.wait(2 * this.latency);
      const target = this.clients.get(userId);
      if (!target) throw new Error(`User ${userId} is not active`);
      const result = await target.globals.CONFIG.queries[name](payload, { timeout });
      await target.stillConnected();
      await this.clock.wait(2 * this.latency);
      return overTheWire(result);
    };
    answer().then(resolve, (error) => reject(new Error(error.message)));
    try {
      return await promise;
    } finally {
      this.clock.clearTimeout(timer);
      await sender.stillConnected();
    }
  }

  /** Moves a combat to `[round, turn]`. `order` holds the uuids of its combatants' actors. */
  async turn(order, from, to) {
    const state = ([round, turn]) => ({ round, turn, combatantId: `combatant${turn}` });
    this.broadcast((client) => {
      const combatants = new Map(
        order.map((uuid, turn) => [`combatant${turn}`, { actor: client.actor(uuid) }]),
      );
      const combat = { id: "combat", combatants };
      client.globals.Hooks.callAll("combatTurnChange", combat, state(from), state(to));
    });
    await this.settle();
  }

  /** Sends a region event about an actor's token to a behaviour, on every client. */
  async regionEvent({ type, system }, name, uuid, data) {
    this.broadcast((client) => {
      const Behavior = client.globals.CONFIG.RegionBehavior.dataModels[type];
      const event = { name, data: { token: { actor: client.actor(uuid) }, ...data } };
      Behavior.events[name]?.call(new Behavior(system), event);
    });
    await this.settle();
  }

  get messages() {
    return Object.values(this.store.data.messages);
  }
}

function withResolvers() {
  const result = {};
  result.promise = new Promise((resolve, reject) => Object.assign(result, { resolve, reject }));
  return result;
}
