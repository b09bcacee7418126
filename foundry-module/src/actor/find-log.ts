// Finds an actor's log: its own, its base actor's, one of format 1, or none.

import type { Sheet } from "stamina-engine/slim";
import type { Creature } from "../adapter/adapter.js";
import { ownHp, storedPath } from "../adapter/creature.js";
import { wasSwitched } from "../adapter/settings.js";
import { deltaOf } from "../foundry/actors.js";
import { valueAt, writtenAt } from "../foundry/changes.js";
import { FLAGS_PATH, idFrom } from "../foundry/id.js";
import { readLog, type StoredLog } from "../log/encoding.js";
import type { Log } from "../log/entry.js";
import { type Flags, VERSION } from "../log/flags.js";
import type { History } from "../log/history.js";
import { logOfLedgers } from "../log/migrations/format1.js";
import { migrateLog } from "../log/migrations/format2.js";
import { replay } from "../log/replay.js";

/** How the key of a token's log begins. */
export const TOKEN_KEY = /^token\d*/;

type Shape = Pick<Creature, "form">;

const suffixOf = ({ form }: Shape): string => (form ? `-${idFrom(form).slice(-6)}` : "");

/**
 * An unlinked token inherits its base actor's flags, so it keeps its log under another key. A base
 * actor that was copied from a token without the module has that key too, and then it is numbered.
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
  /** It is the base actor's, which an unlinked token follows until it has numbers of its own. */
  inherited: boolean;
}

/** Reading and folding go on from the last time, so a hit costs one entry and not the whole log. */
const lastRead = new WeakMap<Actor, FoundLog>();

/** Whether an unlinked token has a value of its own at a path. Any other actor has. */
export function isOwn(actor: Actor, path: string): boolean {
  const delta = deltaOf(actor);
  return !delta || writtenAt(delta, path) !== undefined;
}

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
