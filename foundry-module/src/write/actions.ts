// Small helpers with which adapters make actions and ask the rules about them.

import { type Action, diceFor } from "stamina-engine/slim";
import { type ActorState, stateOf } from "../actor/state.js";
import { Refusal } from "../foundry/refusal.js";
import { t, warn } from "../foundry/text.js";
import type { WrittenHp } from "../log/entry.js";
import { kills } from "../log/traits.js";

/**
 * The action for a signed change of hit points: damage if it is negative, and otherwise healing.
 */
export const changeBy = (change: number): Action =>
  change < 0 ? { type: "damage", amount: -change } : { type: "heal", amount: change };

/** The step for hit points that a person typed, which are taken literally. */
export const typedHp = (to: number): WrittenHp => ({ to, by: "person" });

/** Why the rules would refuse an action, if they would. */
export function refusalOf(
  { character }: Pick<ActorState, "character">,
  action: Action,
): Refusal | undefined {
  try {
    diceFor(character, action);
    return undefined;
  } catch (error) {
    return Refusal.from(error);
  }
}

/** Whether the rules allow the system's death save for an actor. If not, the user is told why. */
export function allowDeathSave(actor: Actor): boolean {
  const state = stateOf(actor);
  if (!state) return true;
  const { sheet, status } = state;
  const collapsed = status.condition === "unconscious" && status.hp > 0;
  if (!kills(sheet) && status.downBy !== "hardship" && !collapsed) return true;
  warn(t(kills(sheet) ? "deathSave.none" : "deathSave.stable"));
  return false;
}
