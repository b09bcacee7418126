// A world's stored data, and what each kind of write does to it. The server has one store, and each
// page has a copy, which holds the `_source` objects of its documents.

import { deepClone, mergeObject } from "./foundry/objects.js";

/** The field, or the world's collection, that holds each kind of document. */
export const COLLECTIONS = {
  ActiveEffect: "effects",
  Actor: "actors",
  ChatMessage: "messages",
  Combat: "combats",
  Combatant: "combatants",
  Item: "items",
  Region: "regions",
  RegionBehavior: "behaviors",
  Scene: "scenes",
  Token: "tokens",
  User: "users",
};

const EMBEDDED = new Set(["items", "effects", "tokens", "regions", "behaviors", "combatants"]);

const byId = (list, id) => list?.find(({ _id }) => _id === id);

/** Puts a document in a list, in place of any that has its id. */
function put(list, source) {
  const index = list.findIndex(({ _id }) => _id === source._id);
  list[index < 0 ? list.length : index] = source;
  return source;
}

export const emptyDelta = (_id) => ({ _id, system: {}, items: [], effects: [], flags: {} });

/** An unlinked token's actor. Its items and effects replace the base's whole, by id. */
export function applyDelta(base, { _id, items, effects, ...delta }) {
  const actor = deepClone(base);
  const own = Object.entries(delta).filter(([, value]) => value !== null && value !== undefined);
  mergeObject(actor, deepClone(Object.fromEntries(own)));
  for (const [field, list = []] of Object.entries({ items, effects })) {
    for (const source of list) put(actor[field], deepClone(source));
    actor[field] = actor[field].filter((source) => !source._tombstone);
  }
  return actor;
}

/** An embedded document to edit. A delta first takes a copy of its base actor's. */
function child(source, field, id, base) {
  const own = byId(source[field], id);
  if (own && !own._tombstone) return own;
  const inherited = !own && byId(base?.[field], id);
  return inherited ? put(source[field], deepClone(inherited)) : undefined;
}

export class Store {
  constructor(data) {
    this.data = data ?? {
      users: {},
      actors: {},
      items: {},
      scenes: {},
      combats: {},
      messages: {},
      settings: {},
      time: 0,
    };
  }

  /** A document's data, to read. An unlinked token's actor is its delta laid over its base actor. */
  find(uuid) {
    const [kind, id, ...path] = uuid.split(".");
    let source = this.data[COLLECTIONS[kind]]?.[id];
    while (source && path.length > 0) {
      const [name, childId] = path.splice(0, 2);
      if (name === "ActorDelta") source = source.delta;
      else if (name === "Actor")
        source = applyDelta(this.data.actors[source.actorId], source.delta);
      else source = byId(source[COLLECTIONS[name]], childId);
    }
    return source;
  }

  /** A document's data, to edit. For an unlinked token's actor that is the delta, with its `base`. */
  #open(uuid) {
    const [kind, id, ...path] = uuid.split(".");
    let [source, base] = [this.data[COLLECTIONS[kind]][id], undefined];
    while (path.length > 0) {
      const [name, childId] = path.splice(0, 2);
      [source, base] = name.startsWith("Actor")
        ? [source.delta, this.data.actors[source.actorId]]
        : [child(source, COLLECTIONS[name], childId, base), undefined];
    }
    return { source, base };
  }

  /** Objects are merged, arrays are replaced, and embedded documents are matched by id. */
  change(source, changes, { recursive = true, base } = {}) {
    for (const [field, value] of Object.entries(deepClone(changes))) {
      if (recursive && field === "delta" && value) {
        this.change(source.delta, value, { base: this.data.actors[source.actorId] });
      } else if (recursive && EMBEDDED.has(field) && Array.isArray(value)) {
        source[field] ??= [];
        for (const entry of value) {
          const known = child(source, field, entry._id, base);
          if (known) this.change(known, entry);
          else put(source[field], entry);
        }
      } else mergeObject(source, { [field]: value }, { recursive, performDeletions: true });
    }
  }

  apply(operation) {
    if (operation.type === "setSetting") this.data.settings[operation.key] = operation.value;
    else if (operation.type === "advanceTime") this.data.time += operation.seconds;
    else if (operation.type === "setTime") this.data.time = operation.time;
    else {
      for (const entry of operation.entries) {
        if (operation.action === "create") this.#create(operation, deepClone(entry));
        else if (operation.action === "delete") this.#delete(operation, entry._id);
        else {
          const { source, base } = this.#open(uuidOf(operation, entry));
          const { _id, ...changes } = entry;
          this.change(source, changes, { recursive: operation.options.recursive, base });
        }
      }
    }
  }

  #create({ documentName, parentUuid }, source) {
    const field = COLLECTIONS[documentName];
    if (documentName === "Token") source.delta = { ...emptyDelta(source._id), ...source.delta };
    if (documentName === "Token") source.delta._id ??= source._id;
    if (!parentUuid) this.data[field][source._id] = source;
    else {
      const parent = this.#open(parentUuid).source;
      parent[field] ??= [];
      put(parent[field], source);
    }
  }

  #delete({ documentName, parentUuid }, _id) {
    const field = COLLECTIONS[documentName];
    if (!parentUuid) delete this.data[field][_id];
    else {
      const { source, base } = this.#open(parentUuid);
      source[field] = source[field].filter((held) => held._id !== _id);
      if (byId(base?.[field], _id)) source[field].push({ _id, _tombstone: true });
    }
  }
}

export const uuidOf = ({ parentUuid, documentName }, { _id }) =>
  `${parentUuid ? `${parentUuid}.` : ""}${documentName}.${_id}`;
