import type { Change } from "../actor/ledger.js";
import { type Changes, storedValue, update } from "../foundry/changes.js";

/** How the numbers and switches in an update, with dotted keys or not, differ from those stored. */
export function changesTo(document: Actor | Item, data: Changes, prefix = ""): Change[] {
  const item = document.documentName === "Item" && document.id ? { item: document.id } : {};
  return Object.entries(data).flatMap(([key, value]) => {
    const path = prefix + key;
    if (value?.constructor === Object) return changesTo(document, value as Changes, `${path}.`);
    const counts = typeof value === "number" || typeof value === "boolean";
    if (!counts || !path.startsWith("system.")) return [];
    const by = Number(value) - Number(storedValue(document, path) ?? value);
    return by ? [{ ...item, path, by }] : [];
  });
}

/** Makes changes, or with `direction` -1 reverses them. What is gone is skipped. */
export async function moveResources(actor: Actor, changes: Change[], direction: 1 | -1) {
  const updates = new Map<Actor | Item, Changes>();
  for (const { item, path, by } of changes) {
    const document = item ? actor.items.get(item) : actor;
    const now = document && storedValue(document, path);
    if (!document || now === undefined) continue;
    const moved = Number(now) + direction * by;
    const value = typeof now === "boolean" ? moved > 0 : moved;
    updates.set(document, { ...updates.get(document), [path]: value });
  }
  for (const [document, data] of updates) await update(document, data);
}
