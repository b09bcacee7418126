// A day's travel as a game master plans it, and as the hosts store it.

import { InputError } from "../errors.js";
import { t } from "../translate.js";

/** A part of a day with one kind of going. */
export interface Leg {
  /** How many hours it takes, or with `hoursPerHex` how many hexes it crosses. */
  length: number;
  hoursPerHex?: number;
  hard: boolean;
  /** The party halts at its end. */
  halt: boolean;
}

/** The most legs in a day, which leaves room for a halt after each of its hours. */
export const MOST_DAY_LEGS = 24;

/**
 * The most hours or hardships in one march. It is more than anybody marches between two camps, and
 * keeps the march's log entry small.
 */
export const LONGEST_MARCH = 100;

/** The day that a form starts with: an ordinary one, on a road. */
export const EASY_DAY: readonly Leg[] = [{ length: 8, hard: false, halt: false }];

export const hoursIn = (legs: readonly Leg[]): number =>
  legs.reduce((sum, { length, hoursPerHex = 1 }) => sum + length * hoursPerHex, 0);

const isCount = (value: unknown): boolean => Number.isInteger(value) && Number(value) >= 1;

function isLeg(value: unknown): value is Leg {
  const { length, hoursPerHex = 1, hard, halt, ...unknown } = Object(value);
  const switches = typeof hard === "boolean" && typeof halt === "boolean";
  return isCount(length) && isCount(hoursPerHex) && switches && Object.keys(unknown).length === 0;
}

/** Checks legs that were typed or stored. Throws an `InputError` that names the cause. */
export function readLegs(value: unknown): Leg[] {
  const legs: unknown[] = Array.isArray(value) ? value : [];
  if (legs.length === 0 || legs.length > MOST_DAY_LEGS || !legs.every(isLeg))
    throw new InputError(t("journey.legs.unreadable", { most: MOST_DAY_LEGS }));
  const hours = hoursIn(legs);
  if (hours > LONGEST_MARCH)
    throw new InputError(t("journey.legs.tooLong", { hours, most: LONGEST_MARCH }));
  return legs;
}
