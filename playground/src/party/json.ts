// Readers that validate JSON from a file or from storage. Each error message is a clause that names
// the cause.

import { InputError, type Key, t } from "stamina-ui/text";

/** The limit on a file's size, which is above that of the largest party with the longest log. */
const MOST_MEGABYTES = 20;

type Cause<K = Key> = K extends `table.file.${infer Name}` ? Name : never;
/** Checks a value, which is at `path` in the file. */
export type Reader<T> = (value: unknown, path: string) => T;

export function fail(cause: Cause, values?: Record<string, string | number>): never {
  throw new InputError(t(`table.file.${cause}`, values));
}

export async function textOfFile(file: Blob): Promise<string> {
  if (file.size > MOST_MEGABYTES * 1e6) fail("large", { most: MOST_MEGABYTES });
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    fail("encoding");
  }
}

export function parseJson(json: string): unknown {
  if (!json.trim()) fail("empty");
  try {
    return JSON.parse(json);
  } catch (error) {
    if (!/^\s*[{[]/.test(json)) fail("notJson");
    if (!/[}\]]\s*$/.test(json)) fail("cutShort");
    // Each browser words its error differently, but most give the line.
    const line = /line (\d+)/.exec(`${error}`)?.[1];
    return line ? fail("brokenAt", { line }) : fail("broken");
  }
}

/** What lies at a dotted path, if anything does. */
export const at = (value: unknown, path: string): unknown =>
  path.split(".").reduce((node, key) => (node as Record<string, unknown> | null)?.[key], value);

/** The values of a list, or of an object that is keyed by id. */
export const all = (value: unknown): unknown[] =>
  typeof value === "object" && value ? Object.values(value) : [];

export const text: Reader<string> = (value, path) =>
  typeof value === "string" ? value : fail("notText", { path });

export const flag: Reader<boolean> = (value, path) =>
  typeof value === "boolean" ? value : fail("notFlag", { path });

export const whole =
  ({ min, max }: { min: number; max: number }): Reader<number> =>
  (value, path) =>
    typeof value === "number" && Number.isInteger(value) && value >= min && value <= max
      ? value
      : fail("notWhole", { path, min, max });

export const positive = whole({ min: 1, max: Number.MAX_SAFE_INTEGER });

export const oneOf =
  <T extends string>(choices: readonly T[]): Reader<T> =>
  (value, path) =>
    choices.find((choice) => choice === value) ??
    fail("notChoice", { path, choices: choices.join(", ") });

export const optional =
  <T, Blank = undefined>(read: Reader<T>, blank?: Blank): Reader<T | Blank> =>
  (value, path) =>
    value == null ? (blank as Blank) : read(value, path);

export const list =
  <T>(item: Reader<T>, most: number): Reader<T[]> =>
  (value, path) => {
    if (!Array.isArray(value)) fail("notList", { path });
    if (value.length > most) fail("tooMany", { path, count: value.length, most });
    return value.map((each, index) => item(each, `${path}[${index}]`));
  };

/**
 * Reads an object, with a reader for each field. An unknown field is refused, since the next save
 * would drop it.
 */
export const object =
  <T>(readers: { [Name in keyof T]: Reader<T[Name]> }): Reader<T> =>
  (value, path) => {
    if (typeof value !== "object" || !value || Array.isArray(value)) fail("notObject", { path });
    const inside = (name: string) => (path ? `${path}.${name}` : name);
    const unknown = Object.keys(value).find((name) => !Object.hasOwn(readers, name));
    if (unknown !== undefined) fail("unknownField", { path: inside(unknown.slice(0, 40)) });
    const read = Object.entries<Reader<unknown>>(readers).map(([name, reader]) => [
      name,
      reader(at(value, name), inside(name)),
    ]);
    return Object.fromEntries(read.filter(([, field]) => field !== undefined));
  };

/** Reads an object whose `type` says which other fields it has. */
export const variant =
  <T extends { type: string }>(
    kinds: Record<T["type"], Record<string, Reader<unknown>>>,
  ): Reader<T> =>
  (value, path) => {
    const type = oneOf(Object.keys(kinds) as T["type"][]);
    return object({ type, ...kinds[type(at(value, "type"), `${path}.type`)] })(value, path) as T;
  };

/**
 * Reads a value by passing it to `check`, an engine function that throws if it is invalid. The
 * engine's own message is kept, as it names fields the way the file does.
 */
export const checkedBy =
  <T>(check: (value: T) => unknown): Reader<T> =>
  (value, path) => {
    try {
      check(value as T);
      return value as T;
    } catch (error) {
      fail("refused", { path, cause: (error as Error).message.replace(/\.$/, "") });
    }
  };
