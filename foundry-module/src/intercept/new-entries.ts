// Finds the entries that a saved update has brought.

import { logKey, logPath } from "../actor/find-log.js";
import { stateOf } from "../actor/state.js";
import { type Changes, isRecord, writtenAt } from "../foundry/changes.js";
import { writeOptions } from "../foundry/own-updates.js";
import { hasSeenEntry } from "../foundry/seen-entries.js";
import { entryKey } from "../log/encoding.js";
import type { PlayedEntry } from "../log/history.js";

/**
 * The entries in a saved update that this client has not seen. If two clients write the same entry,
 * only the first counts.
 */
export function newEntriesIn(actor: Actor, changes: Changes, options: object): PlayedEntry[] {
  const state = stateOf(actor);
  const entries = state && writtenAt(changes, `${logPath(logKey(actor, state.creature))}.entries`);
  if (!state || !isRecord(entries) || writeOptions(options)?.replaces) return [];
  // Only an entry that was made for this update has `left`. Any others are older, and were stored
  // along with it.
  return state.history.played.filter(
    ({ entry }) => entry.left && entryKey(entry) in entries && !hasSeenEntry(actor, entry.id),
  );
}
