// Looks over each update of an actor on the client that sends it, before and after other modules do.

import { logKey, logPath } from "../actor/find-log.js";
import { noteWriteWhileOff } from "../actor/lapse.js";
import { type Standing, standingOf } from "../actor/state.js";
import { system } from "../adapter/adapter.js";
import { originOf, storedPath } from "../adapter/creature.js";
import {
  type Changes,
  drop,
  isRecord,
  numberAt,
  put,
  storedValue,
  writtenAt,
} from "../foundry/changes.js";
import { FLAGS_PATH, ID } from "../foundry/id.js";
import { PAGE, type WriteOptions, writeOptions } from "../foundry/own-updates.js";
import { entryKey, readEntry } from "../log/encoding.js";
import { type Entry, inOrder, isDeed } from "../log/entry.js";
import type { Plan } from "../write/draft.js";
import { MARK_PATH, record } from "../write/record.js";
import { keepDead } from "./stay-dead.js";
import { adoptTokenLogs } from "./token-copies.js";
import { dropNumber, readNumber, writtenHp } from "./written-number.js";

const LOGS = [`${FLAGS_PATH}.logs`, `${FLAGS_PATH}.ledgers`];

/** Runs before the system and other modules see the update. */
export function review(actor: Actor, changes: Changes, options: Changes): void {
  const ours: WriteOptions = { ...writeOptions(options), page: PAGE };
  const standing = standingOf(actor);
  const mark = writtenAt(changes, MARK_PATH);
  drop(changes, MARK_PATH);
  const whole = options.recursive === false && "flags" in changes;
  if (whole && !actor.isToken) adoptTokenLogs(changes);
  if (!standing) {
    keepDead(actor, changes);
    if (!ours.own) noteWriteWhileOff(actor, changes);
    return;
  }
  options[ID] = ours;

  const kind = whole ? "replace" : system().classify?.(actor, changes, options);
  if (kind === "replace") {
    ours.replaces = true;
    return;
  }
  const before = options.recursive === false && foundry.utils.deepClone(changes);
  if (ours.own || newEntry(actor, standing, changes)) reconcile(actor, changes, options);
  else {
    // A copy of the actor that is written back holds a log that is out of date.
    const isCopy = writtenAt(changes, `${FLAGS_PATH}.logs`) !== undefined;
    for (const path of LOGS) drop(changes, path);
    readNumber(actor, standing, changes, {
      kind,
      isCopy,
      mark: typeof mark === "string" ? JSON.parse(mark) : undefined,
    });
    quieten(actor, standing, changes, options);
  }
  if (before) keepTheRest(actor, changes, before);
}

/** The entry that the rules have put into an update, and that is not stored yet. */
function newEntry(
  actor: Actor,
  { creature, stored }: Standing,
  changes: Changes,
): Entry | undefined {
  const path = logPath(logKey(actor, creature));
  const entries = writtenAt(changes, `${path}.entries`);
  const sheets = { ...stored?.sheets, ...Object(writtenAt(changes, `${path}.sheets`)) };
  const [key, text] =
    Object.entries(isRecord(entries) ? entries : {}).findLast(
      ([, text]) => typeof text === "string",
    ) ?? [];
  if (!key) return undefined;
  const entry = readEntry(key, text as string, sheets);
  if (!stored) return entry;
  const known = stored.log.entries.some((other) => entryKey(other) === key);
  return known || inOrder(entry, stored.log.checkpoint.last) <= 0 ? undefined : entry;
}

const hitBy = ({ steps = [], left }: Entry, { shown }: Standing): boolean =>
  steps.some((move) =>
    isDeed(move) ? move.action.type === "damage" : (left?.hp ?? move.to) < shown.value,
  );

/** Tells the system and other modules when a falling number is a cost or a cap, and no hit. */
function quieten(actor: Actor, standing: Standing, changes: Changes, options: Changes): void {
  const entry = newEntry(actor, standing, changes);
  const shrinks = !entry && (system().raises?.(actor, changes) ?? 0) < 0;
  // Temporary hit points that are written by themselves are the system's affair.
  if ((!entry || entry.silent) && !shrinks && !writeOptions(options)?.own) return;
  if (entry && !entry.quiet && hitBy(entry, standing)) return;
  put(options, system().notAHit ?? {});
}

/**
 * If the numbers in an update are no longer those that the rules put there, another module has
 * altered them. Its numbers win, and the entry is made to agree.
 */
export function reconcile(actor: Actor, changes: Changes, options: Changes): void {
  const standing = standingOf(actor);
  if (!standing || writeOptions(options)?.replaces) return;
  const { paths } = system();
  const wrote = (name: string) =>
    numberAt(changes, `${logPath(logKey(actor, standing.creature))}.wrote.${name}`);
  if (wrote("hp") === undefined) {
    // A hook may have added a number to an update that had none.
    if (writtenHp(standing, changes) !== undefined) readNumber(actor, standing, changes);
    quieten(actor, standing, changes, options);
    return;
  }

  const expected = Number(wrote("hp")) + originOf(standing.sheet.hitPoints);
  const to = writtenHp(standing, changes) ?? standing.shown.value;
  const tempHp =
    writtenAt(changes, paths.temp) === undefined
      ? standing.status.tempHp
      : (numberAt(changes, paths.temp) ?? 0);
  if (to !== expected || tempHp !== wrote("temp")) {
    const entry = newEntry(actor, standing, changes);
    const { id, steps = [], note, used, owes, undoes, quiet } = entry ?? {};
    // A hit is replaced, since it may have killed. Anything else has still happened.
    const kept = entry && hitBy(entry, standing) ? [] : steps;
    const plan: Plan = {
      id,
      steps: [...kept, { to, by: "hook" }],
      note,
      used,
      owes,
      undoes,
      quiet,
    };
    for (const path of LOGS) drop(changes, path);
    record(actor, changes, plan, { asks: false });
    if (!newEntry(actor, standing, changes)) dropNumber(changes);
  }
  quieten(actor, standing, changes, options);
}

/** An update that is not recursive replaces each object that it names, so these must be whole. */
function keepTheRest(actor: Actor, changes: Changes, before: Changes): void {
  const { max } = system().paths;
  for (const path of [storedPath(), max]) {
    const dropped =
      path && writtenAt(before, path) !== undefined && writtenAt(changes, path) === undefined;
    if (dropped) put(changes, { [path]: storedValue(actor, path) });
  }
  if (!isRecord(changes.flags)) return;
  const options = { inplace: false, performDeletions: true };
  changes.flags = foundry.utils.mergeObject(actor._source.flags, changes.flags, options);
}
