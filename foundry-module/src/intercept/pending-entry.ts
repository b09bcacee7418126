// The entry that an update carries, while that update is still on its way out.

import type { ActorState } from "../actor/derive-state.js";
import { logKey, logPath } from "../actor/find-log.js";
import { system } from "../adapter/adapter.js";
import { type Changes, drop, isRecord, put, writtenAt } from "../foundry/changes.js";
import { FLAGS_PATH } from "../foundry/id.js";
import { writeOptions } from "../foundry/own-updates.js";
import { entryKey, readEntry } from "../log/encoding.js";
import { inOrder, isAction, type LogEntry } from "../log/entry.js";

/** The entry that the module has put into an update, if that entry is not stored yet. */
export function pendingEntry(
  actor: Actor,
  { creature, stored }: ActorState,
  changes: Changes,
): LogEntry | undefined {
  const path = logPath(logKey(actor, creature));
  const entries = writtenAt(changes, `${path}.entries`);
  const sheets = { ...stored?.sheets, ...Object(writtenAt(changes, `${path}.sheets`)) };
  const [key, text] =
    Object.entries(isRecord(entries) ? entries : {}).findLast(
      ([, text]) => typeof text === "string",
    ) ?? [];
  if (!key) return undefined;
  const entry = readEntry(key, text as string, sheets);
  if (!stored) return entry;
  const known = stored.log.entries.some((other) => entryKey(other) === key);
  return known || inOrder(entry, stored.log.checkpoint.last) <= 0 ? undefined : entry;
}

export const isPendingHit = ({ steps = [], left }: LogEntry, { shown }: ActorState): boolean =>
  steps.some((step) =>
    isAction(step) ? step.action.type === "damage" : (left?.hp ?? step.to) < shown.value,
  );

/**
 * Adds the adapter's `notAHit` options to an update whose hit points fall by a cost or a cap, so
 * that the system and other modules do not react as to a hit.
 */
export function markIfNoHit(
  actor: Actor,
  state: ActorState,
  changes: Changes,
  options: Changes,
): void {
  const entry = pendingEntry(actor, state, changes);
  const shrinks = !entry && (system().raises?.(actor, changes) ?? 0) < 0;
  // An update that only writes temporary hit points, say, is left for the system to judge.
  if ((!entry || entry.silent) && !shrinks && !writeOptions(options)?.own) return;
  if (entry && !entry.quiet && isPendingHit(entry, state)) return;
  put(options, system().notAHit ?? {});
}

/** Removes from an update all that it would write to the actor's logs. */
export function dropLogs(changes: Changes): void {
  for (const key of ["logs", "ledgers"]) drop(changes, `${FLAGS_PATH}.${key}`);
}
