// What a feat, a mount or a pair of boots adds to an actor's numbers, through the keys of active
// effects.

import { createCharacter, type Sheet, status } from "stamina-engine/slim";
import { type Changes, clamp, isRecord, valueAt } from "../foundry/changes.js";
import { t } from "../foundry/text.js";
import { has } from "../log/traits.js";
import { type SpeedLoss, system } from "./adapter.js";
import { scratchOf } from "./scratch.js";
import { totalFeet } from "./speed.js";

/**
 * The flag scope that effects add to. It is not the module's id, where any flag would count as
 * stored data.
 */
export const BONUS_SCOPE = "staminaEngine";

/** The bonuses, and the most that each can add or take away. */
const LIMITS = { hardshipCost: 100, speedLost: 500, maxStamina: 1000, surges: 100, saveBonus: 50 };
export type BonusKey = keyof typeof LIMITS;
const MOST_SURGES = 1000;

/**
 * Runs an actor's preparation with each bonus flag set to 0, for effects to add to. On a missing
 * flag, Foundry would join "+2" and "+3" as text.
 */
export function summingBonuses(actor: Actor, prepare: () => void): void {
  const flags: Record<string, unknown> = actor.flags;
  const sums = Object.fromEntries(Object.keys(LIMITS).map((key) => [key, 0]));
  flags[BONUS_SCOPE] = sums;
  prepare();
  if (Object.values(Object(flags[BONUS_SCOPE])).every((sum) => sum === 0))
    delete flags[BONUS_SCOPE];
}

/**
 * Removes the summed bonuses from an update. A module that copies prepared flags would store them.
 */
export function dropSums(changes: Changes): void {
  if (isRecord(changes.flags)) delete changes.flags[BONUS_SCOPE];
}

export function bonusOf(actor: Actor, key: BonusKey): number {
  const byEffects = Number(valueAt(actor, `flags.${BONUS_SCOPE}.${key}`)) || 0;
  // A scratch copy gets no bonus from the system, since **Check this world** expects plain numbers.
  const sum = byEffects + (scratchOf(actor) ? 0 : system().bonus?.(actor, key) || 0);
  return clamp(Math.trunc(sum), -LIMITS[key], LIMITS[key]);
}

export function withBonuses(actor: Actor, sheet: Sheet): Sheet {
  const [staminaBonus, hardshipExtra, surges] = [
    bonusOf(actor, "maxStamina"),
    bonusOf(actor, "hardshipCost"),
    // A system that counts surges has keys of its own for them, and its count wins.
    has(sheet).surges && !system().paths.surges ? bonusOf(actor, "surges") : 0,
  ];
  const perDay = () => (status(createCharacter(sheet)).maxSurges ?? 0) + surges;
  return {
    ...sheet,
    ...(staminaBonus && { staminaBonus }),
    ...(hardshipExtra && { hardshipExtra }),
    ...(surges && { surgesPerDay: clamp(perDay(), 0, MOST_SURGES) }),
  };
}

/**
 * Adds the effects' line to what slows an actor. Effects can give back what armour and load take,
 * and no more.
 */
export function withSpeedBonus(actor: Actor, losses: SpeedLoss[]): SpeedLoss[] {
  const feet = Math.max(bonusOf(actor, "speedLost"), -totalFeet(losses));
  return feet ? [...losses, { label: t("speed.effects"), feet }] : losses;
}
