// `foundry.data.fields`. Kinds that differ only in what they validate share a class.

import { NullableStringField, NumberField, StringField, withDefaults } from "./field.js";

export {
  ArrayField,
  EmbeddedCollectionField,
  EmbeddedDataField,
  SchemaField,
  SetField,
  TypeDataField,
  TypedObjectField,
  TypedSchemaField,
} from "./containers.js";
export {
  BooleanField,
  DataField,
  DataField as AnyField,
  DocumentIdField,
  ForeignDocumentField,
  JSONField,
  NumberField,
  ObjectField,
  ObjectField as DocumentFlagsField,
  StringField,
} from "./field.js";

const number = (initial) => withDefaults(NumberField, { required: true, nullable: false, initial });

export const AlphaField = number(1);
export const AngleField = number(0);
export const IntegerSortField = number(0);
export const HTMLField = withDefaults(StringField, { required: true });
export class ColorField extends NullableStringField {}
export class DocumentUUIDField extends NullableStringField {}
export class FilePathField extends NullableStringField {}
