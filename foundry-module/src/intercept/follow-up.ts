// What the writer does once its entry is saved. If it disconnects first, see `take-over.ts`.

import { status } from "stamina-engine/slim";
import { stateOf } from "../actor/state.js";
import { system } from "../adapter/adapter.js";
import { postToChat } from "../chat/cards.js";
import { attempt } from "../foundry/attempt.js";
import { actionsOf, eventsOf, type PlayedEntry } from "../log/history.js";
import { saveIfGoingOn } from "../write/collapse.js";
import { tellListeners } from "../write/public-hooks.js";
import { syncActor } from "../write/sync.js";

export const needsFollowUp = ({ entry, skipped }: PlayedEntry): boolean =>
  !entry.silent && skipped !== "repeated";

/** The amount of each hit in an entry that the system should react to. */
export function hitsIn(played: PlayedEntry): number[] {
  if (played.skipped || played.entry.quiet) return [];
  return played.results.flatMap(({ recorded: { action }, events }) => {
    const hit = events.find((event) => event.type === "tempHpTook" || event.type === "damaged");
    const isHit = action.type === "damage" || action.type === "lose";
    const amount = isHit && (typeof action.amount === "number" ? action.amount : hit?.amount);
    return amount || [];
  });
}

/**
 * Syncs an actor, and for each new entry posts its card, runs the adapter's `afterHit` and tells
 * the listeners. `quiet` skips `afterHit`.
 */
export function followUp(
  actor: Actor,
  arrived: PlayedEntry[],
  { quiet }: { quiet: boolean },
): void {
  syncActor(actor, { arrived });
  for (const played of arrived.filter(needsFollowUp)) {
    attempt(() => postToChat(actor, played, () => saveIfGoingOn(actor, played)));
    if (played.skipped || played.refersTo) continue;
    for (const amount of quiet ? [] : hitsIn(played))
      attempt(() => system().afterHit?.(actor, amount));
    const now = stateOf(actor)?.status ?? status(played.after.character);
    const result = { id: played.entry.id, status: now, events: eventsOf(played) };
    tellListeners(actor, actionsOf(played), result);
  }
}
