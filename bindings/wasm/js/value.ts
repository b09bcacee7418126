// How the WebAssembly looks at a caller's values; `../src/value.rs` is the other half.
// Nothing here may throw: an exception would unwind through Rust and leak its memory.

// Each call across the boundary costs more than the rules do, so most values cross as one number.
// A whole number is itself. Anything else is one of these codes, or a known word, plus a half.
const UNDEFINED = 0.5;
const NULL = 1.5;
const FALSE = 2.5;
const TRUE = 3.5;
const FRACTION = 4.5;
/** The value itself is waiting in `held`. */
const HELD = 5.5;
const FIRST_WORD = 6.5;

/** Stands for a value whose getter or proxy threw. No field accepts it. */
const UNREADABLE = Symbol();
const NONE = -1;
const MANY = 2 ** 31 - 1;
const LONGEST_NAME = 200;

let fields: string[] = [];
let words = new Map<string, number>();
let held: unknown;

export function learn(fieldNames: string, knownWords: string): void {
  fields = fieldNames.split(" ");
  words = new Map(knownWords.split(" ").map((word, index) => [word, FIRST_WORD + index]));
}

export function codeOf(value: unknown): number {
  if (typeof value === "number") return Number.isInteger(value) ? value : FRACTION;
  if (typeof value === "boolean") return value ? TRUE : FALSE;
  if (value === undefined) return UNDEFINED;
  if (value === null) return NULL;
  const word = typeof value === "string" && words.get(value);
  if (word) return word;
  held = value;
  return HELD;
}

export function takeHeld(): unknown {
  const value = held;
  held = undefined;
  return value;
}

export function entryOf(value: Record<PropertyKey, unknown>, key: number | string): number {
  try {
    return codeOf(value[key]);
  } catch {
    return codeOf(UNREADABLE);
  }
}

export function fieldOf(value: Record<string, unknown>, field: number): number {
  return entryOf(value, fields[field] as string);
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

export function fieldCount(value: unknown): number {
  try {
    if (typeof value !== "object" || value === null) return NONE;
    const plain = Object.getPrototypeOf(value) === Object.prototype;
    if (plain) return Object.getOwnPropertyNames(value).length;
    // A class instance may inherit fields, so each one has to be asked for.
    return Object.prototype.toString.call(value) === "[object Object]" ? MANY : NONE;
  } catch {
    return NONE;
  }
}

export function unknownField(value: object, known: Uint8Array): string | undefined {
  try {
    const isUnknown = (key: string): boolean => !known.includes(fields.indexOf(key));
    return Object.keys(value).find(isUnknown)?.slice(0, LONGEST_NAME);
  } catch {
    return "";
  }
}
