// The spell slots, hit dice, rations and other counts that change along with an entry.

import { system } from "../adapter/adapter.js";
import { type Changes, clamp, isRecord, storedValue, update, valueAt } from "../foundry/changes.js";
import { FLAGS_PATH } from "../foundry/id.js";
import { writeOwn } from "../foundry/own-updates.js";
import { drainOf, type LogEntry, type ResourceChange } from "../log/entry.js";
import type { History } from "../log/history.js";
import { logKey, logPath } from "./find-log.js";
import { stateOf } from "./state.js";

/**
 * A flag on an item that lists the entries whose changes it has had, so that no client makes one
 * twice.
 */
const PAID_PATH = `${FLAGS_PATH}.paid`;

/**
 * How far an update moves each number and boolean in a document's system data, other than hit
 * points.
 */
export function changesTo(document: Actor | Item, data: Changes, prefix = ""): ResourceChange[] {
  const item = document.documentName === "Item" && document.id ? { item: document.id } : undefined;
  const { hp, offset, temp } = system().paths;
  return Object.entries(data).flatMap(([key, value]) => {
    const path = prefix + key;
    if (isRecord(value)) return changesTo(document, value, `${path}.`);
    const counts = typeof value === "number" || typeof value === "boolean";
    if (!counts || !path.startsWith("system.") || (!item && [hp, offset, temp].includes(path)))
      return [];
    const from = Number(storedValue(document, path) ?? value);
    const by = Number(value) - from;
    return by ? [{ ...item, path, by, ...(Math.min(from, from + by) < 0 && { from }) }] : [];
  });
}

export const reversed = (changes: ResourceChange[]): ResourceChange[] =>
  changes.map((change) => ({ ...change, by: -change.by }));

/**
 * The update that applies changes to one document, within each count's limits. A missing path is
 * skipped.
 */
export function movedValues(document: Actor | Item, changes: ResourceChange[]): Changes {
  const values: Changes = {};
  for (const { path, by, from } of changes) {
    const now = values[path] ?? storedValue(document, path);
    if (now === undefined) continue;
    const [low, high] = limitsOf(document, path, from);
    const moved = clamp(Number(now) + by, Math.min(low, Number(now)), Math.max(high, Number(now)));
    values[path] = typeof now === "boolean" ? moved > 0 : moved;
  }
  return values;
}

/**
 * The range that a count must stay in. What was spent or regained since a change was recorded could
 * otherwise take it below 0 or above its maximum.
 */
function limitsOf(
  document: Actor | Item,
  path: string,
  from: number | undefined,
): [number, number] {
  // A count that was or became negative, as a drained maximum does, goes no further than where it
  // began.
  if (from !== undefined) return [Math.min(from, 0), Math.max(from, 0)];
  // The `max` of an item's quantity is how many come in a bundle, and a stack may hold more.
  const max =
    /(?<!quantity)\.(value|spent)$/.test(path) &&
    Number(valueAt(document, path.replace(/\w+$/, "max")));
  return [0, max || Number.POSITIVE_INFINITY];
}

/**
 * The changes of the drains that overlapped with an entry's own. A drain writes the maximum as its
 * writer saw it, which wipes those out, so they must be applied again.
 */
export function overlappedDrains(
  { played }: History,
  { id, saw, steps }: LogEntry,
): ResourceChange[] {
  if (saw === undefined || !drainOf(steps)) return [];
  const unseen = played.filter(
    ({ entry, skipped }) => !skipped && entry.id !== id && entry.seq > saw && drainOf(entry.steps),
  );
  return unseen
    .flatMap(({ entry }) => entry.used ?? [])
    .map((change) => ({ ...change, from: Number.NEGATIVE_INFINITY }));
}

/**
 * Makes the changes to the actor's items that entries ask for in `owes`, unless they have been
 * made.
 */
export async function applyItemChanges(actor: Actor, { played }: History): Promise<void> {
  const state = stateOf(actor);
  // The log lists the finished entries too, since an item can be made anew under its id without its
  // flags.
  const settledPath = state?.stored && `${logPath(logKey(actor, state.creature))}.settled`;
  const owing = played
    .filter(({ entry, skipped }) => entry.owes && (!skipped || skipped === "undone"))
    .map(({ entry }) => entry);
  const open = notAmong(owing, settledPath && valueAt(actor, settledPath));
  if (open.length === 0) return;

  for (const id of new Set(open.flatMap(({ owes = [] }) => owes.map(({ item }) => item)))) {
    const item = actor.items.get(id ?? "");
    if (!item) continue;
    const changesBy = ({ owes = [] }: LogEntry) => owes.filter((change) => change.item === id);
    const changes = notAmong(open, valueAt(item, PAID_PATH)).flatMap(changesBy);
    if (changes.length === 0) continue;
    const paid = owing.filter((entry) => changesBy(entry).length > 0).map((entry) => entry.id);
    await update(item, { ...movedValues(item, changes), [PAID_PATH]: paid });
  }
  if (settledPath) await writeOwn(actor, { [settledPath]: owing.map((entry) => entry.id) });
}

const notAmong = (entries: LogEntry[], ids: unknown): LogEntry[] =>
  entries.filter(({ id }) => !(Array.isArray(ids) && ids.includes(id)));
