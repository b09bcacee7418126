// Writes steps as the C or C++ that a programmer would type, for play.c and play.cpp to include.
// A field, constant or action that a header lacks is then an error.
import { catalog } from "stamina-engine";
import { constant, isFamily, members, snake } from "../../bindings/c/tests/header.js";

const given = (object) => Object.entries(object).filter(([, value]) => value !== null);
const text = (value) => JSON.stringify(String(value));
let variables = 0;

/** The statements that give a value from JSON to `target`, whose type in C is `type`. */
function fill(language, target, type, value) {
  if (type in language) return language[type](target, value);
  if (isFamily(type)) return `${target} = ${constant(type, value)};`;
  if (type === "char") return `${target} = ${text(value)};`;
  if (typeof value !== "object") return `${target} = ${value};`;
  const all = members(type);
  const field = ([key, inner]) => {
    const at = all.findIndex(({ name }) => name === snake(key));
    if (at < 0) throw new Error(`${type} lacks ${key}`);
    const [member, next] = all.slice(at).map(({ name }) => `${target}.${name}`);
    if (Array.isArray(inner)) return language.list(member, next, all[at].type, inner);
    return fill(language, member, all[at].type, inner);
  };
  return given(value).map(field).join(" ");
}

function fillAction(language, target, { type, amount, ...fields }) {
  const data = members("stamina_action_data").find(({ name }) => name === snake(type));
  if (amount !== undefined) fields[typeof amount === "string" ? "formula" : "amount"] = amount;
  if (fields.formula && fields.dice === 0) fields.dice = "STAMINA_NO_DICE";
  return data ? fill(language, target, data.type, fields) : "";
}

const present = (target, value) => `${target}.present = true; ${target}.value = ${value};`;

export const c = {
  declare: (type, name) => `${type} ${name} = {0};`,
  stamina_optional: present,
  stamina_optional_bool: present,
  stamina_character: (target, stored) => `${target} = borrow(${text(JSON.stringify(stored))});`,
  stamina_metamagic: (target, entry) =>
    typeof entry === "string"
      ? `${target}.feat = ${constant("stamina_feat", entry)};`
      : `${target}.levels = ${entry};`,
  stamina_action(target, action) {
    // A plain number in a C struct has no default but 0.
    const { fields } = catalog().actions.find(({ name }) => name === action.type);
    const numbers = fields.filter((it) => it.holds === "number" && it.default > 0);
    const defaults = numbers.map((it) => [it.name, it.default]);
    const all = { ...Object.fromEntries(defaults), ...Object.fromEntries(given(action)) };
    const data = fillAction(c, `${target}.data.${snake(action.type)}`, all);
    return `${target}.type = ${constant("stamina_action_type", action.type)}; ${data}`;
  },
  stamina_plan_step(target, { when = {}, type, ...fields }) {
    const what =
      type === "attack"
        ? fill(c, `${target}.attack`, "stamina_attack", fields)
        : c.stamina_action(`${target}.action`, { type, ...fields });
    return `${what} ${fill(c, `${target}.when`, "stamina_when", when)}`;
  },
  list(target, count, type, items) {
    if (items.length === 0) return "";
    const array = `array${variables++}`;
    const filled = items.map((item, index) => fill(c, `${array}[${index}]`, type, item));
    return `static ${type} ${array}[${items.length}]; ${filled.join(" ")} ${target} = ${array}; ${count} = ${items.length};`;
  },
  /** A list as the arguments of a call. */
  pass: (type, items) => [
    `const ${type} *items = NULL; size_t count = 0; ${c.list("items", "count", type, items)}`,
    "items, count",
  ],
};

const inCpp = (name) =>
  `stamina::${name.replace(/^stamina_|^/, "_").replace(/_(.)/g, (_, it) => it.toUpperCase())}`;

export const cpp = {
  declare: (type, name) => `${inCpp(type)} ${name}{};`,
  stamina_character: (target, stored) =>
    `${target} = *stamina::Character::load(${text(JSON.stringify(stored))});`,
  stamina_metamagic: (target, entry) =>
    typeof entry === "string"
      ? `${target} = stamina::feat(${constant("stamina_feat", entry)});`
      : `${target} = stamina::levels(${entry});`,
  stamina_action(target, action) {
    const made = `made${variables++}`;
    return `${cpp.declare(action.type, made)} ${fillAction(cpp, made, action)} ${target} = ${made};`;
  },
  stamina_plan_step(target, { when = {}, type, ...fields }) {
    const made = `made${variables++}`;
    const what =
      type === "attack"
        ? `stamina::Attack ${made}; ${fill(cpp, made, "stamina_attack", fields)} ${target} = ${made};`
        : cpp.stamina_action(target, { type, ...fields });
    return `${what} ${fill(cpp, `${target}.when`, "stamina_when", when)}`;
  },
  list(target, _, type, items) {
    const start = type === "stamina_plan_step" ? "stamina::Sleep{}" : "";
    const add = (item) =>
      `${target}.emplace_back(${start}); ${fill(cpp, `${target}.back()`, type, item)}`;
    return items.map(add).join(" ");
  },
  pass: (type, items) => [
    `std::vector<${type === "int32_t" ? type : inCpp(type)}> items; ${cpp.list("items", "", type, items)}`,
    "items",
  ],
};

function statements(language, step) {
  const { seed, sheet, share, action, rolls, actions, load, simulation, preset } = step;
  const make = (name, value) =>
    `${language.declare(`stamina_${name}`, name)} ${fill(language, name, `stamina_${name}`, value)}`;
  if (load) return `load(${text(load)});`;
  if (simulation) return `${make("simulation", simulation)} simulate(&simulation);`;
  if (sheet) {
    const change = ["resize", "convert"].find((name) => step[name]) ?? "update";
    const create = share
      ? `create_at_share(&sheet, ${share.hp}, ${share.maxHp}, ${seed}u);`
      : `create(&sheet, ${seed}u);`;
    const call = seed === undefined ? `${change}(&sheet);` : create;
    if (!preset) return `${make("sheet", sheet)} ${call}`;
    const adopt = `adopt(&sheet, ${constant("stamina_preset", preset)});`;
    return `${make("sheet", { ...sheet, houseRules: null })} ${adopt} ${call}`;
  }
  if (actions) {
    const plain = actions.every(({ type, when }) => type !== "attack" && !when);
    const [list, plan] = language.pass(plain ? "stamina_action" : "stamina_plan_step", actions);
    return `${list} ${plain ? "forecast" : "forecast_steps"}(${plan});`;
  }
  const type = constant("stamina_action_type", action.type);
  if (!rolls) return `${make("action", action)} apply_seeded(action, ${type});`;
  const [list, faces] = language.pass("int32_t", rolls);
  return `${make("action", action)} ${list} apply_rolls(action, ${type}, ${faces});`;
}

export function source(language, steps) {
  const step = (step, index) =>
    `static void step${index}(void) { ${statements(language, step)} }\n`;
  const calls = steps.map((_, index) => `step${index}();`);
  return `${steps.map(step).join("")}static void play(void) { ${calls.join(" ")} }\n`;
}
