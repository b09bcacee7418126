// Applies a change of sheet to a log's state. New rules convert the character, and a new maximum
// does to its hit points what the system would do.

import {
  type Character,
  convert,
  createCharacter,
  parseSheet,
  resize,
  type Sheet,
  status,
  updateSheet,
} from "stamina-engine/slim";
import type { LogState, TemporaryMaximum } from "./entry.js";
import { numberOf, withValues } from "./hit-points.js";

const MOST_HIT_POINTS = 1_000_000;

/**
 * Compares as JSON. That suits sheets, since the core writes their fields in one order and omits
 * defaults.
 */
const sameText = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export const sameSheet = (a: Character, b: Character): boolean => sameText(a.sheet, b.sheet);

/**
 * The fields of a sheet that the game master chooses, as opposed to those that the system gives.
 */
const rulesOf = ({ ruleset, houseRules, maxStamina, keepTotal }: Sheet) => ({
  ruleset,
  houseRules,
  maxStamina,
  keepTotal,
});

export const sameRules = (a: Sheet, b: Sheet): boolean =>
  sameText(rulesOf(parseSheet(a)), rulesOf(parseSheet(b)));

/**
 * Whether going from the rules of one sheet to those of another changes the ruleset or a maximum.
 */
export function changesMaximums(from: Sheet, to: Sheet): boolean {
  if (from.ruleset !== to.ruleset) return true;
  if (sameText(rulesOf(from), rulesOf(to))) return false;
  const maximums = (sheet: Sheet) => {
    const { maxHp, maxStamina, maxSurges } = status(createCharacter(sheet));
    return [maxHp, maxStamina, maxSurges];
  };
  return !sameText(maximums(to), maximums({ ...to, ...rulesOf(from) }));
}

/** A sheet whose `hitPoints` are higher by `by`, within what the core allows. */
export const raisedBy = (sheet: Sheet, by = 0): Sheet => ({
  ...sheet,
  hitPoints: Math.min(Math.max(1, sheet.hitPoints + by), MOST_HIT_POINTS),
});

/**
 * A log's state with another character in it. The character kept for changing the rules back is
 * dropped.
 */
export const withCharacter = (
  { keepsLoss, passing }: LogState,
  character: Character,
): LogState => ({
  character,
  ...(keepsLoss && { keepsLoss }),
  ...(passing && { passing }),
});

/**
 * The state under another sheet: resized if a maximum has moved, and converted if the rules differ.
 */
export function underSheet(
  state: LogState,
  given: Sheet,
  passing: TemporaryMaximum | undefined,
): LogState {
  const [old, sheet] = [state.character, parseSheet(given)];
  if (sameText(sheet, old.sheet) && passing === state.passing) return state;
  const carried = (character: Character) => withCharacter({ ...state, passing }, character);
  if (sameText(rulesOf(sheet), rulesOf(old.sheet))) return carried(resized(state, sheet, passing));

  const { hitPoints, constitution } = sheet;
  const moved = resized(state, { ...old.sheet, hitPoints, constitution }, passing);
  const unconverted = (sameSheet(moved, old) && state.unconverted) || moved;
  return { ...carried(convert(unconverted, sheet)), unconverted };
}

/** The state's character under a sheet that has the same rules but may have other maximums. */
function resized(state: LogState, sheet: Sheet, passing: TemporaryMaximum | undefined): Character {
  const { character: old, keepsLoss } = state;
  const keepsTotal = !keepsLoss && sheet.hitPoints !== old.sheet.hitPoints;
  // A bonus to stamina comes from this module, so stamina moves with it whatever the system does.
  const base = keepsTotal ? resize(old, { ...sheet, staminaBonus: old.sheet.staminaBonus }) : old;
  const next = updateSheet(base, sheet);
  // Taking a weaker shape does not drop a character without the rules, so it must not with them.
  const isShaped = [state.passing, passing].includes("shaped");
  const drops = isShaped && status(old).hp > 0 && status(next).hp <= 0;
  return drops ? withValues(next, { hp: 1 }) : next;
}

/**
 * How many hit points a state holds above a sheet's maximum. They show again if that maximum rises.
 */
export function surplusOver(state: LogState, sheet: Sheet): number {
  const { hitPoints } = state.character.sheet;
  if (state.keepsLoss || hitPoints <= sheet.hitPoints) return 0;
  const under = (one: Sheet) => numberOf(underSheet(state, one, state.passing).character).value;
  return under({ ...sheet, hitPoints }) - under(sheet);
}
