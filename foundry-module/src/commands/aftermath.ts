// What follows an entry once it has landed. Its writer sees to that, and if the writer has dropped
// out, another of the actor's owners does.

import { status } from "stamina-engine/slim";
import { placeAmongOwners } from "../host/actors.js";
import { attempt } from "../host/text.js";
import { deedsOf, type Played } from "../model/history.js";
import { system } from "./adapter.js";
import { announce, postedRows } from "./cards.js";
import { saveIfGoingOn } from "./collapse.js";
import { eventsOf } from "./draft.js";
import { rowKey } from "./messages.js";
import type { Result } from "./perform.js";
import { publicActions } from "./record.js";
import { scratchOf } from "./scratch.js";
import { standingOf } from "./standing.js";
import { keepUp } from "./upkeep.js";

/** How long each owner in turn waits, with nothing heard, before it takes the writer to be gone. */
const PATIENCE_MS = 4000;

const hasCard = ({ entry, fate }: Played): boolean => !entry.silent && fate !== "repeated";

/** The size of each hit in an entry. */
function hitsIn(played: Played): number[] {
  if (played.fate || played.entry.quiet) return [];
  return played.workings.flatMap(({ deed: { action }, events }) => {
    const hit = events.find((event) => event.type === "tempHpTook" || event.type === "damaged");
    const isHit = action.type === "damage" || action.type === "lose";
    const amount = isHit && (typeof action.amount === "number" ? action.amount : hit?.amount);
    return amount || [];
  });
}

/** On the page that wrote the entries. */
export function followUp(actor: Actor, news: Played[], { quiet }: { quiet: boolean }): void {
  keepUp(actor, { news });
  for (const played of news.filter(hasCard)) {
    attempt(() => announce(actor, played, () => saveIfGoingOn(actor, played)));
    if (played.fate || played.refersTo) continue;
    for (const amount of quiet ? [] : hitsIn(played))
      attempt(() => system().afterHit?.(actor, amount));
    const now = standingOf(actor)?.status ?? status(played.after.character);
    const result: Result = { id: played.entry.id, status: now, events: eventsOf(played) };
    for (const action of publicActions(deedsOf(played))) {
      Hooks.callAll("staminaEngine.applied", actor, action, result);
    }
  }
}

const watched = new Map<Actor, Played[]>();
let timer: ReturnType<typeof setTimeout> | undefined;
let place = 0;

/** Runs on pages other than the writer's. One timer serves all entries, so a long fireball does not look like a writer who has left. */
export function standBy(actor: Actor, news: Played[]): void {
  if (!actor.isOwner || scratchOf(actor)) return;
  watched.set(actor, [...(watched.get(actor) ?? []), ...news]);
  place = Math.max(place, placeAmongOwners(actor));
  clearTimeout(timer);
  timer = setTimeout(takeOver, PATIENCE_MS * (1 + place));
}

function takeOver(): void {
  const posted = postedRows();
  for (const [actor, news] of watched) {
    const unfinished = news.filter(
      (played) => hasCard(played) && !posted.has(rowKey(actor, played.entry.id)),
    );
    keepUp(actor, { news: unfinished, embedded: news.length === 0 });
    for (const played of unfinished) {
      attempt(() => announce(actor, played, () => saveIfGoingOn(actor, played)));
      const { afterHit, finishHit = afterHit } = system();
      for (const amount of hitsIn(played)) attempt(() => finishHit?.(actor, amount));
    }
  }
  watched.clear();
  place = 0;
}
