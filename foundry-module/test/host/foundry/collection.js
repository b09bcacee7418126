import { viaArray } from "./language.js";

/** A map that iterates over its values. */
export class Collection extends Map {
  [Symbol.iterator]() {
    return this.values();
  }

  get contents() {
    return [...this.values()];
  }

  get(key, { strict = false } = {}) {
    if (strict && !this.has(key)) throw new Error(`${key} does not exist`);
    return super.get(key);
  }

  getName(name) {
    return this.find((entry) => entry.name === name);
  }

  toJSON() {
    return this.map((entry) => entry.toJSON());
  }
}

Object.assign(
  Collection.prototype,
  viaArray(["every", "filter", "find", "forEach", "map", "reduce", "some"]),
);

/** The documents of one kind, in a world or in a parent. It follows their stored data. */
export class DocumentCollection extends Collection {
  constructor(documentName, parent = null) {
    super();
    Object.assign(this, { documentName, parent });
  }

  static registerSheet() {}
  static unregisterSheet() {}

  get documentClass() {
    return CONFIG[this.documentName].documentClass;
  }

  get documentsByType() {
    const types = game.documentTypes[this.documentName];
    const lists = Object.fromEntries(types.map((type) => [type, []]));
    for (const document of this) lists[document.type].push(document);
    return lists;
  }

  /** `sources` is a list or a record. A document keeps its identity for as long as its id is there. */
  follow(sources, { reset = false } = {}) {
    const before = new Map(this.entries());
    this.clear();
    for (const [key, source] of Object.entries(sources)) {
      let document = before.get(source._id);
      if (!document) document = new this.documentClass(source, { parent: this.parent });
      else if (document._source !== source) document._replaceSource(source);
      else if (reset) document._initialize();
      sources[key] = document._source;
      this.set(source._id, document);
    }
    return this;
  }

  toObject(source = true) {
    return this.map((document) => document.toObject(source));
  }
}
