import type { Action } from "stamina-engine/slim";
import { rawFlags } from "../foundry/id.js";
import { t } from "../foundry/text.js";
import { readFlags } from "../log/flags.js";
import { type SpeedLoss, system } from "./adapter.js";

/** What slows an actor, item by item, or else the game master's override as one line. */
export function speedLosses(actor: Actor): SpeedLoss[] {
  const feet = readFlags(rawFlags(actor)).speedLost;
  return feet === null ? system().speedLost(actor) : [{ label: t("speed.override"), feet }];
}

export const totalFeet = (losses: SpeedLoss[]): number =>
  losses.reduce((sum, { feet }) => sum + feet, 0);

export const describeLosses = (losses: SpeedLoss[]): string =>
  losses.map(({ label, feet }) => t("speed.item", { label, feet })).join(" ");

/**
 * Fills in the actor's lost speed and save bonus, where an action takes them and leaves them out.
 */
export function withActorDefaults(actor: Actor, action: Action): Action {
  if (action?.type === "exert") {
    return { ...action, speedLost: action.speedLost ?? totalFeet(speedLosses(actor)) };
  }
  if (action?.type === "travel") {
    const { speedLost = totalFeet(speedLosses(actor)), saveBonus = system().saveBonus(actor) } =
      action;
    return { ...action, speedLost, saveBonus };
  }
  if (action?.type === "collapseSave") {
    return { ...action, bonus: action.bonus ?? system().saveBonus(actor) };
  }
  return action;
}
