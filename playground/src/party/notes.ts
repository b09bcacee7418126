// Builds the notes of a log entry: the lines that the engine's events do not cover.

import { type Action, type Character, catalog, type HouseRules, status } from "stamina-engine/slim";
import { changedKeys } from "./changes.js";
import type { Note, Value } from "./model.js";

const GAUGES = [
  ...["maxTotal", "total", "maxStamina", "stamina", "maxBody", "body", "tempHp"],
  ...["maxSurges", "surges", "marks", "paidLevelsLeft", "condition"],
] as const;

export function changes<T extends object>(before: T, after: T): Note[] {
  return changedKeys(before, after).map((field) => ({
    type: "changed",
    field: String(field),
    before: (before[field] ?? null) as Value,
    after: (after[field] ?? null) as Value,
  }));
}

function gaugesOf(character: Character): Record<string, unknown> {
  const now = status(character);
  return now.ruleset === "buffer" ? { ...now, body: now.hp, maxBody: now.maxHp } : { ...now };
}

/**
 * A note for each figure on a character's panel that changed. A figure that exists only before or
 * only after, as when the ruleset changes, gets none.
 */
export function gaugeNotes(before: Character, after: Character): Note[] {
  const [was, now] = [gaugesOf(before), gaugesOf(after)];
  const kept = GAUGES.filter((gauge) => was[gauge] != null && now[gauge] != null);
  const shown = (all: typeof was) => Object.fromEntries(kept.map((gauge) => [gauge, all[gauge]]));
  return changes(shown(was), shown(now));
}

/** A note for each house rule that differs. A rule that is left out counts as its default. */
export function ruleNotes(before: HouseRules, after: HouseRules): Note[] {
  const { houseRules } = catalog();
  const full = (rules: HouseRules) =>
    Object.fromEntries(houseRules.map((rule) => [rule.name, rules[rule.name] ?? rule.default]));
  return changes(full(before), full(after));
}

/** A note that explains why a `set` of hit points was capped or left the character unconscious. */
export function shortfallNotes(action: Action, after: Character): Note[] {
  if (action.type !== "set" || action.hp == null) return [];
  const { hp, hpCap, condition } = status(after);
  if (action.hp > hp && hp === hpCap) return [{ type: "capped" }];
  if (condition !== "unconscious") return [];
  return [{ type: hp > 0 ? "collapsed" : "lifeless" }];
}
