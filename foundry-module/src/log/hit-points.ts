// A character's total: the one number that the system shows as hit points, which is the damage that
// it takes to drop the actor.

import {
  type Action,
  apply,
  type Character,
  createAtShare,
  createCharacter,
  type Sheet,
  status,
} from "stamina-engine/slim";
import { has, kills } from "./traits.js";

export interface Gauge {
  value: number;
  max: number;
}

export type Values = Omit<Extract<Action, { type: "set" }>, "type">;
export const withValues = (character: Character, values: Values): Character =>
  apply(character, { type: "set", ...values }).character;

export const isDead = (character: Character): boolean => status(character).condition === "dead";

/** A character's total and its maximum, as the system is to show them. */
export function numberOf(character: Character): Gauge {
  const { total, maxTotal: max } = status(character);
  const { sheet } = character;
  // Rules with a death of their own count below 0 even where the system cannot show it.
  return { value: kills(sheet) ? Math.max(total, sheet.lowestHp ?? 0) : total, max };
}

/**
 * How much the rules add to the system's maximum. With the split, only a bonus to stamina adds
 * anything.
 */
export const additionOf = ({ shown, sheet }: { shown: Gauge; sheet: Sheet }): number =>
  shown.max - sheet.hitPoints;

/**
 * Whether the rules add to the system's maximum. The total is then not the system's own hit points.
 */
export const isRaised = (sheet: Sheet): boolean =>
  has(sheet).soaks && status(createCharacter(sheet)).maxTotal !== sheet.hitPoints;

/**
 * The hit points out of `hitPoints` that are the same share as `value` is of `max`. The core does
 * the rounding, on a character whose hit points are the base game's.
 */
export function shareOf({ value, max }: Gauge, hitPoints: number): number {
  const plain = { ruleset: "marks", constitution: 10, hitDie: 8, lowestHp: 0, hitPoints } as const;
  return status(createAtShare(plain, value, max)).total;
}

/**
 * The fewest hit points that a sheet allows. Where the rules have a death of their own, that is
 * death.
 */
export function lowestHp(sheet: Sheet): number {
  const empty = withValues(createCharacter(sheet), {
    hp: 1,
    ...(has(sheet).soaks && { stamina: 0 }),
  });
  return status(apply(empty, { type: "lose", amount: 1_000_000 }).character).hp;
}

/** A new character with the given share of its health, and the given temporary hit points. */
export const characterAtShare = (sheet: Sheet, { value, max }: Gauge, tempHp: number): Character =>
  withValues(createAtShare(sheet, value, max), { tempHp });
