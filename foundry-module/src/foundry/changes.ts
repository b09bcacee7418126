/** The data of an update. Keys may be dotted paths until Foundry has expanded it. */
export type Changes = Record<string, unknown>;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const valueAt = (data: object, path: string): unknown =>
  foundry.utils.getProperty(data, path);

/** A value as it is stored, whatever effects and the rules have made of it since. */
export const storedValue = (document: Actor | Item, path: string): unknown =>
  valueAt(document._source, path);

/** Removes a value from expanded changes, with any objects that this leaves empty, and returns it. */
export function take(changes: Changes, path: string): unknown {
  const [key = "", ...rest] = path.split(".");
  const inner = changes[key];
  if (rest.length === 0) {
    delete changes[key];
    return inner;
  }
  if (!isRecord(inner)) return undefined;
  const value = take(inner, rest.join("."));
  if (Object.keys(inner).length === 0) delete changes[key];
  return value;
}

/** Updates a document by paths that depend on the game system, which no type can know. */
export function update(document: Actor | Item, changes: Changes, options: Changes = {}) {
  const writable = document as { update(changes: object, options: object): Promise<unknown> };
  return writable.update(changes, options);
}

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));
