// Writes steps as the C or C++ that a programmer would type, for play.c and play.cpp to include.
// A field, constant or action that a header lacks is then a compiler error.

const snake = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
const constant = (family, name) => `STAMINA_${family}_${snake(name).toUpperCase()}`;
const given = (object) => Object.entries(object).filter(([, value]) => value !== null);
const braces = (items) => `{${items.join(", ")}}`;

const FAMILIES = {
  ruleset: "RULESET",
  to: "HEAL_TARGET",
  source: "SURGE_SOURCE",
  roll: "AUGMENTED_ROLL",
};
const literal = (key, value) =>
  key in FAMILIES ? constant(FAMILIES[key], value) : JSON.stringify(value);
const assign = (target, key, value) => `${target}.${snake(key)} = ${literal(key, value)};`;
const assignOptional = (target, key, value) =>
  `${target}.${snake(key)}.present = true; ${target}.${snake(key)}.value = ${value};`;

function sheetFields({ houseRules, ...sheet }) {
  const plain = ["ruleset", "constitution", "hitPoints", "casterLevel", "healsFromZero"];
  return [
    ...given(sheet).map(([key, value]) =>
      (plain.includes(key) ? assign : assignOptional)("sheet", key, value),
    ),
    ...given(houseRules ?? {}).map((rule) => assignOptional("sheet.house_rules", ...rule)),
  ].join(" ");
}

/** The fields of actions that are optional in C. */
const OPTIONAL = /^(set\.|surge\.hp|cast\.casterLevel)/;

export const c = {
  sheet: "stamina_sheet sheet = {0};",
  list: (type, items) =>
    items.length > 0 ? `(const ${type}[])${braces(items)}, ${items.length}` : "NULL, 0",
  action(name, { type, ...fields }) {
    const data = `${name}.data.${snake(type)}`;
    const entry = (entry) =>
      typeof entry === "string" ? `{${constant("FEAT", entry)}, 0}` : `{0, ${entry}}`;
    const field = ([key, value]) => {
      if (OPTIONAL.test(`${type}.${key}`)) return assignOptional(data, key, value);
      if (key !== "metamagic") return assign(data, key, value);
      return `set_metamagic(&${data}, ${c.list("stamina_metamagic", value.map(entry))});`;
    };
    // A C struct has no defaults but 0.
    const all = given(type === "bedRest" ? { days: 1, ...fields } : fields);
    return `stamina_action ${name} = {.type = ${constant("ACTION_TYPE", type)}}; ${all.map(field).join(" ")}`;
  },
};

export const cpp = {
  sheet: "stamina::Sheet sheet{};",
  list: (_, items) => braces(items),
  action(name, { type, ...fields }) {
    const entry = (entry) =>
      typeof entry === "string"
        ? `stamina::feat(${constant("FEAT", entry)})`
        : `stamina::levels(${entry})`;
    const field = ([key, value]) =>
      key === "metamagic"
        ? `${name}.metamagic = ${braces(value.map(entry))};`
        : assign(name, key, value);
    return `stamina::${type[0].toUpperCase()}${type.slice(1)} ${name}; ${given(fields).map(field).join(" ")}`;
  },
};

function statements(language, { seed, sheet, resize, action, rolls, actions, load }) {
  if (sheet) {
    const change = resize ? "resize(&sheet);" : "update(&sheet);";
    const call = seed === undefined ? change : `create(&sheet, ${seed}u);`;
    return `${language.sheet} ${sheetFields(sheet)} ${call}`;
  }
  if (actions) {
    const names = actions.map((_, index) => `action${index}`);
    const plan = actions.map((action, index) => language.action(names[index], action));
    return `${plan.join(" ")} forecast(${language.list("stamina_action", names)});`;
  }
  if (load) return `load(${JSON.stringify(load)});`;
  const call = rolls
    ? `apply_rolls(action, ${language.list("int32_t", rolls)});`
    : "apply(action);";
  return `${language.action("action", action)} ${call}`;
}

export function source(language, steps) {
  const step = (step, index) =>
    `static void step${index}(void) { ${statements(language, step)} }\n`;
  const calls = steps.map((_, index) => `step${index}();`);
  return `${steps.map(step).join("")}static void play(void) { ${calls.join(" ")} }\n`;
}
