// Small actors in dnd5e's stored shape. The system fills in the rest.

import { effect, idOf, item, wrapped as scores } from "../shared.js";

export { item };

export const HP = "system.attributes.hp";

const SLOTS = ["pact", ...Array.from({ length: 9 }, (_, index) => `spell${index + 1}`)];
const NO_SLOTS = Object.fromEntries(SLOTS.map((slot) => [slot, 0]));

/** What was rolled at each level, so that with Constitution it all comes to `max`. */
function hitPointRolls(max, levels, con) {
  const mod = Math.floor((con - 10) / 2);
  const gain = (level) => Math.floor(max / levels) + (level === 1 ? max % levels : 0);
  const gained = Array.from({ length: levels }, (_, index) => index + 1).filter(gain);
  return Object.fromEntries(gained.map((level) => [level, gain(level) - mod]));
}

/** By default: 40 hit points, and scores that give 20 under `buffer` and 40 stamina under `pool`. */
export function hero({ name = "Brannoc", max = 40, hp = max, temp = null, ...rest } = {}) {
  const { str = 16, con = 10, wis = 14, levels = 5, items = [], traits, caster, ...data } = rest;
  const _id = idOf("hitPoints");
  const cls = item(caster ? "Sorcerer" : "Fighter", "class", {
    levels,
    advancement: { [_id]: { _id, type: "HitPoints", value: hitPointRolls(max, levels, con) } },
    hd: { denomination: caster ? "d6" : "d10", spent: 0 },
    spellcasting: caster ? { progression: "full", ability: "cha" } : {},
  });
  return {
    name,
    type: "character",
    system: {
      abilities: scores({ str, dex: 14, con, int: 10, wis, cha: 10 }),
      attributes: { hp: { value: hp, max: null, temp, tempmax: 0 } },
      spells: scores({ ...NO_SLOTS, spell3: caster ? 2 : 0 }),
      traits: { ...traits },
    },
    items: [cls, ...items],
    ...data,
  };
}

export function monster({ name = "Goblin", max = 7, hp = max, con = 10, ...data } = {}) {
  return {
    name,
    type: "npc",
    system: {
      abilities: scores({ str: 8, dex: 14, con, int: 10, wis: 8, cha: 8 }),
      attributes: { hp: { value: hp, max, temp: null, tempmax: 0, formula: "2d6" } },
    },
    ...data,
  };
}

export const group = (name, ...actors) => ({
  name,
  type: "group",
  system: { members: actors.map(({ id }) => ({ actor: id })) },
});

export const concentration = effect("Concentrating", {}, { statuses: ["concentrating"] });

export const rations = (quantity) =>
  item("Rations", "consumable", {
    type: { value: "food" },
    quantity,
    uses: { max: "1", spent: 0, autoDestroy: true },
  });

export const armour = (name, kind, weight) =>
  item(name, "equipment", { type: { value: kind }, equipped: true, weight: { value: weight } });

export const load = (weight) => item("Sack of ore", "loot", { weight: { value: weight } });

export const ACTIVITY = idOf("activity");

/** The `system` of an item that has one activity. */
export const doing = (type, data, system) => ({
  ...system,
  activities: { [ACTIVITY]: { _id: ACTIVITY, type, ...data } },
});

const part = (formula, type) => ({ custom: { enabled: true, formula }, types: [type] });

export const heals = (formula, data) =>
  doing("heal", { healing: part(formula, "healing"), ...data });

export const spell = (name, level, system) =>
  item(name, "spell", { level, method: "spell", ...system });

export const sword = item(
  "Longsword",
  "weapon",
  doing("attack", { damage: { includeBase: false, parts: [part("1d8 + 3", "slashing")] } }),
);
export const fireball = spell(
  "Fireball",
  3,
  doing("save", { damage: { parts: [part("8d6", "fire")] } }),
);
export const cure = spell("Cure Wounds", 1, heals("2d8 + 3"));
