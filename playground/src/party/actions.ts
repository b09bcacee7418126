// Builds the actions that depend on who takes them. The Table and the Lab share this file, so that
// they agree.

import {
  type Action,
  catalog,
  createCharacter,
  type HouseRules,
  type Ruleset,
  type Sheet,
  status,
} from "stamina-engine/slim";
import type { SpeedLoss } from "stamina-ui";
import { InputError, parseAmount, parseDiceCount, presetOf, t } from "stamina-ui/text";
import type { Member } from "./model.js";

/** The figures that a character's actions need and the engine's sheet does not hold. */
export type LoadAndSave = Pick<Member, "speedLost" | "saveBonus">;

/** What slows a character, by cause. */
export function speedLosses({ speedLost }: LoadAndSave): SpeedLoss[] {
  return speedLost > 0 ? [{ label: t("table.load"), feet: speedLost }] : [];
}

export function hardship(who: LoadAndSave, handledWell: boolean) {
  const speedLost = speedLosses(who).reduce((sum, { feet }) => sum + feet, 0);
  return { type: "exert", handledWell, speedLost } satisfies Action;
}

/** A save against collapse. It does nothing to a character who is not spent. */
export function collapseSave({ saveBonus }: LoadAndSave) {
  return { type: "collapseSave", bonus: saveBonus } satisfies Action;
}

export const HOUR_OF_REST: Action = { type: "rest", hours: 1 };

export const SURGE = {
  type: "surge",
  source: "ration",
  description: t("table.halt.usual"),
} satisfies Action;

/** An hour's rest, and a surge where there are surges. */
export const HALT: Action[] = [HOUR_OF_REST, SURGE];

/**
 * Parses a roll of hit dice, such as "2d8+4", or blank for none. A plain total is refused, since it
 * would not say how many dice there were.
 */
export function readHitDice(text: string): string {
  const roll = text.trim() && parseAmount(text);
  if (typeof roll === "string") return roll;
  throw new InputError(t("table.error.hitDice"));
}

/**
 * The actions for spending a roll of hit dice, or none for a blank roll. `dice: 0` stops the engine
 * from counting the formula's dice as a cure's, which mend a different amount.
 */
export function spendingHitDice(roll = ""): Action[] {
  return roll ? [{ type: "heal", amount: roll, dice: 0, hitDice: parseDiceCount(roll) }] : [];
}

/** A night's sleep. `hp` is what the base game's night heals, which `buffer` ignores. */
export function camp(poorly: boolean, hp = 0): Action {
  return { type: "sleep", poorly, ...(hp > 0 && { hp }) };
}

/**
 * The spell levels that a rested character can pay for in a day. It is 0 if there is no daily
 * limit, or if the house rules allow no paid spells.
 */
export function dailyLevels(sheet: Sheet): number {
  if (sheet.houseRules?.highestPaidSpell === 0) return 0;
  return status(createCharacter(sheet)).paidLevelsLeft ?? 0;
}

/** Returns a predicate for whether a ruleset has an action. */
export function offeredBy(ruleset: Ruleset): (action: Pick<Action, "type">) => boolean {
  const kinds = catalog().rulesets.find(({ name }) => name === ruleset)?.actions ?? [];
  return ({ type }) => kinds.includes(type);
}

/** Whether the game that some house rules are the preset for restores all hit points overnight. */
export const nightHealsAll = (houseRules: HouseRules): boolean =>
  ["fifthEdition", "fourthEdition"].includes(presetOf(houseRules) ?? "");
