// How a data field draws itself in a form, and where its label and hint come from.

import { SchemaField, SetField } from "../data/containers.js";
import { BooleanField, DataField, NumberField, StringField } from "../data/field.js";
import { getProperty } from "../objects.js";
import { unmodelled } from "../session.js";
import { element } from "./dom.js";
import * as inputs from "./inputs.js";

/** A list to choose from, if the field or the caller gives choices. */
function selectFor(field, config) {
  const { choices = field.choices } = config;
  if (!choices && !config.options) return undefined;
  const options =
    config.options ?? inputs.optionsFrom(choices instanceof Function ? choices() : choices, config);
  const blank = field instanceof StringField && field.blank && !field.required ? "" : undefined;
  const hasBlank = options.some(({ value }) => value === "");
  return inputs.createSelectInput({ ...(!hasBlank && { blank }), ...config, options });
}

export function addInputsToFields() {
  Object.assign(DataField.prototype, {
    toInput(given = {}) {
      const config = { ...given, name: given.name ?? this.fieldPath };
      return config.input ? config.input(this, config) : this._toInput(config);
    },
    _toInput() {
      unmodelled(`an input for the field ${this.fieldPath}`);
    },
    toFormGroup(group = {}, config = {}) {
      const { label = this.label || this.fieldPath, hint = this.hint } = group;
      const input = group.input ?? this.toInput(config);
      return inputs.createFormGroup({ ...group, label, hint, input });
    },
  });
  BooleanField.prototype._toInput = inputs.createCheckboxInput;
  StringField.prototype._toInput = function (config) {
    return selectFor(this, config) ?? inputs.createTextInput(config);
  };
  NumberField.prototype._toInput = function (config) {
    const { min, max, integer } = this;
    const select = selectFor(this, { ...config, dataset: { ...config.dataset, dtype: "Number" } });
    return select ?? inputs.createNumberInput({ min, max, step: integer ? 1 : "any", ...config });
  };
  SetField.prototype._toInput = function (config) {
    const select = selectFor(this.element, { ...config, blank: undefined });
    // Free tags are shown, but cannot be edited and are not submitted.
    const tags = () => element("string-tags", {}, [...(config.value ?? [])].join(", "));
    return select ? Object.assign(select, { multiple: true }) : tags();
  };
}

/** Gives each field the label and hint that its model's `LOCALIZATION_PREFIXES` hold for it. */
export function localizeDataModel(model, { prefixes = model.LOCALIZATION_PREFIXES } = {}) {
  for (const prefix of prefixes) {
    localizeField(model.schema, getProperty(game.i18n.translations, `${prefix}.FIELDS`));
  }
}

function localizeField(field, texts) {
  if (!texts) return;
  for (const key of ["label", "hint"]) if (typeof texts[key] === "string") field[key] = texts[key];
  if (field.element) localizeField(field.element, texts.element);
  if (!(field instanceof SchemaField)) return;
  for (const [name, child] of field.entries()) localizeField(child, texts[name]);
}
