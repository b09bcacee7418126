import { CHANGE_TYPES } from "../data/field.js";
import * as fields from "../data/fields.js";
import { TypeDataModel } from "../data/model.js";
import { deepClone, getProperty, setProperty } from "../objects.js";
import { isV14 } from "../session.js";
import { Document, typedFields } from "./document.js";

const { ArrayField, BooleanField, NumberField, SchemaField, StringField } = fields;

const changeFields = (own) =>
  new ArrayField(
    new SchemaField({
      key: new StringField({ required: true }),
      priority: new NumberField(),
      ...own,
    }),
  );

/** v14 keeps an effect's changes in its `system`, and names their types. */
export class ActiveEffectTypeDataModel extends TypeDataModel {
  static defineSchema() {
    return {
      changes: changeFields({
        type: new StringField({ required: true, initial: "add" }),
        value: new fields.AnyField({ required: true, initial: "" }),
        phase: new StringField({ required: true, initial: "initial" }),
      }),
    };
  }
}

/** Where the schema has no field, the kind of value that is there decides. */
function fieldLike(current, given) {
  if (typeof current === "boolean" || /^(true|false)$/.test(given)) return new BooleanField();
  if (Array.isArray(current)) return new ArrayField(new fields.AnyField());
  return typeof current !== "string" && Number.isNumeric(given)
    ? new NumberField()
    : new StringField();
}

function fieldAt(model, key) {
  const [schema, path] = key.startsWith("system.")
    ? [model.system.schema, key.slice("system.".length)]
    : [model.schema, key];
  return schema?.getField(path);
}

function changeField(model, change, field, options) {
  const value = field.applyChange(getProperty(model, change.key), model, change, options);
  setProperty(model, change.key, value);
  return value;
}

function changeUnguided(model, change, changes) {
  const current = getProperty(model, change.key);
  const field = fieldLike(current, change.value);
  changes[change.key] = field.applyChange(current ?? field._cast("") ?? 0, model, change);
  setProperty(model, change.key, changes[change.key]);
}

/** An effect never expires here. */
export class ActiveEffect extends Document {
  static documentName = "ActiveEffect";

  static defineSchema() {
    const numbered = () => ({
      mode: new NumberField({ required: true, initial: 2 }),
      value: new StringField({ required: true }),
    });
    return {
      ...typedFields(ActiveEffect),
      ...(isV14()
        ? { start: new fields.ObjectField({ nullable: true }), showIcon: new NumberField() }
        : { changes: changeFields(numbered()) }),
      img: new fields.FilePathField(),
      description: new fields.HTMLField(),
      disabled: new BooleanField(),
      duration: new fields.ObjectField(),
      origin: new StringField({ required: true, nullable: true }),
      statuses: new fields.SetField(new StringField()),
      transfer: new BooleanField({ initial: true }),
    };
  }

  /** The kinds of change on v14, each with the label that a sheet shows. */
  static get CHANGE_TYPES() {
    if (!isV14()) return undefined;
    return Object.fromEntries([...CHANGE_TYPES, "subtract"].map((type) => [type, { label: type }]));
  }

  static get registry() {
    return isV14() ? { refresh() {} } : undefined;
  }

  static migrateData(source) {
    if (isV14() && Array.isArray(source.changes)) {
      const named = ({ mode = 2, ...change }) => ({ type: CHANGE_TYPES[mode], ...change });
      source.system = { ...source.system, changes: source.changes.map(named) };
      delete source.changes;
    }
    return super.migrateData(source);
  }

  /** On v13 the field of this name hides it. */
  get changes() {
    return this.system.changes ?? [];
  }
  get item() {
    return this.parent?.documentName === "Item" ? this.parent : null;
  }
  get actor() {
    return this.item ? this.item.actor : this.parent;
  }
  get target() {
    return this.transfer ? this.actor : this.parent;
  }
  get isSuppressed() {
    return this.system.isSuppressed ?? false;
  }
  get active() {
    return !this.disabled && !this.isSuppressed;
  }
  get modifiesActor() {
    return this.active && this.target?.documentName === "Actor";
  }
  get isTemporary() {
    return this.statuses.size > 0;
  }

  updateDuration() {
    return this.duration;
  }

  prepareBaseData() {
    for (const change of this.changes) {
      change.priority ??= 10 * (change.mode ?? Math.abs(CHANGE_TYPES.indexOf(change.type)));
    }
  }

  async _preCreate(...args) {
    const begins = isV14() && this.parent?.documentName === "Actor" && !this.start;
    if (begins) this.updateSource({ start: { time: game.time.worldTime } });
    return super._preCreate(...args);
  }

  isExpiryEvent(event) {
    return this.duration.expiry === event;
  }

  _displayScrollingStatus() {}

  apply(model, change) {
    const [field, changes] = [fieldAt(model, change.key), {}];
    if (field) changes[change.key] = this.constructor.applyField(model, change, field);
    else changeUnguided(model, change, changes);
    return changes;
  }

  static applyField(model, change, field = fieldAt(model, change.key)) {
    return changeField(model, change, field);
  }

  static applyChange(model, change, options = {}) {
    const [field, changes] = [fieldAt(model, change.key), {}];
    if (field) changes[change.key] = this.applyChangeField(model, change, { ...options, field });
    else this._applyChangeUnguided(model, change, changes, options);
    return changes;
  }

  static applyChangeField(model, change, { field = fieldAt(model, change.key), ...options } = {}) {
    return changeField(model, change, field, options);
  }

  static _applyChangeUnguided(model, change, changes) {
    changeUnguided(model, change, changes);
  }

  static async fromStatusEffect(statusId, options = {}) {
    const status = Object.values(CONFIG.statusEffects).find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}"`);
    const { id, hud: _hud, ...data } = deepClone(status);
    data.name = game.i18n.localize(data.name);
    data.statuses = [...new Set([id, ...(data.statuses ?? [])])];
    return this.implementation._fromStatusEffect(id, data, options);
  }

  static async _fromStatusEffect(_statusId, data, options) {
    return new this(data, options);
  }
}
