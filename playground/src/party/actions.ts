// The actions that depend on who takes them. The Table and the Lab both come here, so that they agree.

import {
  type Action,
  catalog,
  createCharacter,
  type Ruleset,
  type Sheet,
  status,
} from "stamina-engine/slim";
import type { SpeedLoss } from "stamina-ui";
import { InputError, parseAmount, parseDiceCount, t } from "stamina-ui/text";
import type { Member } from "./model.js";

/** What a character brings to an action besides its sheet. */
export type LoadAndSave = Pick<Member, "speedLost" | "saveBonus">;

/** What slows a character, by cause. */
export function speedLosses({ speedLost }: LoadAndSave): SpeedLoss[] {
  return speedLost > 0 ? [{ label: t("table.load"), feet: speedLost }] : [];
}

export function hardship(who: LoadAndSave, handledWell: boolean) {
  const speedLost = speedLosses(who).reduce((sum, { feet }) => sum + feet, 0);
  return { type: "exert", handledWell, speedLost } satisfies Action;
}

/** It does nothing to one who is not spent. */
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

/** A roll such as "2d8+4", or blank for none. A total would not say how many dice there were. */
export function readHitDice(text: string): string {
  const roll = text.trim() && parseAmount(text);
  if (typeof roll === "string") return roll;
  throw new InputError(t("table.error.hitDice"));
}

/** A formula's dice count as a cure's unless the action says otherwise, and hit dice mend less. */
export function spendingHitDice(roll = ""): Action[] {
  return roll ? [{ type: "heal", amount: roll, dice: 0, hitDice: parseDiceCount(roll) }] : [];
}

/** `hp` is what the base game's night heals, which `buffer` ignores. */
export function camp(poorly: boolean, hp = 0): Action {
  return { type: "sleep", poorly, ...(hp > 0 && { hp }) };
}

/** The levels that a daily limit gives a sheet to spend: 0 with no limit, or no spell to pay for. */
export function dailyLevels(sheet: Sheet): number {
  if (sheet.houseRules?.highestPaidSpell === 0) return 0;
  return status(createCharacter(sheet)).paidLevelsLeft ?? 0;
}

/** A test for the actions that a ruleset has. */
export function offeredBy(ruleset: Ruleset): (action: Pick<Action, "type">) => boolean {
  const kinds = catalog().rulesets.find(({ name }) => name === ruleset)?.actions ?? [];
  return ({ type }) => kinds.includes(type);
}
