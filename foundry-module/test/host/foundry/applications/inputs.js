// `foundry.applications.fields`: the controls of a form, and the row that holds a label and a hint.

import { element, icon, localize } from "./dom.js";

export function setInputAttributes(input, config) {
  for (const flag of ["required", "disabled", "readonly", "autofocus"]) {
    input.toggleAttribute(flag, Boolean(config[flag]));
  }
  const aria = Object.entries(config.aria ?? {}).map(([key, value]) => [`aria-${key}`, value]);
  const { id, placeholder, classes } = config;
  for (const [name, value] of [...Object.entries({ id, placeholder, class: classes }), ...aria]) {
    if (value || value === 0) input.setAttribute(name, value);
  }
  Object.assign(input.dataset, config.dataset);
}

/** State goes into attributes, since a template keeps only a control's markup. */
function control(tag, config, attributes = {}) {
  const input = element(tag);
  for (const [name, value] of Object.entries({ name: config.name, ...attributes })) {
    if (value !== undefined && value !== null) input.setAttribute(name, value);
  }
  setInputAttributes(input, config);
  return input;
}

export const createTextInput = (config) =>
  control("input", config, { type: "text", value: config.value ?? "" });

export function createNumberInput(config) {
  const { type = "number", value, min, max, step = "any" } = config;
  return control("input", config, { type, value: value ?? "", min, max, step });
}

export const createCheckboxInput = (config) =>
  control("input", config, { type: "checkbox", checked: config.value ? "" : null });

export const createTextareaInput = (config) =>
  Object.assign(control("textarea", config), { textContent: config.value ?? "" });

/** Turns a list or a record of choices, each a label or an object, into `{ value, label }`s. */
export function optionsFrom(choices, { valueAttr, labelAttr = "label" } = {}) {
  return Object.entries(choices ?? {}).map(([key, choice]) => {
    if (typeof choice !== "object") return { value: key, label: choice };
    const own = valueAttr ?? (Array.isArray(choices) ? "value" : undefined);
    return { ...choice, value: choice[own] ?? key, label: choice[labelAttr] };
  });
}

export function createSelectInput(config) {
  const select = control("select", config);
  const { options, blank, value } = config;
  const chosen = (value instanceof Set ? [...value] : [value].flat()).map(String);
  const text = config.localize ? localize : (label) => label;
  const groups = new Map();
  const blanks = typeof blank === "string" ? [{ value: "", label: blank }] : [];
  for (const { value, label, group, rule, disabled, selected } of [...blanks, ...options]) {
    const option = element("option", { value, textContent: text(label), disabled });
    option.defaultSelected = selected || chosen.includes(String(value));
    const addGroup = () => select.appendChild(element("optgroup", { label: text(group) }));
    const parent = group ? groups.getOrInsertComputed(group, addGroup) : select;
    parent.append(rule ? element("hr") : option);
  }
  return select;
}

export function createFormGroup({ label, hint, units, input, classes = [], ...config }) {
  const text = config.localize ? localize : (given) => given ?? "";
  const inputs = input instanceof HTMLCollection ? [...input] : [input];
  const caption = element("label", {}, text(label));
  if (units) caption.append(" ", element("span", { className: "units" }, `(${localize(units)})`));
  if (config.rootId) inputs[0].id ||= `${config.rootId}-${inputs[0].getAttribute("name")}`;
  if (inputs[0].id) caption.htmlFor = inputs[0].id;
  const className = ["form-group", config.stacked && "stacked", ...classes].filterJoin(" ");
  const fields = element("div", { className: "form-fields" }, ...inputs);
  const group = element("div", { className, hidden: Boolean(config.hidden) }, caption, fields);
  if (hint) group.append(element("p", { className: "hint", innerHTML: text(hint) }));
  return group;
}

export const createFontAwesomeIcon = (glyph, { style = "solid" } = {}) =>
  icon(`fa-${style} fa-${glyph.replace(/^fa-/, "")}`);
