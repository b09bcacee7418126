// Reads and writes a dnd5e actor's data.

import type { Status } from "stamina-engine/slim";
import { type Changes, clamp, storedValue, valueAt } from "../../foundry/changes.js";
import { t } from "../../foundry/text.js";
import type { Creature, SpeedLoss, SystemAdapter, UpdateKind } from "../adapter.js";
import { asHitDie, DEFAULT_HIT_DIE, writeAtPaths } from "../storage.js";
import { formOf, returnKind } from "./forms.js";
import { as5e, HP, type Item5e, TEMPMAX } from "./types.js";

const FAILURES = "system.attributes.death.failure";
const HEAVY_ARMOUR_FEET = 5;
/** The variant encumbrance rule, heaviest first. The system's thresholds are in the world's units. */
const LOAD_FEET = { heavilyEncumbered: 20, encumbered: 10 };

export function read(actor: Actor): Creature | null {
  const { type, system } = as5e(actor);
  if (type !== "character" && type !== "npc") return null;
  const { hp, hd, death } = system.attributes;
  const { str, con, wis } = system.abilities ?? {};
  const hitPoints = hp.effectiveMax ?? hp.max;
  if (!con?.value || !hitPoints) return null;
  const faces = hd?.largestFace || hd?.denomination;
  return {
    sheet: {
      constitution: con.value,
      strength: str?.value ?? 0,
      wisdom: wis?.value ?? 0,
      hitPoints,
      hitDie: asHitDie(faces) ?? DEFAULT_HIT_DIE,
      casterLevel: casterLevel(actor),
    },
    hp: clamp(hp.value ?? 0, 0, hitPoints),
    temp: hp.temp ?? 0,
    dead: actor.statuses?.has("dead") || (!hp.value && (death?.failure ?? 0) >= 3),
    monster: type === "npc",
    form: formOf(actor),
  };
}

/** The levels of all spellcasting classes together, or a monster's own caster level. */
export function casterLevel(actor: Actor): number {
  const { spellcastingClasses = {}, system } = as5e(actor);
  const classes = Object.values(spellcastingClasses);
  const levels = classes.reduce((sum, item) => sum + (item.system.levels ?? 0), 0);
  return levels || Math.floor(system.attributes.spell?.level ?? 0);
}

export const write: SystemAdapter["write"] = (actor, outcome) => {
  const { changes } = writeAtPaths(actor, outcome);
  const { drained, status } = outcome;
  if (drained) changes[TEMPMAX] = Number(storedValue(actor, TEMPMAX) ?? 0) - drained;
  // Three failed death saves from another ruleset must not outlast a revival.
  const lives = status.ruleset === "buffer" && status.condition !== "dead";
  if (lives && storedValue(actor, FAILURES)) changes[FAILURES] = 0;
  // The system would judge by the hit points lost. `afterHit` asks for the check instead.
  return { changes, options: { dnd5e: { concentrationCheck: false } } };
};

export function overlay(actor: Actor, { ruleset, hp, maxHp }: Status) {
  const shown = { value: hp, damage: maxHp - hp, pct: clamp((100 * hp) / maxHp, 0, 100) };
  // Under `buffer` a temporary maximum has gone into stamina.
  const maximum = ruleset === "buffer" && { max: maxHp, effectiveMax: maxHp, tempmax: 0 };
  return { target: as5e(actor).system.attributes.hp, values: { ...shown, ...maximum } };
}

export function classify(actor: Actor, changes: Changes, options: Changes): UpdateKind | undefined {
  if (options.isAdvancement) return "resize";
  // Only a whole actor, such as a new form, comes with its ownership.
  if ("ownership" in changes) return "replace";
  const returning = returnKind(actor);
  if (returning) return returning;
  const resized = ["max", "tempmax", "bonuses.level", "bonuses.overall"].some((key) => {
    const value = valueAt(changes, `${HP}.${key}`);
    return value !== undefined && (value || 0) !== (storedValue(actor, `${HP}.${key}`) || 0);
  });
  if (resized) return "resize";
  return valueAt(changes, `${HP}.max`) === undefined ? undefined : "form";
}

export function speedLost(actor: Actor): SpeedLoss[] {
  const { armor, system } = as5e(actor);
  const losses: SpeedLoss[] = [];
  if (armor?.system.type?.value === "heavy") {
    losses.push({ label: armor.name, feet: HEAVY_ARMOUR_FEET });
  }
  const { value = 0, thresholds = {} } = system.attributes.encumbrance ?? {};
  const tier = Object.entries(LOAD_FEET).find(([name]) => value > (thresholds[name] ?? value));
  if (tier) losses.push({ label: t(`dnd5e.${tier[0]}`), feet: tier[1] });
  return losses;
}

export const saveBonus = (actor: Actor): number =>
  as5e(actor).system.abilities?.con?.save?.value ?? 0;

/** Rations first, then any other food or drink. An empty stack stays, so that undo can refill it. */
export const ration: SystemAdapter["ration"] = (actor) => {
  const hasServings = ({ system: { uses } }: Item5e) => Boolean(uses?.max && !uses.autoDestroy);
  const food = as5e(actor).items.filter((item) => {
    const { type, quantity, uses } = item.system;
    const left = quantity && (!hasServings(item) || uses?.value);
    return item.type === "consumable" && type?.value === "food" && Boolean(left);
  });
  const item = food.find(({ identifier }) => identifier === "rations") ?? food[0];
  if (!item) return undefined;
  const change = hasServings(item)
    ? { path: "system.uses.spent", by: 1 }
    : { path: "system.quantity", by: -1 };
  return { name: item.name, change: { item: item.id, ...change } };
};
