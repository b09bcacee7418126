// How the WebAssembly looks at a caller's values; `../src/value.rs` is the other half.
// Nothing that it calls may throw: an exception would unwind through Rust and leak its memory.

// A call across the boundary costs more than the rules do, so each value crosses as one number.
// A whole number is itself. Anything else is a code that ends in a half: one of these, a known
// word, or, below zero, a place in `held`.
const UNDEFINED = 0.5;
const NULL = 1.5;
const FALSE = 2.5;
const TRUE = 3.5;
const FRACTION = 4.5;
const FIRST_WORD = 5.5;

/** Stands for a value whose getter or proxy threw. No field accepts it. */
const UNREADABLE = Symbol();
const NONE = -1;
const MANY = 2 ** 31 - 1;
const LONGEST_NAME = 200;

let fields: string[] = [];
let words = new Map<string, number>();
/** The objects and texts of the calls under way. A getter can start one inside another. */
const held: unknown[] = [];

export function learn(fieldNames: string, knownWords: string): void {
  fields = fieldNames.split(" ");
  words = new Map(knownWords.split(" ").map((word, index) => [word, FIRST_WORD + index]));
}

/** Calls one of the WebAssembly's functions with the codes of its arguments. */
export function call<T>(
  exported: (a: number, b: number, c: number) => T,
  a: unknown,
  b?: unknown,
  c?: unknown,
): T {
  const depth = held.length;
  try {
    return exported(codeOf(a), codeOf(b), codeOf(c));
  } finally {
    while (held.length > depth) held.pop();
  }
}

function codeOf(value: unknown): number {
  if (typeof value === "number") return Number.isInteger(value) ? value : FRACTION;
  if (typeof value === "boolean") return value ? TRUE : FALSE;
  if (value === undefined) return UNDEFINED;
  if (value === null) return NULL;
  return (typeof value === "string" && words.get(value)) || 0.5 - held.push(value);
}

export function entryOf(place: number, key: number | string): number {
  try {
    return codeOf((held[place] as Record<PropertyKey, unknown>)[key]);
  } catch {
    return codeOf(UNREADABLE);
  }
}

export function fieldOf(place: number, field: number): number {
  return entryOf(place, fields[field] as string);
}

export function textOf(place: number, limit: number): string | undefined {
  const value = held[place];
  // A character is at most two code units.
  return typeof value === "string" ? value.slice(0, 2 * limit) : undefined;
}

export function lengthOf(place: number): number {
  try {
    const value = held[place];
    const isList = Array.isArray(value) || ArrayBuffer.isView(value);
    return isList ? Math.min((value as unknown[]).length ?? NONE, MANY) : NONE;
  } catch {
    return NONE;
  }
}

export function fieldCount(place: number): number {
  try {
    const value = held[place];
    if (typeof value !== "object") return NONE;
    const plain = Object.getPrototypeOf(value) === Object.prototype;
    if (plain) return Object.getOwnPropertyNames(value).length;
    // A class instance may inherit fields, so each one has to be asked for.
    return Object.prototype.toString.call(value) === "[object Object]" ? MANY : NONE;
  } catch {
    return NONE;
  }
}

export function unknownField(place: number, known: Uint8Array): string | undefined {
  try {
    const isUnknown = (key: string): boolean => !known.includes(fields.indexOf(key));
    return Object.keys(held[place] as object)
      .find(isUnknown)
      ?.slice(0, LONGEST_NAME);
  } catch {
    return "";
  }
}

/** Writes where some dice have got to. It is false if they are frozen. */
export function advance(place: number, a: number, b: number, c: number, d: number): boolean {
  try {
    const state = held[place] as number[];
    state[0] = a;
    state[1] = b;
    state[2] = c;
    state[3] = d;
    return true;
  } catch {
    return false;
  }
}
