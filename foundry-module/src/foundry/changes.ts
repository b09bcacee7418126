// Reads and edits the data of an update, whose keys may be dotted, nested or a mixture of the two.

export type Changes = Record<string, unknown>;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));

export const valueAt = (data: object, path: string): unknown =>
  foundry.utils.getProperty(data, path);

/**
 * A document's value as it is stored, before effects or the rules have altered it in prepared data.
 */
export const storedValue = (document: Actor | Item, path: string): unknown =>
  valueAt(document._source, path);

/** The object in an update that holds a path, and the key that it holds it under. */
function holderOf(changes: Changes, path: string): [Changes, string] | undefined {
  if (path in changes) return [changes, path];
  for (const [key, inner] of Object.entries(changes)) {
    const found = path.startsWith(`${key}.`) && isRecord(inner);
    const holder = found && holderOf(inner, path.slice(key.length + 1));
    if (holder) return holder;
  }
  return undefined;
}

/** What an update writes at a path. */
export function writtenAt(changes: Changes, path: string | undefined): unknown {
  const [holder, key = ""] = (path && holderOf(changes, path)) || [];
  return holder?.[key];
}

/**
 * What an update writes at a path, as a whole number. Forms send text, and a blank box is no
 * number.
 */
export function numberAt(changes: Changes, path: string | undefined): number | undefined {
  const value = writtenAt(changes, path);
  const number = value === "" || value === null ? Number.NaN : Number(value);
  return Number.isFinite(number) ? Math.round(number) : undefined;
}

/**
 * Sets values in an update. A path that is there already is replaced where it is. A new one is
 * dotted or nested as the update's other keys are.
 */
export function put(changes: Changes, values: Changes): void {
  const keys = Object.keys(changes);
  const nested = keys.length > 0 && !keys.some((key) => key.includes("."));
  for (const [path, value] of Object.entries(values)) {
    const [holder, key] = holderOf(changes, path) ?? [changes, path];
    if (nested && !(key in holder)) foundry.utils.setProperty(changes, path, value);
    else holder[key] = value;
  }
}

/** Removes all that an update writes at or below a path, and any objects that this leaves empty. */
export function drop(changes: Changes, path: string | undefined): void {
  if (!path) return;
  for (const [key, inner] of Object.entries(changes)) {
    if (key === path || key.startsWith(`${path}.`)) delete changes[key];
    else if (path.startsWith(`${key}.`) && isRecord(inner) && Object.keys(inner).length > 0) {
      drop(inner, path.slice(key.length + 1));
      if (Object.keys(inner).length === 0) delete changes[key];
    }
  }
}

/** The update data that deletes a key: `-=key` in Foundry v13, and an operator in v14. */
export function deletion(path: string): Changes {
  const { _del } = globalThis as { _del?: unknown };
  return game.release.generation < 14
    ? { [path.replace(/[^.]+$/, "-=$&")]: null }
    : { [path]: _del };
}

/** A copy of `data` with changes applied, deletions included. Foundry v14 renames that option. */
export function merged(data: object, changes: Changes): object {
  const deletes = game.release.generation < 14 ? "performDeletions" : "applyOperators";
  return foundry.utils.mergeObject(data, changes, { inplace: false, [deletes]: true });
}

/** Updates a document by paths that depend on the game system, which no type can know. */
export function update(
  document: Actor | Item | TokenDocument,
  changes: Changes,
  options: Changes = {},
) {
  const writable = document as { update(changes: object, options: object): Promise<unknown> };
  return writable.update(changes, options);
}
