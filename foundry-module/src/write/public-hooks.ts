// The hooks that macros and other modules listen to, before and after an action.

import type { Action, Event, Status } from "stamina-engine/slim";
import type { RecordedAction } from "../log/entry.js";

/** Actions as listeners get them: a `lose` is given as `damage`, like any other hit. */
const publicActions = (actions: RecordedAction[]): Action[] =>
  actions.map(({ action }) => (action?.type === "lose" ? { ...action, type: "damage" } : action));

/** Calls `staminaEngine.preApply` for each action, and returns false if a listener cancels one. */
export const listenersAllow = (actor: Actor, actions: RecordedAction[]): boolean =>
  publicActions(actions).every(
    (action) => Hooks.call("staminaEngine.preApply", actor, action) !== false,
  );

export interface Result {
  /** The id of the action's entry, for `undo`. */
  id: string;
  status: Status;
  events: Event[];
}

/** Calls `staminaEngine.applied` for each action of an entry that has been saved. */
export function tellListeners(actor: Actor, actions: RecordedAction[], result: Result): void {
  for (const action of publicActions(actions)) {
    Hooks.callAll("staminaEngine.applied", actor, action, result);
  }
}
