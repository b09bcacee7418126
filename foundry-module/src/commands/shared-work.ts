// Work that every client hears of, such as a turn, is done once. Its id comes from the event, so
// doing it twice comes to the same, and the owners take turns only to save the traffic.

import { placeAmongOwners } from "../host/actors.js";
import { asId } from "../host/id.js";
import { attempt } from "../host/text.js";
import type { Played } from "../model/history.js";
import { rowKey } from "./messages.js";
import { standingOf } from "./standing.js";

/** How long each owner leaves it to those before it, whose pages may have frozen. */
const HEAD_START_MS = 2000;

/** The shared entries that this page has heard of, which outlasts the trimming of their log. */
const done = new Set<string>();

export function noteDone(actor: Actor, news: Played[]): void {
  for (const { entry } of news) if (entry.once && !entry.silent) done.add(rowKey(actor, entry.id));
}

export const isDone = (actor: Actor, id: string): boolean =>
  done.has(rowKey(actor, asId(id))) ||
  Boolean(standingOf(actor)?.history.log.entries.some((entry) => entry.id === asId(id)));

/** Runs `work` on an owner's page, unless the entry with that id has been written by then. */
export function share(actor: Actor, id: string, work: () => unknown): void {
  const place = placeAmongOwners(actor);
  const run = () => attempt(() => !isDone(actor, id) && work());
  if (place === 0) run();
  else if (place > 0) setTimeout(run, place * HEAD_START_MS);
}
