// Turns a game system's rest into actions, and notes what else it refills.

import type { Action, Status } from "stamina-engine/slim";
import type { ActorState } from "../actor/derive-state.js";
import { changesTo } from "../actor/resources.js";
import { system } from "../adapter/adapter.js";
import { type Changes, numberAt } from "../foundry/changes.js";
import type { RecordedAction, ResourceChange } from "../log/entry.js";
import { has } from "../log/traits.js";

/**
 * The action for a short rest. It counts as at least an hour, even in a game where it takes a
 * minute.
 */
export const restFor = (hours: number): Action => ({
  type: "rest",
  hours: Math.max(1, Math.floor(hours)),
});

/**
 * The action for a long rest: a night's sleep, or bed rest for whole days where the rules have
 * that.
 */
export function longRestFor(status: Status, hours: number): Action {
  const days = Math.floor(hours / 24);
  return days > 0 && has(status).soaks ? { type: "bedRest", days } : { type: "sleep" };
}

/**
 * The step for the healing that a system's rest writes into its update. Under `buffer` there is
 * none, since wounds stay.
 */
export function refill(
  { sheet, status, shown }: ActorState,
  updates: Changes,
  raises = 0,
): RecordedAction[] {
  const hp = numberAt(updates, system().paths.hp);
  if (has(sheet).soaks || hp === undefined) return [];
  const from = sheet.healsFromZero ? Math.max(shown.value, 0) : shown.value;
  // A rest to full heals by the whole maximum, so that it still ends at full if an earlier cure is
  // undone.
  const amount = hp >= status.maxHp + Math.min(raises, 0) ? hp - Math.min(from, 0) : hp - from;
  return amount > 0 ? [{ action: { type: "heal", amount } }] : [];
}

export type ItemUpdate = Changes & { _id: string };

/**
 * The counts besides hit points that a rest's updates change, so that an undo can take them back.
 */
export function refilledBy(
  actor: Actor,
  updates: Changes,
  itemUpdates: ItemUpdate[] = [],
): ResourceChange[] {
  const items = itemUpdates.flatMap((changes) => {
    const item = actor.items.get(changes._id);
    return item ? changesTo(item, changes) : [];
  });
  return [...changesTo(actor, updates), ...items];
}
