// A log as it is stored. Foundry merges an update key by key, so each entry and each checkpoint is
// one text under a key of its own: overlapping writes then add up, and none is ever half replaced.

import { type Changes, isRecord } from "../foundry/changes.js";
import { idFrom } from "../foundry/id.js";
import {
  type Checkpoint,
  inOrder,
  type Log,
  type LogEntry,
  type LogState,
  type Position,
  type SystemValues,
} from "./entry.js";
import { check, VERSION } from "./flags.js";

/** Sheets that nothing names any more are deleted once there are more than this. */
const MOST_SHEETS = 8;

/** Texts by their keys. */
type Texts = Record<string, string>;

export interface StoredLog {
  /** Logs of format 2 do not say which they are. One actor can hold logs of both. */
  format: number;
  log: Log;
  /** The values that the module last gave the system to store. */
  wrote: Partial<SystemValues> & {
    /** The hit points are on the scale of a raised maximum. */
    raised?: boolean;
    /** When the rules began to leave the actor alone, in seconds by the server's clock. */
    off?: number;
    /** The rules have killed it, and it has been given the system's dead status. */
    dead?: boolean;
  };
  /** The keys of all stored checkpoints, of which all but the latest can go. */
  checkpoints: string[];
  /** Entries and checkpoints name their sheet by its key here, so that each is sent once. */
  sheets: Texts;
  /** What each text was read as, so that it is read once. */
  parsed: Map<string, LogEntry | Checkpoint>;
}

export const entryKey = ({ seq, id }: Position): string => `${seq}_${id}`;

function positionOf(key: unknown): Position {
  const [, seq, id = ""] = /^(\d+)_(\w*)$/.exec(String(key)) ?? [];
  check(seq);
  return { seq: Number(seq), id };
}

/** A deleted key can linger as something other than text. */
function textsIn(value: unknown = {}): [string, string][] {
  check(isRecord(value));
  return Object.entries(value).filter(
    (pair): pair is [string, string] => typeof pair[1] === "string",
  );
}

function parse(text: string, sheets: Texts): Record<string, unknown> {
  // An old sheet may be deleted just as another client names it again. The newest is then the nearest.
  const sheetAt = (key: string) => JSON.parse(sheets[key] ?? Object.values(sheets).at(-1) ?? "");
  let value: unknown;
  try {
    value = JSON.parse(text, (key, inner) => (key === "sheet" ? sheetAt(inner) : inner));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
  check(isRecord(value));
  return value;
}

export const listOf = (value: unknown, test: (item: Record<string, unknown>) => unknown): boolean =>
  Array.isArray(value) && value.every((item) => isRecord(item) && test(item));

export const isCharacter = (value: unknown): boolean => isRecord(value) && isRecord(value.sheet);

export const areChanges = (value: unknown = []): boolean =>
  listOf(value, ({ item = "", path, by }) => {
    return typeof item === "string" && /^system\./.test(String(path)) && Number.isFinite(by);
  });

const isMove = ({ action, to, rolls = [] }: Record<string, unknown>): boolean =>
  (isRecord(action) && Array.isArray(rolls)) || Number.isInteger(to);

/** The core checks the actions, sheets and characters themselves. */
export function readEntry(key: string, text: string, sheets: Texts): LogEntry {
  const fields = parse(text, sheets);
  const { steps = [], sheet = {}, start, used, owes, from = 0, march = {} } = fields;
  check(isRecord(sheet) && isRecord(march) && (start === undefined || isCharacter(start)));
  check(listOf(steps, isMove) && Number.isInteger(from) && areChanges(used) && areChanges(owes));
  return { ...fields, ...positionOf(key) };
}

function readCheckpoint(key: string, text: string, sheets: Texts): Checkpoint {
  const { last, state } = parse(text, sheets);
  check(isRecord(state) && isCharacter(state.character));
  return { count: Number(key), last: positionOf(last), state: state as unknown as LogState };
}

export function readLog(stored: unknown, earlier?: StoredLog): StoredLog {
  check(isRecord(stored));
  const { wrote = {}, format = 2 } = stored;
  check(isRecord(wrote) && (format === 2 || format === VERSION));
  const sheets = Object.fromEntries(textsIn(stored.sheets));
  const parsed: StoredLog["parsed"] = new Map();
  function once<T extends LogEntry | Checkpoint>(
    [key, text]: [string, string],
    read: (key: string, text: string, sheets: Texts) => T,
  ): T {
    const value = (earlier?.parsed.get(key + text) as T | undefined) ?? read(key, text, sheets);
    parsed.set(key + text, value);
    return value;
  }

  const checkpoints = textsIn(stored.checkpoints).sort(([a], [b]) => Number(b) - Number(a));
  check(checkpoints[0]);
  const checkpoint = once(checkpoints[0], readCheckpoint);
  const entries = textsIn(stored.entries).map((pair) => once(pair, readEntry));
  const log = { checkpoint, entries: entries.sort(inOrder) };
  return { format, log, wrote, checkpoints: checkpoints.map(([key]) => key), sheets, parsed };
}

/** The letter keeps it from being read as a number, which would lose the order of the keys. */
const sheetKey = (sheet: unknown): string => `s${idFrom(JSON.stringify(sheet)).slice(-8)}`;

/** What turns a stored log into another, by paths below its own. */
export function difference(stored: StoredLog | undefined, { checkpoint, entries }: Log) {
  const added: Changes = stored?.format === VERSION ? {} : { format: VERSION };
  const textOf = (value: object) =>
    JSON.stringify(value, (name, inner) => {
      if (name !== "sheet" || !inner) return inner;
      const key = sheetKey(inner);
      if (!stored?.sheets[key]) added[`sheets.${key}`] = JSON.stringify(inner);
      return key;
    });

  const [old, kept] = [new Set(stored?.log.entries), new Set(entries)];
  for (const entry of entries.filter((entry) => !old.has(entry))) {
    added[`entries.${entryKey(entry)}`] = textOf({ ...entry, id: undefined, seq: undefined });
  }
  if (checkpoint === stored?.log.checkpoint) return { added, deleted: [] };

  const { count, last, state } = checkpoint;
  added[`checkpoints.${count}`] = textOf({ last: entryKey(last), state });
  const deleted = [
    ...[...old].filter((entry) => !kept.has(entry)).map((entry) => `entries.${entryKey(entry)}`),
    ...(stored?.checkpoints ?? []).map((key) => `checkpoints.${key}`),
  ];
  const keys = Object.keys(stored?.sheets ?? {});
  if (keys.length <= MOST_SHEETS) return { added, deleted };
  const named = [
    state.character.sheet,
    (state.unconverted ?? state.character).sheet,
    ...entries.flatMap(({ sheet, start }) => [sheet ?? [], start?.sheet ?? []].flat()),
  ];
  const needed = new Set(named.map(sheetKey));
  const unused = keys.filter((key) => !needed.has(key)).slice(0, 3);
  return { added, deleted: [...deleted, ...unused.map((key) => `sheets.${key}`)] };
}
