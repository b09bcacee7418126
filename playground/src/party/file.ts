// The stored form of a party, the same in the browser's storage and in an exported file.

import { type Character, status } from "stamina-engine/slim";
import { InputError } from "../../../ui/src/text.js";
import {
  type Entry,
  LONGEST_NAME,
  type Member,
  MOST_ENTRIES,
  MOST_MEMBERS,
  type Party,
  SAVE_BONUS,
  SPEED_LOST,
} from "./party.js";

const FORMAT = "stamina-party";
const VERSION = 1;
/** More than the largest party with the longest log comes to. */
const MOST_MEGABYTES = 20;
const POSITIVE = { min: 1, max: Number.MAX_SAFE_INTEGER };

export function writeParty({ members, log }: Party, indent?: number): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, members, log }, null, indent);
}

export async function readPartyFile(file: Blob): Promise<Party> {
  if (file.size > MOST_MEGABYTES * 1e6) fail(`it is larger than ${MOST_MEGABYTES} MB`);
  const bytes = await file.arrayBuffer();
  const decode = () => new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  return readParty(attempt(decode, () => "it is not UTF-8 text; save it again as UTF-8"));
}

/** Reads all of a party or throws. The message is a clause that names the cause. */
export function readParty(json: string): Party {
  if (!json.trim()) fail("it is empty");
  const parsed = attempt(
    () => JSON.parse(json),
    (cause) => `it is not valid JSON (${cause})`,
  );
  if (parsed?.format !== FORMAT) fail(`it is not a party, as it lacks "format": "${FORMAT}"`);
  const version = whole(parsed.version, "version", POSITIVE);
  if (version > VERSION) {
    fail(`a newer release saved it (format version ${version}; this one reads up to ${VERSION})`);
  }
  const party = fields(parsed, "the party", ["format", "version", "members", "log"]);
  const members = list(party.members, "members", MOST_MEMBERS, member);
  return {
    members: distinct(members, "members").sort((a, b) => a.id - b.id),
    log: list(party.log ?? [], "log", MOST_ENTRIES, entry),
  };
}

function member(value: unknown, path: string): Member {
  const given = fields(value, path, ["id", "name", "speedLost", "saveBonus", "character"]);
  const name = text(given.name, `${path}.name`).trim();
  if (!name || name.length > LONGEST_NAME) {
    fail(`${path}.name must have from 1 to ${LONGEST_NAME} characters`);
  }
  const character = given.character as Character;
  attempt(
    () => status(character),
    (cause) => `in ${name} (${path}), ${cause}`,
  );
  const speedLost = whole(given.speedLost ?? 0, `${path}.speedLost`, SPEED_LOST);
  const saveBonus = whole(given.saveBonus ?? 0, `${path}.saveBonus`, SAVE_BONUS);
  return { id: whole(given.id, `${path}.id`, POSITIVE), name, speedLost, saveBonus, character };
}

function entry(value: unknown, path: string): Entry {
  const known = ["who", "title", "lines", "everyone", "before"] as const;
  const { who, title, lines, everyone, before } = fields(value, path, known);
  if (everyone != null && typeof everyone !== "boolean")
    fail(`${path}.everyone must be true or false`);
  return {
    who: text(who, `${path}.who`),
    title: text(title, `${path}.title`),
    lines: list(lines, `${path}.lines`, 100, text),
    ...(everyone && { everyone }),
    before: distinct(list(before, `${path}.before`, MOST_MEMBERS, change), `${path}.before`),
  };
}

function change(value: unknown, path: string): Entry["before"][number] {
  const given = fields(value, path, ["id", "member"]);
  const id = whole(given.id, `${path}.id`, POSITIVE);
  const earlier = given.member == null ? null : member(given.member, `${path}.member`);
  if (earlier && earlier.id !== id) fail(`${path}.member.id must be ${id}`);
  return { id, member: earlier };
}

function fail(cause: string): never {
  throw new InputError(cause);
}

function attempt<T>(work: () => T, explain: (cause: string) => string): T {
  try {
    return work();
  } catch (error) {
    // Whoever mends a file needs its fields named as the file spells them.
    fail(explain((error as Error).message));
  }
}

/** An unknown field is refused, since the next save would drop it. */
function fields<Name extends string>(value: unknown, path: string, known: readonly Name[]) {
  if (typeof value !== "object" || !value || Array.isArray(value))
    fail(`${path} must be an object`);
  const unknown = Object.keys(value).find((name) => !known.includes(name as Name));
  if (unknown !== undefined) fail(`${path} has an unknown field "${unknown.slice(0, 40)}"`);
  return value as Record<Name, unknown>;
}

function list<T>(
  value: unknown,
  path: string,
  most: number,
  item: (value: unknown, path: string) => T,
) {
  if (!Array.isArray(value)) fail(`${path} must be a list`);
  if (value.length > most) fail(`${path} has ${value.length} entries, and the limit is ${most}`);
  return value.map((each, index) => item(each, `${path}[${index}]`));
}

function distinct<T extends { id: number }>(items: T[], path: string): T[] {
  const twice = items.find(({ id }, index) => items.findIndex((item) => item.id === id) < index);
  return twice ? fail(`${path} has the id ${twice.id} twice`) : items;
}

function text(value: unknown, path: string): string {
  return typeof value === "string" ? value : fail(`${path} must be text`);
}

function whole(value: unknown, path: string, { min, max }: typeof POSITIVE): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max)
    return value;
  fail(`${path} must be a whole number from ${min} to ${max}, without quotes`);
}
