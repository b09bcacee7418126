// Every client receives events such as a new turn, but their work must be done once. Its entry's id
// comes from the event, so doing it twice is harmless, and the owners take turns only to save
// traffic.

import { placeAmongOwners } from "../foundry/actors.js";
import { attempt } from "../foundry/attempt.js";
import { asId } from "../foundry/id.js";
import { hasSeenEntry } from "../foundry/seen-entries.js";

/** How long each owner waits for the one before it, whose client may have frozen. */
const HEAD_START_MS = 2000;

/**
 * Runs `work` on each owner's client, each later than the one before. A client skips it if the
 * entry with that id has been saved by then.
 */
export function doOnce(actor: Actor, id: string, work: () => unknown): void {
  const place = placeAmongOwners(actor);
  const run = () => attempt(() => !hasSeenEntry(actor, asId(id)) && work());
  if (place === 0) run();
  else if (place > 0) setTimeout(run, place * HEAD_START_MS);
}
