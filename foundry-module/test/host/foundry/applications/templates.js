// `foundry.applications.handlebars`, and the helpers that Foundry gives every template.

import { session, unmodelled } from "../session.js";
import { localize } from "./dom.js";
import { createNumberInput, createSelectInput, optionsFrom } from "./inputs.js";

/** Our own versions of the templates of Foundry that systems borrow. */
const GENERIC = {
  "templates/generic/form-footer.hbs": `<footer class="form-footer">{{#each buttons}}
    <button type="{{ifThen type type "submit"}}" class="{{cssClass}}" {{disabled disabled}}
      {{#if name}}name="{{name}}"{{/if}} {{#if action}}data-action="{{action}}"{{/if}}>
      <i class="{{icon}}" inert></i> <span>{{localize label}}</span>
    </button>{{/each}}</footer>`,
  "templates/generic/tab-navigation.hbs": `<nav class="sheet-tabs tabs">{{#each tabs}}
    <a class="{{cssClass}}" data-action="tab" data-group="{{group}}" data-tab="{{id}}">
      <i class="{{icon}}" inert></i> <span>{{localize label}}</span>
    </a>{{/each}}</nav>`,
};

/** Compiles a template, and registers it as a partial under its path and under `id`. */
export async function getTemplate(path, id = path) {
  const source = GENERIC[path] ?? session.client.world.system.templates[path.replace(/^\//, "")];
  if (source === undefined) unmodelled(`the template ${path}`);
  Handlebars.partials[path] ??= Handlebars.compile(source, { preventIndent: true });
  Handlebars.registerPartial(id, Handlebars.partials[path]);
  return Handlebars.partials[path];
}

export function loadTemplates(paths) {
  const named = Array.isArray(paths) ? paths.map((path) => [path, path]) : Object.entries(paths);
  return Promise.all(named.map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path, data = {}) {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

const safe = (markup) => new Handlebars.SafeString(markup);

const markupOf = (made) =>
  safe((made instanceof HTMLCollection ? [...made] : [made]).map((one) => one.outerHTML).join(""));

export function selectOptions(choices, { hash: { selected, ...config } }) {
  const options = optionsFrom(choices, config);
  return safe(createSelectInput({ ...config, options, value: selected }).innerHTML);
}

function formGroup(field, { hash }) {
  if (!field) return "";
  const { label, hint, units, rootId, stacked, hidden, classes = "", ...input } = hash;
  const group = { label, hint, units, rootId, stacked, hidden, localize: input.localize };
  return markupOf(field.toFormGroup({ ...group, classes: `${classes ?? ""}`.split(" ") }, input));
}

function numberFormat(value, { hash: { decimals = 0, sign = false } }) {
  const number = Number(value);
  return `${sign && number >= 0 ? "+" : ""}${number.toFixed(decimals)}`;
}

/** Handlebars passes its own options after a helper's arguments. */
const variadic =
  (helper) =>
  (...args) =>
    helper(args.slice(0, -1));

export function registerHelpers() {
  Handlebars.registerHelper({
    eq: (a, b) => a === b,
    ne: (a, b) => a !== b,
    lt: (a, b) => a < b,
    gt: (a, b) => a > b,
    lte: (a, b) => a <= b,
    gte: (a, b) => a >= b,
    not: (value) => !value,
    and: variadic((values) => values.every(Boolean)),
    or: variadic((values) => values.some(Boolean)),
    concat: variadic((values) => safe(values.join(""))),
    ifThen: (condition, yes, no) => (condition ? yes : no),
    checked: (value) => (value ? "checked" : ""),
    disabled: (value) => (value ? "disabled" : ""),
    object: ({ hash }) => hash,
    localize: (key, { hash }) =>
      Object.keys(hash).length > 0 ? game.i18n.format(String(key), hash) : localize(key),
    numberFormat,
    numberInput: (value, { hash }) =>
      markupOf(createNumberInput({ classes: hash.class, ...hash, value })),
    selectOptions,
    formInput: (field, { hash }) => (field ? markupOf(field.toInput(hash)) : ""),
    formField: formGroup,
    formGroup,
  });
}
