// Short names for the fields that the schemas use.

const { fields } = foundry.data;

export const group = (members) => new fields.SchemaField(members);
export const list = (element) => new fields.ArrayField(element);
export const record = (element) => new fields.TypedObjectField(element);
export const names = () => new fields.SetField(new fields.StringField());
export const text = (initial = "") => new fields.StringField({ required: true, initial });
export const flag = (initial = false) => new fields.BooleanField({ initial });

/** A whole number that is never below 0, and may be null only if it starts so. */
export const count = (initial = 0, options = {}) =>
  new fields.NumberField({
    integer: true,
    min: 0,
    nullable: initial === null,
    initial,
    ...options,
  });

export const each = (keys, make) => group(Object.fromEntries(keys.map((key) => [key, make()])));
