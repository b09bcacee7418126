// Which entries get a card, by the world's setting `chatCards`.

import type { Action, Status } from "stamina-engine/slim";
import type { ActorState } from "../actor/derive-state.js";
import { stateOf } from "../actor/state.js";
import { scratchOf } from "../adapter/scratch.js";
import { ID } from "../foundry/id.js";
import type { RecordedAction } from "../log/entry.js";
import { actionsOf, type PlayedEntry } from "../log/history.js";
import { changeOf } from "./change.js";

/** Actions that the table sees anyway: on the system's own cards and rolls, and on the sheet. */
const ROUTINE: Action["type"][] = [
  "damage",
  "lose",
  "heal",
  "healSpell",
  "set",
  "augment",
  "rest",
  "sleep",
];

/** Whether the rules held a cure or a night's sleep back, so that it gave less than the system's. */
function fellShort(played: PlayedEntry, was: Status, now: Status): boolean {
  const night = actionsOf(played).find(({ action }) => action.type === "sleep")?.action;
  if (night?.type === "sleep") return Boolean(night.poorly) || now.total < now.maxTotal;
  const rolled = actionsOf(played).reduce((sum, { action }) => {
    const cures = action.type === "heal" || action.type === "healSpell";
    return sum + (cures ? Number(action.amount) || 0 : 0);
  }, 0);
  return rolled > 0 && now.total < Math.min(was.total + rolled, now.maxTotal);
}

/** Whether an entry changed a condition, or did something that the table would not expect or see. */
function isNotable(state: ActorState, played: PlayedEntry): boolean {
  const { was, now } = changeOf(state, played);
  if (was.condition !== now.condition || played.refusal || played.refersTo) return true;
  // Nothing else tells the table that a ration has left a pack.
  if (played.entry.owes) return true;
  const isRoutine = ({ action, rolls, drain }: RecordedAction) =>
    // The die of an augment is part of the system's own roll. Nobody has seen any other.
    ROUTINE.includes(action.type) && !drain && (!rolls || action.type === "augment");
  return !actionsOf(played).every(isRoutine) || fellShort(played, was, now);
}

export function wantsCard(actor: Actor, played: PlayedEntry): boolean {
  // **Check this world** tests that a card can be posted, whatever the world has chosen.
  const choice = scratchOf(actor) ? "all" : game.settings.get(ID, "chatCards");
  const state = stateOf(actor);
  return choice === "all" || (choice === "notable" && state !== null && isNotable(state, played));
}
