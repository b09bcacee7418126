// How the WebAssembly looks at a caller's values; `../src/value.rs` is the other half.
// Nothing here may throw: an exception would unwind through Rust and leak its memory.

/** Stands for a value whose getter or proxy threw. No field accepts it. */
const UNREADABLE = Symbol();
const NONE = -1;
const MANY = 2 ** 31 - 1;
const LONGEST_NAME = 200;

let names: string[] = [];

export function nameFields(spaced: string): void {
  names = spaced.split(" ");
}

export function kindOf(value: unknown): number {
  if (typeof value === "number") return 4;
  if (typeof value === "boolean") return value ? 3 : 2;
  return value === undefined ? 0 : value === null ? 1 : 5;
}

export function numberOf(value: number): number {
  return value;
}

export function textOf(value: unknown, limit: number): string | undefined {
  // A character is at most two code units.
  return typeof value === "string" ? value.slice(0, 2 * limit) : undefined;
}

export function lengthOf(value: unknown): number {
  try {
    const isList = Array.isArray(value) || ArrayBuffer.isView(value);
    return isList ? Math.min((value as unknown[]).length ?? NONE, MANY) : NONE;
  } catch {
    return NONE;
  }
}

export function entryOf(list: unknown[], index: number): unknown {
  try {
    return list[index];
  } catch {
    return UNREADABLE;
  }
}

export function fieldCount(value: unknown): number {
  try {
    if (typeof value !== "object" || value === null) return NONE;
    if (Object.getPrototypeOf(value) === Object.prototype) return Object.keys(value).length;
    // A class instance may inherit fields, so each one has to be asked for.
    return Object.prototype.toString.call(value) === "[object Object]" ? MANY : NONE;
  } catch {
    return NONE;
  }
}

export function fieldOf(value: Record<string, unknown>, field: number): unknown {
  try {
    return value[names[field] as string];
  } catch {
    return UNREADABLE;
  }
}

export function unknownField(value: object, known: Uint8Array): string | undefined {
  try {
    const isUnknown = (key: string): boolean => !known.includes(names.indexOf(key));
    return Object.keys(value).find(isUnknown)?.slice(0, LONGEST_NAME);
  } catch {
    return "";
  }
}
