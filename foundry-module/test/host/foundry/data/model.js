import {
  deepClone,
  diffObject,
  equals,
  expandObject,
  hasDottedKeys,
  mergeObject,
} from "../objects.js";
import { guarded, session } from "../session.js";
import { defineField, SchemaField } from "./containers.js";

const hidden = (value) => ({ value, writable: true, configurable: true });

/** Stored data in `_source`, and a prepared copy of it in the model's own properties. */
export class DataModel {
  static LOCALIZATION_PREFIXES = [];

  constructor(data = {}, { parent = null, ...options } = {}) {
    Object.defineProperty(this, "parent", hidden(parent));
    Object.defineProperty(this, "_source", hidden(this._initializeSource(data, options)));
    this._configure(options);
    this._initialize(options);
  }

  static defineSchema() {
    return {};
  }

  static get schema() {
    if (!Object.hasOwn(this, "_schema")) {
      Object.defineProperty(this, "_schema", hidden(new SchemaField(this.defineSchema())));
    }
    return this._schema;
  }

  get schema() {
    return this.constructor.schema;
  }

  static cleanData(source = {}, options = {}, state = {}) {
    return this.schema.clean(source, options, state);
  }

  static migrateData(source) {
    return this.schema.migrateValue(source);
  }

  static migrateDataSafe(source) {
    guarded(() => this.migrateData(source));
    return source;
  }

  static shimData(source) {
    return source;
  }

  static validateJoint() {}

  static *_initializationOrder() {
    yield* this.schema.entries();
  }

  static fromSource(source, context) {
    return new this(source, context);
  }

  /** The data is cleaned in place, so a nested model shares its part of its parent's. */
  _initializeSource(data) {
    const given = data instanceof DataModel ? data.toObject() : data;
    const Model = this.constructor;
    const source = Model.migrateDataSafe(hasDottedKeys(given) ? expandObject(given) : given);
    return Model.shimData(Model.cleanData(source, {}, {}));
  }

  _configure() {}

  _initialize(options = {}) {
    for (const [, field] of this.constructor._initializationOrder()) {
      defineField(this, field, this._source, this, options);
    }
  }

  /** A system's own `_initializeSource` expects to run once for each document, so it is passed over. */
  _replaceSource(source) {
    this._source = DataModel.prototype._initializeSource.call(this, source);
    this._initialize();
  }

  reset() {
    this._initialize();
  }

  validate() {
    return true;
  }

  toObject(source = true) {
    return source ? deepClone(this._source) : this.schema.toObject(this);
  }

  toJSON() {
    return this.toObject();
  }

  clone(changes = {}, context = {}) {
    const data = mergeObject(this.toObject(), changes, { performDeletions: true });
    return new this.constructor(data, { parent: this.parent, ...context });
  }

  /** Cleans expanded changes, in place. Without `recursive`, each top key replaces what is stored. */
  _cleanChanges(changes, { recursive = true } = {}) {
    const state = { source: this._source, documentType: this._source.type };
    if (recursive) return this.schema.clean(changes, { partial: true, strict: true }, state);
    const source = { type: this._source.type, ...changes };
    for (const key of Object.keys(changes)) {
      const field = this.schema.get(key);
      if (field) changes[key] = field.clean(changes[key], { source, strict: true });
      else delete changes[key];
    }
    return changes;
  }

  /** Changes this copy alone, and returns what differed. */
  updateSource(given = {}, { dryRun = false, recursive = true } = {}) {
    const changes = this._cleanChanges(expandObject(given), { recursive });
    const differs = ([key, value]) => !equals(value, this._source[key]);
    const diff = recursive
      ? diffObject(this._source, changes, { deletionKeys: true })
      : Object.fromEntries(Object.entries(changes).filter(differs));
    if (dryRun) return diff;
    this._applyToSource(diff, { recursive });
    this._replaceSource(this._source);
    return diff;
  }

  _applyToSource(diff, { recursive }) {
    mergeObject(this._source, deepClone(diff), { recursive, performDeletions: true });
  }
}

/** The model of a document's `system`. */
export class TypeDataModel extends DataModel {
  /** The schema is named, so that a field's `fieldPath` starts at the document. */
  static get schema() {
    const schema = super.schema;
    schema.name = "system";
    return schema;
  }

  get modelProvider() {
    const [scope, name] = this.parent?._source.type?.split(".") ?? [];
    return name && scope !== session.client.world.system.manifest.id
      ? game.modules.get(scope)
      : game.system;
  }
  prepareBaseData() {}
  prepareDerivedData() {}
  async _preCreate() {}
  async _preUpdate() {}
  async _preDelete() {}
  _onCreate() {}
  _onUpdate() {}
  _onDelete() {}
}
