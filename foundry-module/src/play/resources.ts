import type { Change } from "../actor/ledger.js";
import { type Changes, update, valueAt } from "../foundry/changes.js";

/** How the numbers and switches in an update, with dotted keys or not, differ from a document's. */
export function changesTo(document: Actor | Item, data: Changes, prefix = ""): Change[] {
  const item = document.documentName === "Item" && document.id ? { item: document.id } : {};
  return Object.entries(data).flatMap(([key, value]) => {
    const path = prefix + key;
    if (value?.constructor === Object) return changesTo(document, value as Changes, `${path}.`);
    const counts = typeof value === "number" || typeof value === "boolean";
    if (!counts || !path.startsWith("system.")) return [];
    const by = Number(value) - Number(valueAt(document, path) ?? value);
    return by ? [{ ...item, path, by }] : [];
  });
}

/** Makes changes, or with `direction` -1 reverses them. An item that is gone is skipped. */
export async function moveResources(actor: Actor, changes: Change[], direction: 1 | -1) {
  const updates = new Map<Actor | Item, Changes>();
  for (const { item, path, by } of changes) {
    const document = item ? actor.items.get(item) : actor;
    if (!document) continue;
    const now = valueAt(document, path);
    const moved = Number(now) + direction * by;
    const value = typeof now === "boolean" ? moved > 0 : moved;
    updates.set(document, { ...updates.get(document), [path]: value });
  }
  for (const [document, data] of updates) await update(document, data);
}
