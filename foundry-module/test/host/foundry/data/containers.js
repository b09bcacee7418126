// Fields that hold other fields.

import { DocumentCollection } from "../collection.js";
import { deepClone, isPlainObject } from "../objects.js";
import { ForcedReplacement, readEntry } from "../operators.js";
import { isV14 } from "../session.js";
import { DataField, ObjectField, withDefaults } from "./field.js";

const RequiredField = withDefaults(DataField, { required: true });

/** v14 keeps a path backwards. */
const nextKey = (path) => (isV14() ? path.pop() : path.shift());

/** Cleans the entry `name` of `data`, in place. An object that is new or replaced is cleaned whole. */
function cleanEntry(field, data, name, options, state) {
  if (!options.partial) {
    data[name] = field.clean(data[name], options, { ...state });
    return;
  }
  const { verb, key, value } = readEntry(name, data[name]);
  if (verb === "delete") return;
  if (value === undefined) {
    delete data[name];
    return;
  }
  const isNew = isPlainObject(state.source) && !(key in state.source);
  const partial = verb === "merge" && !isNew;
  const source = partial ? state.source?.[key] : undefined;
  const cleaned = field.clean(value, { ...options, partial }, { ...state, source });
  data[name] = verb === "merge" || name !== key ? cleaned : new ForcedReplacement(cleaned);
}

export class SchemaField extends RequiredField {
  constructor(fields, options, context) {
    super(options, context);
    this.fields = {};
    this.extendFields(fields);
  }

  extendFields(fields) {
    for (const [name, field] of Object.entries(fields)) {
      this.fields[name] = Object.assign(field, { name, parent: this });
    }
  }

  [Symbol.iterator]() {
    return this.values().values();
  }
  keys() {
    return Object.keys(this.fields);
  }
  /** A system may put a field straight into `fields`, so it is named here too. */
  values() {
    for (const name in this.fields) this.fields[name].name ??= name;
    return Object.values(this.fields);
  }
  entries() {
    return Object.entries(this.fields);
  }
  has(name) {
    return Object.hasOwn(this.fields, name);
  }
  get(name) {
    return this.fields[name];
  }

  getField(path) {
    const keys = typeof path === "string" ? path.split(".") : [...path];
    return this._getField(isV14() ? keys.reverse() : keys);
  }

  _getField(path) {
    return path.length === 0 ? this : this.get(nextKey(path))?._getField(path);
  }

  _blank() {
    return this.clean({});
  }

  getInitialValue(data) {
    const initial = super.getInitialValue(data);
    return this.initial ? this.clean(initial) : initial;
  }

  _cast(value) {
    return isPlainObject(value) ? value : (value.toObject?.() ?? {});
  }

  /** Keys that the schema does not store are dropped. */
  _cleanType(data, given = {}, state = {}) {
    const options = given.source ? given : { ...given, source: data };
    for (const name of Object.keys(data)) {
      const field = this.fields[options.partial ? readEntry(name).key : name];
      if (!field?.persisted) delete data[name];
      else if (options.partial) cleanEntry(field, data, name, options, state);
    }
    if (options.partial) return data;
    for (const field of this)
      if (field.persisted) cleanEntry(field, data, field.name, options, state);
    return data;
  }

  migrateValue(data, record = data) {
    if (!isPlainObject(data)) return data;
    for (const field of this) {
      if (data[field.name] === undefined) continue;
      data[field.name] = field.migrateValue(data[field.name], record);
    }
    return super.migrateValue(data, record);
  }

  initialize(data, model, options) {
    if (!data) return data;
    const result = {};
    for (const field of this) defineField(result, field, data, model, options);
    return result;
  }

  toObject(data) {
    if (!data) return data;
    const stored = this.values().filter(({ persisted }) => persisted);
    return Object.fromEntries(
      stored.map((field) => [field.name, field.toObject(data[field.name])]),
    );
  }
}

/** Gives `target` a field's prepared value. A field that gives a function is read anew each time. */
export function defineField(target, field, source, model, options) {
  const stored = field.persisted ? source[field.name] : field.clean(undefined);
  const value = field.initialize(stored, model, options);
  const access =
    typeof value === "function"
      ? { get: value, set() {}, configurable: true }
      : { value, writable: true, enumerable: true, configurable: true };
  Object.defineProperty(target, field.name, access);
}

export class ArrayField extends RequiredField {
  constructor(element, options, context) {
    super(options, context);
    this.element = Object.assign(element, { parent: this });
  }
  _blank() {
    return [];
  }
  _cast(value) {
    if (isPlainObject(value)) return Object.values(value);
    return typeof value === "object" && Symbol.iterator in value ? [...value] : [value];
  }
  _cleanType(list, options, state) {
    const whole = { ...options, partial: false };
    return list.map((value) => this.element.clean(value, whole, { ...state, source: undefined }));
  }
  migrateValue(list, record) {
    if (Array.isArray(list)) for (const value of list) this.element.migrateValue(value, record);
    return super.migrateValue(list, record);
  }
  initialize(list, model, options) {
    return list?.map((value) => this.element.initialize(value, model, options)) ?? list;
  }
  toObject(list) {
    return list && Array.from(list, (value) => this.element.toObject(value));
  }
  _applyChangeAdd(list, delta) {
    return [...list, ...delta];
  }
}

export class SetField extends ArrayField {
  initialize(list, model, options) {
    return list && new Set(super.initialize(list, model, options));
  }
}

/** A record whose values are all of one kind. */
export class TypedObjectField extends ObjectField {
  constructor(element, options, context) {
    super(options, context);
    this.element = Object.assign(element, { parent: this });
  }
  _cleanType(data, options, state) {
    for (const name of Object.keys(data)) cleanEntry(this.element, data, name, options, state);
    return data;
  }
  migrateValue(data, record) {
    if (isPlainObject(data)) {
      for (const value of Object.values(data)) this.element.migrateValue(value, record);
    }
    return super.migrateValue(data, record);
  }
  initialize(data, model, options) {
    if (!data) return data;
    const prepare = ([key, value]) => [key, this.element.initialize(value, model, options)];
    return Object.fromEntries(Object.entries(data).map(prepare));
  }
  _getField(path) {
    if (path.length === 0) return this;
    nextKey(path);
    return this.element._getField(path);
  }
}

export class EmbeddedDataField extends SchemaField {
  constructor(model, options, context) {
    super(model.defineSchema(), options, context);
    this.model = model;
  }
  migrateValue(data) {
    return isPlainObject(data) ? this.model.migrateDataSafe(data) : data;
  }
  initialize(data, parent, options) {
    return data && new this.model(data, { ...options, parent });
  }
  toObject(model) {
    return model?.toObject(false) ?? model;
  }
}

/** A record that names which of several schemas it has. */
export class TypedSchemaField extends ObjectField {
  constructor(types, options, context) {
    super(options, context);
    this.types = types;
  }
}

/** Adds, in place, what the data lacks of its defaults from `template.json`. */
function fillIn(data, defaults) {
  for (const [key, value] of Object.entries(defaults)) {
    if (data[key] === undefined) data[key] = deepClone(value);
    else if (isPlainObject(data[key]) && isPlainObject(value)) fillIn(data[key], value);
  }
  return data;
}

/** A document's `system`, which has the data model that is configured for its type, if any. */
export class TypeDataField extends ObjectField {
  constructor({ documentName }) {
    super();
    this.documentName = documentName;
  }
  getModelForType(type) {
    return CONFIG[this.documentName].dataModels[type];
  }
  getInitialValue(source) {
    return this._cleanType({}, { source }, {});
  }
  _cleanType(data, { source, ...options }, state) {
    const type = source?.type ?? state.documentType;
    const Model = this.getModelForType(type);
    if (Model) return Model.cleanData(data, options, state);
    const defaults = !options.partial && game.model[this.documentName]?.[type];
    return defaults ? fillIn(data, defaults) : data;
  }
  migrateValue(data, source) {
    const Model = isPlainObject(data) && this.getModelForType(source.type);
    return Model ? Model.migrateDataSafe(data) : data;
  }
  initialize(data, parent) {
    const Model = this.getModelForType(parent._source.type);
    return Model ? new Model(data, { parent }) : deepClone(data);
  }
  toObject(system) {
    return isPlainObject(system) ? deepClone(system) : system.toObject(false);
  }
}

/** Each embedded document cleans its own data. */
export class EmbeddedCollectionField extends RequiredField {
  constructor(documentName) {
    super();
    this.documentName = documentName;
  }
  _blank() {
    return [];
  }
  _cast(list) {
    return Array.from(list, (entry) => (isPlainObject(entry) ? entry : entry.toObject()));
  }
  /** A new document gets its id before it is sent, so that every page has the same one. */
  _cleanType(sources) {
    for (const source of sources) source._id ??= foundry.utils.randomID();
    return sources;
  }
  initialize(sources, parent) {
    parent.collections[this.name] ??= new DocumentCollection(this.documentName, parent);
    return parent.collections[this.name].follow(sources, { reset: true });
  }
  toObject(collection) {
    return collection.toObject(false);
  }
}
