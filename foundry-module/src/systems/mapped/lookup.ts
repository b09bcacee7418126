// Follows one entry of a mapping on an actor, and says what is wrong if it leads to no number.

import { catalog } from "stamina-engine/slim";
import type { Toolkit } from "../../toolkit.js";
import { type Field, isHpField } from "./mapping.js";

/**
 * A number, or why there is none. `fault` is a function so that its text is built only when it is
 * shown, since actors are read very often.
 */
export type LookupResult =
  { value: number; fault?: never } | { value?: never; fault: () => string };

const KEYS_LISTED = 12;
const QUOTED_LENGTH = 60;
/** A speed as text, such as `30'`, `30 ft.` or `30', fly 60'`. The first one counts. */
const FEET = /^\s*(\d+)\s*(?:['’′/]|ft\b|feet\b)/i;
const SHEET_NAMES: Partial<Record<Field, string>> = { max: "hitPoints" };

export const isPath = (entry: string): boolean => /^(system|flags)\./.test(entry);
const quoted = (text: string): string => text.slice(0, QUOTED_LENGTH);
export const fault = (
  kit: Toolkit,
  key: string,
  values: Record<string, string> = {},
): LookupResult => ({
  fault: () => kit.t(`mapped.fault.${key}`, values),
});

/**
 * Normalises a mapping entry. It accepts a path as people copy it from a formula, a macro or a
 * token's bar settings.
 */
export function tidyEntry(typed: string): string {
  const text = typed
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .trim()
    .replace(/^["'`“‘]+|["'`”’;,]+$/g, "");
  if (!/^[@\p{L}_]/u.test(text) || /^d\s*\d+$/i.test(text)) return text;
  const path = text.replace(/\s*\??\.\s*/g, ".").replace(/^@?(actor\.)?(data\.)*/i, "");
  return isPath(path) ? path : `system.${path}`;
}

export function lookUp(kit: Toolkit, actor: Actor, field: Field, entry: string): LookupResult {
  const stored = isHpField(field);
  if (!isPath(entry)) return stored ? fault(kit, "notPath") : asNumber(kit, field, entry);
  const found = follow(actor, entry);
  if (found === undefined) return { fault: () => describeMissingKey(kit, actor, entry) };
  if (typeof found === "object" && found !== null) {
    return { fault: () => kit.t("mapped.fault.group", { path: entry, keys: listKeys(found) }) };
  }
  if (stored && crossesList(actor, entry)) return fault(kit, "inList");
  if (stored && field !== "max" && follow(actor._source, entry) === undefined) {
    return fault(kit, "derived", { path: entry });
  }
  if (found === null || found === "") return field === "temp" ? { value: 0 } : fault(kit, "empty");
  return asNumber(kit, field, found);
}

const follow = (data: object, path: string): unknown =>
  path
    .split(".")
    .reduce<unknown>((inner, key) => (holds(inner, key) ? inner[key] : undefined), data);

/**
 * Whether a path passes through an array. Such a path cannot be written, because Foundry would
 * replace the whole array with the one element in the update.
 */
function crossesList(actor: Actor, path: string): boolean {
  let inner: unknown = actor;
  return path.split(".").some((key) => {
    inner = holds(inner, key) ? inner[key] : undefined;
    return Array.isArray(inner);
  });
}

const holds = (value: unknown, key: string): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && key in value;

/**
 * Parses a field's value from actor data or from an input. A hit die may be a whole formula, such
 * as `3d8+1`.
 */
export function asNumber(kit: Toolkit, field: Field, value: unknown): LookupResult {
  if (field === "hitDie") {
    const text = String(value).normalize("NFKC").trim();
    const die = kit.asHitDie(Number(/^(?:\d*\s*d\s*)?(\d+)(?:\s*[+-]\s*\d+)?$/i.exec(text)?.[1]));
    const dice = catalog()
      .hitDice.map((faces) => `d${faces}`)
      .join(", ");
    return die ? { value: die } : fault(kit, "notDie", { text: quoted(text), dice });
  }
  try {
    const text = typeof value === "number" ? String(Math.floor(value)) : String(value);
    const feet = (field === "speed" || field === "fullSpeed") && FEET.exec(text)?.[1];
    return { value: kit.parseWhole(feet || text, rangeOf(field)) };
  } catch (error) {
    return { fault: () => kit.describeError(error) };
  }
}

let ranges: ReturnType<typeof catalog>["sheet"] | undefined;

function rangeOf(field: Field) {
  ranges ??= catalog().sheet;
  const range = ranges.find(({ name }) => name === (SHEET_NAMES[field] ?? field));
  return range ?? { min: field === "hp" || field === "saveBonus" ? -1e6 : 0, max: 1e6 };
}

function describeMissingKey(kit: Toolkit, actor: Actor, path: string): string {
  const keys = path.split(".");
  const upTo = (count: number) => keys.slice(0, count).join(".");
  const count = keys.findIndex((_, index) => follow(actor, upTo(index + 1)) === undefined);
  const [parent, key] = [upTo(count), quoted(keys[count] ?? "")];
  const listed = listKeys(kit.valueAt(actor, parent));
  return kit.t(`mapped.fault.${listed ? "missing" : "deadEnd"}`, { parent, key, keys: listed });
}

function listKeys(value: unknown): string {
  const keys = keysOf(value);
  return keys.slice(0, KEYS_LISTED).join(", ") + (keys.length > KEYS_LISTED ? ", …" : "");
}

/**
 * An object's public keys, with its class's getters, which some systems use for prepared numbers.
 */
function keysOf(value: unknown): string[] {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return [];
  const inherited = Object.getOwnPropertyDescriptors(Object.getPrototypeOf(value) ?? {});
  const getters = Object.keys(inherited).filter((key) => inherited[key]?.get);
  return [...Object.keys(value), ...getters].filter((key) => !key.startsWith("_"));
}

/** The paths of the numbers and dice that an actor stores, which the mapping form suggests. */
export function storedPaths(data: unknown, path = "system"): string[] {
  if (typeof data === "number" || /^\d*d?\d+$/.test(typeof data === "string" ? data : "")) {
    return [path];
  }
  return keysOf(data).flatMap((key) => storedPaths(follow(data as object, key), `${path}.${key}`));
}
