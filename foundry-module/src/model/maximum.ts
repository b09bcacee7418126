// Follows a change of sheet. A rise that comes with a raised maximum counts once, in either order.

import {
  apply,
  type Character,
  resize,
  type Sheet,
  status,
  updateSheet,
} from "stamina-engine/slim";
import type { Deed, Passing, State } from "./entry.js";
import { convert, has, isDead, samePools, withValues } from "./number.js";

/** A sheet as the core writes it, so that two can be compared as text. */
const textOf = (character: Character): string => JSON.stringify(character.sheet);

export const sameSheet = (a: Character, b: Character): boolean => textOf(a) === textOf(b);

/** The pool that the system's maximum is the size of. */
function poolOf(character: Character): number {
  const { stamina, hp } = status(character);
  return has(character.sheet).soaks ? (stamina ?? 0) : hp;
}

/** The state of a character that has taken another's place in the same log. */
export const succeed = ({ keepsLoss, passing }: State, character: Character): State => ({
  character,
  ...(keepsLoss && { keepsLoss }),
  ...(passing && { passing }),
});

export function underSheet(state: State, sheet: Sheet, passing: Passing | undefined): State {
  const during = [state.passing, passing];
  const next = resized(state, sheet, during.includes("drained"));
  // A weaker shape does not drop the standing, as it would not without the rules.
  const drops = during.includes("shaped") && standsIn(state) && !standsIn(next);
  const character = drops ? withValues(next.character, { hp: 1 }) : next.character;
  const { passing: _ended, ...pairing } = next;
  return { ...pairing, ...succeed({ ...state, passing }, character) };
}

const standsIn = ({ character }: State): boolean => status(character).hp > 0;

function resized(state: State, sheet: Sheet, drained: boolean): State {
  const { character: old, rise, keepsLoss } = state;
  if (!samePools(sheet, old.sheet)) {
    return { character: convert(old, sheet) };
  }
  const raised = sheet.hitPoints - old.sheet.hitPoints;
  if (raised === 0) return { ...state, character: updateSheet(old, sheet) };
  if (keepsLoss && !has(sheet).soaks) return { character: updateSheet(old, sheet) };

  // Stamina follows its maximum, but not a drain. The system's own hit points stay as it has them.
  const follows = has(sheet).soaks && !drained;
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
  if (action.type !== "heal" || typeof action.amount !== "number" || unpaired) return 0;
  if (withMaximum) return Math.min(raised || raisedEarlier, action.amount);
  return !action.dice && action.amount === raised ? raised : 0;
}

/** A written number that undoes a hit could also be Aid's healing, arriving before its raised maximum. */
export function afterTakingBack(before: State, after: State): State {
  const restored = poolOf(after.character) - poolOf(before.character);
  return { ...after, rise: { offered: restored, restored } };
}

/** What a deed leaves for the next change of maximum to know. A night's sleep ends any pairing. */
export function afterDeed(before: State, character: Character, deed: Deed, given: number): State {
  const { action, drain, withMaximum, unpaired } = deed;
  const after = succeed(before, character);
  if (action.type === "sleep" || action.type === "bedRest") return after;
  if (drain) after.passing = "drained";
  // The healing that comes with a level restores nothing, since stamina follows its maximum by itself. It only marks the rise as counted.
  const claims = withMaximum && action.type === "heal" && action.amount === 0;
  if (claims && before.raised) return after;
  const raised = before.raised ?? before.raisedEarlier;
  if (raised && !given) after.raisedEarlier = raised;
  if (before.rise?.withMaximum) after.rise = before.rise;
  if (
    action.type === "heal" &&
    typeof action.amount === "number" &&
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
