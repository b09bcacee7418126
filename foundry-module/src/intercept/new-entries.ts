// What an update that has just landed has brought.

import { logKey, logPath } from "../actor/find-log.js";
import { stateOf } from "../actor/state.js";
import { type Changes, isRecord, writtenAt } from "../foundry/changes.js";
import { writeOptions } from "../foundry/own-updates.js";
import { hasSeenEntry } from "../foundry/seen-entries.js";
import { entryKey } from "../log/encoding.js";
import type { PlayedEntry } from "../log/history.js";

/** The entries that are new to this page. Of two pages that write the same one, only the first brings news. */
export function newEntriesIn(actor: Actor, changes: Changes, options: object): PlayedEntry[] {
  const state = stateOf(actor);
  const entries = state && writtenAt(changes, `${logPath(logKey(actor, state.creature))}.entries`);
  if (!state || !isRecord(entries) || writeOptions(options)?.replaces) return [];
  // Only an entry that was made for this update has numbers. The others are older, and came along.
  return state.history.played.filter(
    ({ entry }) => entry.left && entryKey(entry) in entries && !hasSeenEntry(actor, entry.id),
  );
}
