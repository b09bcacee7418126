import { deepClone, merge } from "./utils.js";

/** A world's stored data. The server has one, and each client a copy that operations keep in step. */
export class Store {
  constructor(data = { actors: {}, tokens: {}, settings: {}, messages: {}, time: 0 }) {
    this.data = deepClone(data);
  }

  /** An actor's stored data. An unlinked token's is its delta laid over its base actor. */
  actor(uuid) {
    const token = this.#token(uuid);
    if (!token) return this.data.actors[uuid.split(".")[1]];
    return merge(deepClone(this.data.actors[token.actorId]), token.delta);
  }

  #token(uuid) {
    return uuid.startsWith("Scene.") ? this.data.tokens[uuid.split(".")[3]] : undefined;
  }

  #change(uuid, changes) {
    merge(this.#token(uuid)?.delta ?? this.actor(uuid), changes);
  }

  createActor({ source }) {
    this.data.actors[source._id] = deepClone(source);
  }

  saveToken({ source }) {
    this.data.tokens[source._id] = deepClone(source);
  }

  updateActor({ uuid, changes }) {
    this.#change(uuid, changes);
  }

  updateItem({ uuid, id, changes }) {
    const items = deepClone(this.actor(uuid).items);
    merge(
      items.find((item) => item._id === id),
      changes,
    );
    this.#change(uuid, { items });
  }

  createActiveEffect({ uuid, source }) {
    const { effects } = this.actor(uuid);
    if (effects.some(({ _id }) => _id === source._id)) throw new Error(`${source._id} exists`);
    this.#change(uuid, { effects: [...effects, source] });
  }

  deleteActiveEffect({ uuid, source }) {
    const { effects } = this.actor(uuid);
    if (!effects.some(({ _id }) => _id === source._id)) throw new Error(`${source._id} is gone`);
    this.#change(uuid, { effects: effects.filter(({ _id }) => _id !== source._id) });
  }

  setSetting({ key, value }) {
    this.data.settings[key] = value;
  }

  saveMessage({ id, changes }) {
    this.data.messages[id] = merge(this.data.messages[id] ?? {}, changes);
  }

  advanceTime({ seconds }) {
    this.data.time += seconds;
  }
}
