// Follows a change of sheet. A rise that comes with a raised maximum counts once, in either order.

import {
  apply,
  type Character,
  resize,
  type Sheet,
  status,
  updateSheet,
} from "stamina-engine/slim";
import type { Deed, State } from "./entry.js";
import { convert, has, isDead, withValues } from "./number.js";

/** A sheet as the core writes it, so that two can be compared as text. */
const textOf = (character: Character): string => JSON.stringify(character.sheet);

export const sameSheet = (a: Character, b: Character): boolean => textOf(a) === textOf(b);

/** The pool that the system's maximum is the size of. */
function poolOf(character: Character): number {
  const { stamina, hp } = status(character);
  return has(character.sheet).soaks ? (stamina ?? 0) : hp;
}

/** The state of a character that has taken another's place in the same log. */
export const succeed = ({ keepsLoss }: State, next: State): State =>
  keepsLoss ? { ...next, keepsLoss } : next;

export const underSheet = (state: State, sheet: Sheet): State =>
  succeed(state, resized(state, sheet));

function resized(state: State, sheet: Sheet): State {
  const { character: old, rise, draining, keepsLoss } = state;
  if (sheet.ruleset !== old.sheet.ruleset || sheet.maxStamina !== old.sheet.maxStamina) {
    return { character: convert(old, sheet) };
  }
  const raised = sheet.hitPoints - old.sheet.hitPoints;
  if (raised === 0) return { ...state, character: updateSheet(old, sheet) };
  if (keepsLoss && !has(sheet).soaks) return { character: updateSheet(old, sheet) };

  // Stamina follows its maximum. The system's own hit points stay where they are, as it has them.
  const follows = has(sheet).soaks && !(draining && raised < 0);
  const character = (follows ? updateSheet : resize)(old, sheet);
  if (raised < 0 || isDead(character)) return { character };
  if (!rise || !(rise.withMaximum || rise.offered === raised)) {
    return follows ? { character, raised } : { character };
  }

  const shared = Math.min(rise.offered, raised);
  if (follows) {
    const stamina = Math.max(0, poolOf(character) - Math.min(rise.restored, shared));
    return { character: withValues(character, { stamina }) };
  }
  const amount = Math.min(rise.offered - rise.restored, raised);
  return { character: apply(character, { type: "heal", amount }).character };
}

/** How much of some healing a raised maximum has just given already. */
export function givenByMaximum(
  { raised = 0, raisedEarlier = 0 }: State,
  { action, withMaximum, unpaired }: Deed,
): number {
  if (action.type !== "heal" || unpaired) return 0;
  if (withMaximum) return Math.min(raised || raisedEarlier, action.amount);
  return !action.dice && action.amount === raised ? raised : 0;
}

/** What a deed leaves for the next change of maximum to know. A night's sleep ends any pairing. */
export function afterDeed(before: State, character: Character, deed: Deed, given: number): State {
  const { action, drain, withMaximum, unpaired } = deed;
  const after = succeed(before, { character });
  if (action.type === "sleep") return after;
  if (drain || before.draining) after.draining = true;
  const raised = before.raised ?? before.raisedEarlier;
  if (raised && !given) after.raisedEarlier = raised;
  if (before.rise?.withMaximum) after.rise = before.rise;
  if (
    action.type === "heal" &&
    !action.dice &&
    !given &&
    !unpaired &&
    (withMaximum || !after.rise)
  ) {
    after.rise = {
      offered: action.amount,
      restored: poolOf(character) - poolOf(before.character),
      withMaximum,
    };
  }
  return after;
}
