// A log as it is stored. Foundry merges an update key by key, so each entry and each checkpoint is
// one text under a key of its own: overlapping writes then add up, and none is ever half replaced.

import { type Changes, isRecord } from "../host/changes.js";
import { idFrom } from "../host/id.js";
import { type Checkpoint, type Entry, inOrder, type Log, type Numbers } from "./entry.js";
import { check } from "./flags.js";

export interface StoredLog {
  log: Log;
  /** The values that the module last gave the system to store. */
  wrote: Partial<Numbers> & {
    /** The hit points are on the scale of a raised maximum. */
    raised?: boolean;
  };
  /** The keys of all stored checkpoints, of which all but the latest can go. */
  checkpoints: string[];
  /** House rules by their key. They are stored apart, or each checkpoint would repeat them. */
  rules: Record<string, string>;
  /** What each text was read as, so that it is read once. */
  parsed: Map<string, Entry | Checkpoint>;
}

export const entryKey = ({ seq, id }: Entry): string => `${seq}_${id}`;

/** A deleted key can linger as something other than text. */
function textsIn(value: unknown = {}): [string, string][] {
  check(isRecord(value));
  return Object.entries(value).filter(
    (pair): pair is [string, string] => typeof pair[1] === "string",
  );
}

function parse(text: string, rules: Record<string, string>): Record<string, unknown> {
  let value: unknown;
  try {
    value = JSON.parse(text, (key, inner) =>
      key === "houseRules" ? JSON.parse(rules[inner] ?? "") : inner,
    );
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

/** The core checks the actions, sheets and characters themselves. */
export function readEntry(key: string, text: string, rules: Record<string, string> = {}): Entry {
  const [, seq, id] = /^(\d+)_(\w+)$/.exec(key) ?? [];
  const fields = parse(text, rules);
  const { steps = [], sheet = {}, start, used, owes } = fields;
  check(id && isRecord(sheet) && (start === undefined || isCharacter(start)));
  check(
    listOf(
      steps,
      ({ action, to, rolls = [] }) =>
        (isRecord(action) && Array.isArray(rolls)) || Number.isInteger(to),
    ),
  );
  check(areChanges(used) && areChanges(owes));
  return { ...fields, id, seq: Number(seq) };
}

function readCheckpoint(key: string, text: string, rules: Record<string, string>): Checkpoint {
  const { last, state } = parse(text, rules);
  check(
    isRecord(last) && Number.isInteger(last.seq) && isRecord(state) && isCharacter(state.character),
  );
  return { count: Number(key), last, state } as unknown as Checkpoint;
}

export function readLog(stored: unknown, earlier?: StoredLog): StoredLog {
  check(isRecord(stored));
  const { wrote = {} } = stored;
  check(isRecord(wrote));
  const rules = Object.fromEntries(textsIn(stored.rules));
  const parsed: StoredLog["parsed"] = new Map();
  const once = <T extends Entry | Checkpoint>(
    [key, text]: [string, string],
    read: (key: string, text: string, rules: Record<string, string>) => T,
  ) => {
    const value = (earlier?.parsed.get(key + text) as T | undefined) ?? read(key, text, rules);
    parsed.set(key + text, value);
    return value;
  };

  const checkpoints = textsIn(stored.checkpoints).sort(([a], [b]) => Number(b) - Number(a));
  check(checkpoints[0]);
  const checkpoint = once(checkpoints[0], readCheckpoint);
  const entries = textsIn(stored.entries).map((pair) => once(pair, readEntry));
  const log = { checkpoint, entries: entries.sort(inOrder) };
  return { log, wrote, checkpoints: checkpoints.map(([key]) => key), rules, parsed };
}

/** The changes, below the log's own path, that add entries and a checkpoint. */
export function additions(
  entries: Entry[],
  checkpoint: Checkpoint | undefined,
  stored?: StoredLog,
): Changes {
  const changes: Changes = {};
  const textOf = (value: object) =>
    JSON.stringify(value, (key, inner) => {
      if (key !== "houseRules") return inner;
      const rules = JSON.stringify(inner);
      const name = idFrom(rules).slice(-8);
      if (!stored?.rules[name]) changes[`rules.${name}`] = rules;
      return name;
    });
  for (const entry of entries) {
    changes[`entries.${entryKey(entry)}`] = textOf({ ...entry, id: undefined, seq: undefined });
  }
  if (checkpoint)
    changes[`checkpoints.${checkpoint.count}`] = textOf({ ...checkpoint, count: undefined });
  return changes;
}
