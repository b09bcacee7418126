// Fields that hold one value. They cast, clamp and default, and an update with a NaN is refused.

import { deepClone, isPlainObject } from "../objects.js";

const capital = (type) => type.charAt(0).toUpperCase() + type.slice(1);

/** An active effect's ways to change a value, in the order of v13's numbered modes. */
export const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

export class DataField {
  constructor(options = {}, { name, parent } = {}) {
    Object.assign(this, { name, parent, options });
    for (const [key, value] of Object.entries(this.constructor._defaults)) {
      this[key] = key in options ? options[key] : value;
    }
  }

  static get _defaults() {
    return {
      required: false,
      nullable: false,
      initial: undefined,
      persisted: true,
      label: "",
      hint: "",
    };
  }

  get fieldPath() {
    return [this.parent?.fieldPath, this.name].filterJoin(".");
  }

  getInitialValue(data) {
    if (typeof this.initial === "function") return this.initial(data);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this._blank();
  }

  /** What a required field starts with when it names no initial value. */
  _blank() {}

  /** `options.partial` marks an update, and then `state.source` is what is stored at this place. */
  clean(value, options = {}, state = {}) {
    if (value === null && this.nullable) return null;
    if (value === null || value === undefined) return this.getInitialValue(options.source);
    return this._cleanType(this._cast(value), options, state);
  }

  _cast(value) {
    return value;
  }

  _cleanType(value) {
    return value;
  }

  /** Brings old data up to date, in place. v13 calls this `migrateSource`, and v14 `_migrate`. */
  migrateValue(value, record) {
    if ("_migrate" in this) return this._migrate(value, {}, {});
    this.migrateSource?.(record, value);
    return value;
  }

  validate() {}

  initialize(value) {
    return value;
  }

  toObject(value) {
    return value;
  }

  _getField(path) {
    return path.length === 0 ? this : undefined;
  }

  applyChange(value, model, change, { replacementData } = {}) {
    const type = change.type ?? CHANGE_TYPES[change.mode];
    const delta = this._castChangeDelta(change.value, replacementData);
    const result = this[`_applyChange${capital(type)}`](value, delta, model, change);
    return result === undefined ? value : this.initialize(this.clean(result), model);
  }

  _castChangeDelta(delta) {
    return this._cast(delta);
  }
  _applyChangeCustom() {}
  _applyChangeAdd(value, delta) {
    return value + delta;
  }
  _applyChangeSubtract(value, delta) {
    return value - delta;
  }
  _applyChangeMultiply(value, delta) {
    return value * delta;
  }
  _applyChangeOverride(_value, delta) {
    return delta;
  }
  _applyChangeUpgrade(value, delta) {
    return Math.max(value, delta);
  }
  _applyChangeDowngrade(value, delta) {
    return Math.min(value, delta);
  }
}

/** A subclass whose options default differently. */
export const withDefaults = (Base, defaults) =>
  class extends Base {
    static get _defaults() {
      return { ...Base._defaults, ...defaults };
    }
  };

export class BooleanField extends withDefaults(DataField, { required: true, initial: false }) {
  _cast(value) {
    return typeof value === "string" ? value === "true" : Boolean(value);
  }
  _applyChangeAdd(value, delta) {
    return value || delta;
  }
}

const NUMBER = { nullable: true, integer: false, min: undefined, max: undefined, choices: null };

export class NumberField extends withDefaults(DataField, NUMBER) {
  _cast(value) {
    return value === "" && this.nullable ? null : Number(value);
  }

  _cleanType(value, { strict }) {
    if (value === null) return null;
    if (strict && !Number.isFinite(value)) throw new Error(`${this.fieldPath} must be a number`);
    const rounded = this.integer ? Math.round(value) : value;
    return Math.clamp(rounded, this.min ?? -Infinity, this.max ?? Infinity);
  }

  _castChangeDelta(delta, replacementData) {
    const formula = replacementData && typeof delta === "string" && !Number.isNumeric(delta);
    return formula ? new Roll(delta, replacementData).evaluateSync().total : this._cast(delta);
  }
}

export class StringField extends withDefaults(DataField, {
  blank: true,
  trim: true,
  choices: null,
}) {
  _blank() {
    return "";
  }
  _cast(value) {
    return String(value);
  }
  _cleanType(value) {
    return this.trim ? value.trim() : value;
  }
}

export class ObjectField extends withDefaults(DataField, { required: true }) {
  _blank() {
    return {};
  }
  _cast(value) {
    return isPlainObject(value) ? value : (value.toObject?.() ?? {});
  }
  initialize(value) {
    return deepClone(value);
  }
  toObject(value) {
    return deepClone(value);
  }
}

export class JSONField extends StringField {
  _cast(value) {
    return typeof value === "string" ? value : JSON.stringify(value);
  }
  initialize(value) {
    return value ? JSON.parse(value) : value;
  }
}

export const NullableStringField = withDefaults(StringField, { required: true, nullable: true });

export class DocumentIdField extends NullableStringField {
  _cast(value) {
    return typeof value === "object" ? value._id : String(value);
  }
}

/** An id that reads as the document of the world which has it. */
export class ForeignDocumentField extends withDefaults(DocumentIdField, { idOnly: false }) {
  constructor(model, options, context) {
    super(options, context);
    this.model = model;
  }
  initialize(id) {
    if (this.idOnly) return id;
    return () => game.collections.get(this.model.documentName)?.get(id) ?? null;
  }
  toObject(value) {
    return value?._id ?? value;
  }
}
