// Reads a log from an actor's flags, and works out what to write there. Foundry merges an update
// key by key, so each entry and each checkpoint is one JSON text under a key of its own.
// Overlapping writes then add up, and no entry is ever half replaced.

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

/** Once a log stores more sheets than this, those that nothing refers to are deleted. */
const MOST_SHEETS = 8;

/** JSON texts by their keys. */
type Texts = Record<string, string>;

export interface StoredLog {
  /**
   * The log's format. One actor can hold logs of formats 2 and 3, and those of 2 do not store this.
   */
  format: number;
  log: Log;
  /**
   * The values that the module last wrote to the system's own fields, to notice if others change
   * them.
   */
  wrote: Partial<SystemValues> & {
    /** `hp` was written while the rules added to the system's maximum. */
    raised?: boolean;
    /**
     * When the rules began to leave the actor alone, in seconds by the server's clock. It is 0 or
     * missing while they apply, and 1 once hit points have been written without them.
     */
    off?: number;
    /** The rules have killed the actor, and it has been given the system's dead status. */
    dead?: boolean;
  };
  /**
   * The keys of all stored checkpoints. Only the latest is read, and the next trim deletes them
   * all.
   */
  checkpoints: string[];
  /** Entries and checkpoints name their sheet by its key here, so that each is sent once. */
  sheets: Texts;
  /**
   * The entries and checkpoints by their stored text, so that the next reading need not parse them
   * again.
   */
  parsed: Map<string, LogEntry | Checkpoint>;
}

export const entryKey = ({ seq, id }: Position): string => `${seq}_${id}`;

function positionOf(key: unknown): Position {
  const [, seq, id = ""] = /^(\d+)_(\w*)$/.exec(String(key)) ?? [];
  check(seq);
  return { seq: Number(seq), id };
}

/**
 * The pairs of a stored object whose values are text. A deleted key can linger as something else.
 */
function textsIn(value: unknown = {}): [string, string][] {
  check(isRecord(value));
  return Object.entries(value).filter(
    (pair): pair is [string, string] => typeof pair[1] === "string",
  );
}

function parse(text: string, sheets: Texts): Record<string, unknown> {
  // A sheet may be deleted just as another client refers to it again. The newest is then the best
  // guess.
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

/**
 * Parses one stored entry and checks its shape. The core checks its actions, sheet and character
 * later.
 */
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

/**
 * Parses a stored log, reusing what `earlier` parsed. Throws `UnreadableFlags` if it is damaged.
 */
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

/**
 * The key that a sheet is stored under. It starts with a letter, since JavaScript would reorder
 * keys that are numbers.
 */
const sheetKey = (sheet: unknown): string => `s${idFrom(JSON.stringify(sheet)).slice(-8)}`;

/**
 * The keys to add and to delete that turn a stored log into the given one, as paths below the log's
 * own.
 */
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
