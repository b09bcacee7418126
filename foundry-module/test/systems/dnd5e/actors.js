// Small actors in dnd5e's stored shape.

import { item, wrapped as scores } from "../shared.js";

export { item };

/** By default: 40 hit points, and scores that give 20 under `buffer` and 40 stamina under `pool`. */
export function hero({ name = "Brannoc", max = 40, hp = max, temp = null, ...rest } = {}) {
  const { str = 16, con = 10, wis = 14, levels = 5, items = [], traits, caster, ...data } = rest;
  const cls = item(caster ? "Sorcerer" : "Fighter", "class", {
    levels,
    rolled: max - levels * Math.floor((con - 10) / 2),
    hd: { denomination: caster ? "d6" : "d10", spent: 0 },
    spellcasting: { ability: caster ? "cha" : "" },
  });
  return {
    name,
    type: "character",
    system: {
      abilities: scores({ str, con, wis }),
      attributes: {
        hp: { value: hp, max: null, temp, tempmax: 0 },
        death: { success: 0, failure: 0 },
      },
      spells: caster ? { spell3: { value: 2, max: 2 } } : {},
      traits,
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
      abilities: scores({ str: 8, con, wis: 8 }),
      attributes: {
        hp: { value: hp, max, temp: null, tempmax: 0 },
        hd: { denomination: 6 },
        spell: { level: 0 },
      },
    },
    ...data,
  };
}

export const rations = (quantity) =>
  item("Rations", "consumable", {
    type: { value: "food" },
    quantity,
    uses: { max: "1", spent: 0, autoDestroy: true },
  });

export const armour = (name, kind, weight) =>
  item(name, "equipment", { type: { value: kind }, equipped: true, weight: { value: weight } });

export const load = (weight) => item("Sack of ore", "loot", { weight: { value: weight } });

export const sword = item("Longsword", "weapon", { formula: "1d8 + 3" });
export const fireball = item("Fireball", "spell", { level: 3, activity: "save", formula: "8d6" });
export const cure = item("Cure Wounds", "spell", {
  level: 1,
  activity: "heal",
  formula: "2d8 + 3",
});
