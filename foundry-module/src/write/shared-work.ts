// Work that every client hears of, such as a turn, is done once. Its id comes from the event, so
// doing it twice comes to the same, and the owners take turns only to save the traffic.

import { placeAmongOwners } from "../foundry/actors.js";
import { attempt } from "../foundry/attempt.js";
import { asId } from "../foundry/id.js";
import { hasSeenEntry } from "../foundry/seen-entries.js";

/** How long each owner leaves it to those before it, whose pages may have frozen. */
const HEAD_START_MS = 2000;

/** Runs `work` on an owner's page, unless the entry with that id has been written by then. */
export function doOnce(actor: Actor, id: string, work: () => unknown): void {
  const place = placeAmongOwners(actor);
  const run = () => attempt(() => !hasSeenEntry(actor, asId(id)) && work());
  if (place === 0) run();
  else if (place > 0) setTimeout(run, place * HEAD_START_MS);
}
