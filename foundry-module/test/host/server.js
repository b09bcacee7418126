import { Clock } from "./clock.js";
import { fromWire } from "./foundry/operators.js";
import { Store, uuidOf } from "./store.js";

export const OWNER = 3;
export const isGM = (userId) => userId.startsWith("gm");

/** The network and the server: one request at a time, checked, stored and told to every page. */
export class Server {
  clock = new Clock();
  store = new Store();
  /** The open pages, by name: a user's id, or `ann#2` for another tab of Ann's. */
  clients = new Map();
  /** Every operation that the server accepted. */
  writes = [];
  /** Every operation that it refused, with the `reason`. */
  refused = [];
  /** What reached a console as an error, on any client. */
  errors = [];
  /** Makes the server reject the operations for which it returns true. */
  failWrite = () => false;
  /** Makes the sender of such an operation drop once it is stored, before it hears the answer. */
  dropAfterWrite = () => false;
  /** How long the server takes over a request. */
  writeDelay = () => 0;
  #busyUntil = 0;
  #ids = 0;

  /** `duplicateIds` is "refuse" or "overwrite": what Foundry does with one is not known. */
  constructor({ latency = 5, duplicateIds = "refuse" }) {
    Object.assign(this, { latency, duplicateIds });
  }

  /** Ids are the same in every run, and sort in no useful order. */
  newId() {
    this.#ids += 1;
    const scrambled = (BigInt(this.#ids) * 61803398874989n) % 10n ** 14n;
    return `id${String(scrambled).padStart(14, "0")}`;
  }

  settle() {
    return this.clock.idle();
  }

  isActive(userId) {
    return [...this.clients.values()].some((client) => client.userId === userId);
  }

  disconnect(name) {
    const client = this.clients.get(name);
    client.connected = false;
    this.clients.delete(name);
    if (!this.isActive(client.userId)) this.announce(client.userId, false);
  }

  announce(userId, active) {
    this.broadcast((client) => client.userId !== userId && client.page.setActive(userId, active));
  }

  /** Runs `deliver` on each page that is open now, after the network's delay. */
  broadcast(deliver) {
    const clients = [...this.clients.values()];
    this.clock.setTimeout(() => {
      for (const client of clients) client.run(() => deliver(client));
    }, this.latency);
  }

  /**
   * Takes a request, which is a list of operations as JSON, and stores all of it or none. The sender
   * gets `answer(error, json)` just after the other pages have heard.
   */
  request(sender, json, answer) {
    this.#busyUntil = Math.max(this.#busyUntil, this.clock.now + this.latency) + this.writeDelay();
    this.clock.setTimeout(() => {
      const operations = fromWire(json).map((sent) => this.#stamp(sent, sender));
      const reply = (...outcome) =>
        this.clock.setTimeout(() => sender.run(() => answer(...outcome)), this.latency);
      for (const operation of operations) {
        const reason = this.#objection(operation);
        if (!reason) continue;
        this.refused.push({ ...operation, reason });
        reply(reason);
        return;
      }
      this.writes.push(...operations);
      reply(null, this.commit(operations, sender));
      if (sender.connected && operations.some(this.dropAfterWrite)) this.disconnect(sender.name);
    }, this.#busyUntil - this.clock.now);
  }

  /** Stores operations, and tells every page but their sender. */
  commit(operations, sender) {
    for (const operation of operations) this.store.apply(operation);
    const json = JSON.stringify(operations);
    this.broadcast((client) => client !== sender && client.page.receive(json));
    return json;
  }

  #stamp(sent, { userId, name }) {
    const bytes = new TextEncoder().encode(JSON.stringify(sent)).length;
    const operation = { ...sent, userId, client: name, bytes };
    if (!sent.entries) return operation;
    for (const entry of sent.action === "create" ? sent.entries : []) {
      if (!sent.options.keepId || !entry._id) entry._id = this.newId();
    }
    return { ...operation, uuids: sent.entries.map((entry) => uuidOf(sent, entry)) };
  }

  #objection(operation) {
    const { type, action, uuids = [], userId, parentUuid } = operation;
    if (parentUuid && !this.store.find(parentUuid)) return `${parentUuid} does not exist`;
    for (const uuid of uuids) {
      const exists = this.store.find(uuid) !== undefined;
      if (action !== "create" && !exists) return `${uuid} does not exist`;
      if (action !== "create") continue;
      if (!/\.[a-zA-Z0-9]{16}$/.test(uuid))
        return `${uuid} must have an id of 16 letters or digits`;
      if (exists && this.duplicateIds === "refuse") return `${uuid} already exists`;
    }
    if (!this.#permits(operation)) {
      this.errors.push(new Error(`User ${userId} lacks permission to ${type}`));
      return this.errors.at(-1).message;
    }
    return this.failWrite(operation) ? "The server rejected the write" : undefined;
  }

  #permits({ action, documentName, uuids, entries, userId }) {
    if (isGM(userId)) return true;
    return uuids?.every((uuid, index) => {
      if (documentName === "ChatMessage") {
        return (action === "create" ? entries[index] : this.store.find(uuid)).author === userId;
      }
      if (documentName === "User") return uuid === `User.${userId}`;
      if (documentName === "Combat") {
        return Object.keys(entries[index]).every((key) => ["_id", "round", "turn"].includes(key));
      }
      if (action !== "update" && ["Actor", "Token"].includes(documentName)) return false;
      const ownership = this.#actorAbove(uuid)?.ownership ?? {};
      return (ownership[userId] ?? ownership.default) === OWNER;
    });
  }

  #actorAbove(uuid) {
    const [holder] = /^Actor\.\w+|^Scene\.\w+\.Token\.\w+/.exec(uuid) ?? [];
    const source = holder && this.store.find(holder);
    if (!source?.actorId) return source;
    const actor = `Actor.${source.actorId}`;
    return this.store.find(source.actorLink ? actor : `${holder}.${actor}`);
  }

  /** `User#query`. As in Foundry, the handler is not told who asked. It runs in one of the tabs. */
  query(sender, { userId, name, json, timeout }, answer) {
    const { clock, latency } = this;
    const timer = clock.setTimeout(() => sender.run(() => answer("The query timed out")), timeout);
    const reply = (...outcome) =>
      clock.setTimeout(() => {
        clock.clearTimeout(timer);
        sender.run(() => answer(...outcome));
      }, 2 * latency);
    clock.setTimeout(() => {
      const target = [...this.clients.values()].find((client) => client.userId === userId);
      if (!target) return reply(`User ${userId} is not active`);
      target.run(() =>
        target.page.answer(name, json, timeout).then(
          (result) => target.run(() => reply(null, result)),
          (error) => target.run(() => reply(error.message)),
        ),
      );
    }, 2 * latency);
  }
}
