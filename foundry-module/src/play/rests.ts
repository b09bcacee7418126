import type { Action } from "stamina-engine/slim";
import { markUpdate } from "../actor/intercept.js";
import type { Step } from "../actor/ledger.js";
import { negativeOf, type Standing, shownHp } from "../actor/standing.js";
import type { Changes } from "../foundry/changes.js";
import { changeBy } from "./actions.js";
import { changesTo } from "./resources.js";

export type ItemUpdate = Changes & { _id: string };

/** A rest of any length is worth an hour, even where it takes a minute. */
export const restFor = (hours: number): Action => ({
  type: "rest",
  hours: Math.max(1, Math.floor(hours)),
});

/** What brings the hit points to where a system's rest would. Under `buffer` they stay. */
export function refill(standing: Standing, hp: unknown): Step[] {
  const from = negativeOf(standing)?.healsFromZero ? standing.status.hp : shownHp(standing);
  const change = Math.round(Number(hp ?? from) - from);
  if (standing.status.ruleset === "buffer" || !change) return [];
  return [{ action: changeBy(change), skipTemp: true }];
}

/** Marks a system's update as these steps. An undo takes back whatever else it refills. */
export function markRecovery(
  actor: Actor,
  updates: Changes,
  plan: { steps: Step[]; note?: string },
  itemUpdates: ItemUpdate[] = [],
): void {
  const used = changesTo(actor, updates);
  for (const changes of itemUpdates) {
    const item = actor.items.get(changes._id);
    if (item) used.push(...changesTo(item, changes));
  }
  markUpdate(updates, { ...plan, used });
}
