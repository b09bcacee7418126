// What an activity stores and prepares about a fight: its cost, its targets, its attack and damage.

import { count, flag, group, list, names, text } from "./fields.js";

const { ObjectField } = foundry.data.fields;

export const combatFields = () => ({
  activation: group({ type: text("action"), value: count(null), condition: text() }),
  activity: group({ id: text() }),
  attack: group({
    bonus: text(),
    flat: flag(),
    type: group({ value: text("melee"), classification: text("weapon") }),
  }),
  consumption: group({
    spellSlot: flag(true),
    scaling: group({ allowed: flag() }),
    targets: list(group({ type: text(), target: text(), value: text("1") })),
  }),
  damage: group({ onSave: text("half"), parts: list(new ObjectField()) }),
  duration: group({ units: text("inst"), concentration: flag() }),
  save: group({ ability: names(), dc: group({ formula: text() }) }),
  target: group({
    template: group({ type: text(), size: count(null), count: count(null), units: text("ft") }),
    affects: group({ type: text(), count: count(null), special: text() }),
  }),
});

/** A custom formula, whose first dice grow with each step of scaling. */
function scaled({ custom, scaling }, steps) {
  const more = scaling?.mode === "whole" ? steps * (scaling.number ?? 1) : 0;
  return custom.formula.replace(/^\d+(?=d)/, (dice) => Number(dice) + more);
}

export function damageRolls(activity, { scaling = activity.item.scalingIncrease } = {}) {
  const parts = activity.type === "heal" ? [activity.healing] : activity.damage.parts;
  return parts
    .filter(({ custom }) => custom)
    .map((part) => ({
      parts: [scaled(part, scaling)],
      data: {},
      options: { type: part.types[0] },
    }));
}

/** An attack that is not flat uses Strength and is proficient, and a DC is always a number. */
export function labelsOf(activity) {
  const { type, attack, actor } = activity;
  const damages = damageRolls(activity).map(({ parts, options }) => ({
    formula: parts[0],
    damageType: options.type,
  }));
  if (type !== "attack") return { damages };
  const { abilities, attributes } = actor.system;
  const own = attack.flat ? 0 : abilities.str.mod + attributes.prof + actor.system.rollReduction;
  const bonus = Number(attack.bonus) + own;
  return { damages, toHit: bonus < 0 ? `${bonus}` : `+${bonus}` };
}
