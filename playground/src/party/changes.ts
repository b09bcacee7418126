/** The keys whose values differ, a missing value being the same as null. */
export function changedKeys<T extends object>(before: T, after: T): (keyof T)[] {
  const keys = Object.keys({ ...before, ...after }) as (keyof T)[];
  return keys.filter((key) => (before[key] ?? null) !== (after[key] ?? null));
}

/** A three-way merge: copies `current`, and applies the differences from `before` to `after`. */
export function withChanges<T extends object>(current: T, before: T, after: T): T {
  const merged = { ...current };
  for (const key of changedKeys(before, after)) {
    if (after[key] == null) delete merged[key];
    else merged[key] = after[key];
  }
  return merged;
}
