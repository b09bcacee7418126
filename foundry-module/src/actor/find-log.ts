// Finds an actor's log in its flags, and replays it. An unlinked token may use its base actor's.

import type { Sheet } from "stamina-engine/slim";
import type { Creature } from "../adapter/adapter.js";
import { ownHp, storedPath } from "../adapter/creature.js";
import { wasSwitched } from "../adapter/settings.js";
import { deltaOf } from "../foundry/actors.js";
import { valueAt, writtenAt } from "../foundry/changes.js";
import { FLAGS_PATH, idFrom } from "../foundry/id.js";
import { readLog, type StoredLog } from "../log/encoding.js";
import type { Log, LogEntry } from "../log/entry.js";
import { type Flags, VERSION } from "../log/flags.js";
import type { History } from "../log/history.js";
import { logOfLedgers } from "../log/migrations/format1.js";
import { migrateLog } from "../log/migrations/format2.js";
import { replay } from "../log/replay.js";

/** Matches the start of the key of an unlinked token's log. */
export const TOKEN_KEY = /^token\d*/;

type Shape = Pick<Creature, "form">;

const suffixOf = ({ form }: Shape): string => (form ? `-${idFrom(form).slice(-6)}` : "");

/**
 * The key under `logs` for an actor's present shape. An unlinked token inherits its base actor's
 * flags, so it uses `token` and not `actor`. If the base actor has that key too, because it was
 * copied from a token without the module, the token's is numbered.
 */
export function logKey(actor: Actor, shape: Shape): string {
  const suffix = suffixOf(shape);
  if (!actor.isToken) return `actor${suffix}`;
  const taken = Object.keys(Object(valueAt(actor, `${FLAGS_PATH}.logs`)))
    .filter((key) => TOKEN_KEY.test(key) && key.replace(TOKEN_KEY, "") === suffix)
    .sort();
  const own = taken.findLast((key) => isOwn(actor, logPath(key)));
  return own ?? `token${taken.length > 0 ? taken.length + 1 : ""}${suffix}`;
}

export const logPath = (key: string): string => `${FLAGS_PATH}.logs.${key}`;

export interface FoundLog {
  stored: StoredLog;
  history: History;
  /**
   * The log is the base actor's, which an unlinked token follows until it has hit points of its
   * own.
   */
  inherited: boolean;
}

/**
 * What `findLog` last found for each actor. It goes on from there, so a hit costs one entry and not
 * the whole log.
 */
const lastRead = new WeakMap<Actor, FoundLog>();

/**
 * Whether an actor stores a value itself. It is false only where an unlinked token inherits the
 * value.
 */
export function isOwn(actor: Actor, path: string): boolean {
  const delta = deltaOf(actor);
  return !delta || writtenAt(delta, path) !== undefined;
}

/**
 * The stored log that applies to an actor, and its history. A log of format 2 is migrated in
 * memory.
 */
export function findLog(
  actor: Actor,
  creature: Shape,
  { logs, ledgers }: Flags,
): FoundLog | undefined {
  const key = logKey(actor, creature);
  const inherited = actor.isToken && !(logs[key] && isOwn(actor, logPath(key)));
  const ownLedgers = ledgers.length > 0 && isOwn(actor, `${FLAGS_PATH}.ledgers`);
  if (inherited && (ownLedgers || isOwn(actor, storedPath()))) return undefined;
  const raw = logs[inherited ? `actor${suffixOf(creature)}` : key];
  if (!raw) return undefined;
  const earlier = lastRead.get(actor);
  const stored = readLog(raw, earlier?.stored);
  const found = { stored, history: historyOf(stored, earlier), inherited };
  lastRead.set(actor, found);
  return found;
}

function historyOf({ format, log }: StoredLog, earlier: FoundLog | undefined): History {
  if (format === VERSION) return replay(log, earlier?.history);
  const { checkpoint, entries } = earlier?.stored.log ?? {};
  const unchanged = checkpoint === log.checkpoint && entries?.length === log.entries.length;
  return earlier && unchanged ? earlier.history : replay(migrateLog(log));
}

/** The log that format 1's flags stand for, if they hold one that still counts. */
export function migratedLog(
  actor: Actor,
  creature: Creature,
  flags: Flags,
  sheet: Partial<Sheet>,
): Log | undefined {
  if (!isOwn(actor, `${FLAGS_PATH}.ledgers`) && isOwn(actor, storedPath())) return undefined;
  const held = { form: creature.form, hp: ownHp(creature), temp: creature.temp };
  return logOfLedgers(flags.ledgers, held, sheet, wasSwitched(creature.monster));
}

/** The entries in an actor's history that its next write has yet to store. */
export function unstoredEntries({
  history,
  stored,
}: {
  history: History;
  stored: StoredLog | undefined;
}): LogEntry[] {
  const known = new Set(stored?.log.entries);
  return history.log.entries.filter((entry) => !known.has(entry));
}
