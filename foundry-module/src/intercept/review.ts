// Looks over each update of an actor on the client that sends it, before and after other modules do.

import { logKey, logPath } from "../actor/find-log.js";
import { noteWriteWhileOff } from "../actor/lapse.js";
import { type ActorState, stateOf } from "../actor/state.js";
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
import { TAB, type WriteOptions, writeOptions } from "../foundry/own-updates.js";
import { entryKey, readEntry } from "../log/encoding.js";
import { inOrder, isAction, type LogEntry } from "../log/entry.js";
import type { Plan } from "../write/draft.js";
import { MARK_PATH, record } from "../write/record.js";
import { keepDead } from "./stay-dead.js";
import { adoptTokenLogs } from "./token-copies.js";
import { dropNumber, readNumber, writtenHp } from "./written-number.js";

const LOGS = [`${FLAGS_PATH}.logs`, `${FLAGS_PATH}.ledgers`];

/** Runs before the system and other modules see the update. */
export function review(actor: Actor, changes: Changes, options: Changes): void {
  const ours: WriteOptions = { ...writeOptions(options), page: TAB };
  const state = stateOf(actor);
  const mark = writtenAt(changes, MARK_PATH);
  drop(changes, MARK_PATH);
  const whole = options.recursive === false && "flags" in changes;
  if (whole && !actor.isToken) adoptTokenLogs(changes);
  if (!state) {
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
  if (ours.own || newEntry(actor, state, changes)) reconcile(actor, changes, options);
  else {
    // A copy of the actor that is written back holds a log that is out of date.
    const isCopy = writtenAt(changes, `${FLAGS_PATH}.logs`) !== undefined;
    for (const path of LOGS) drop(changes, path);
    readNumber(actor, state, changes, {
      kind,
      isCopy,
      mark: typeof mark === "string" ? JSON.parse(mark) : undefined,
    });
    markIfNoHit(actor, state, changes, options);
  }
  if (before) completeReplacedObjects(actor, changes, before);
}

/** The entry that the rules have put into an update, and that is not stored yet. */
function newEntry(
  actor: Actor,
  { creature, stored }: ActorState,
  changes: Changes,
): LogEntry | undefined {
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

const hitBy = ({ steps = [], left }: LogEntry, { shown }: ActorState): boolean =>
  steps.some((step) =>
    isAction(step) ? step.action.type === "damage" : (left?.hp ?? step.to) < shown.value,
  );

/** Tells the system and other modules when a falling number is a cost or a cap, and no hit. */
function markIfNoHit(actor: Actor, state: ActorState, changes: Changes, options: Changes): void {
  const entry = newEntry(actor, state, changes);
  const shrinks = !entry && (system().raises?.(actor, changes) ?? 0) < 0;
  // Temporary hit points that are written by themselves are the system's affair.
  if ((!entry || entry.silent) && !shrinks && !writeOptions(options)?.own) return;
  if (entry && !entry.quiet && hitBy(entry, state)) return;
  put(options, system().notAHit ?? {});
}

/**
 * If the numbers in an update are no longer those that the rules put there, another module has
 * altered them. Its numbers win, and the entry is made to agree.
 */
export function reconcile(actor: Actor, changes: Changes, options: Changes): void {
  const state = stateOf(actor);
  if (!state || writeOptions(options)?.replaces) return;
  const { paths } = system();
  const wrote = (name: string) =>
    numberAt(changes, `${logPath(logKey(actor, state.creature))}.wrote.${name}`);
  if (wrote("hp") === undefined) {
    // A hook may have added a number to an update that had none.
    if (writtenHp(state, changes) !== undefined) readNumber(actor, state, changes);
    markIfNoHit(actor, state, changes, options);
    return;
  }

  const expected = Number(wrote("hp")) + originOf(state.sheet.hitPoints);
  const to = writtenHp(state, changes) ?? state.shown.value;
  const tempHp =
    writtenAt(changes, paths.temp) === undefined
      ? state.status.tempHp
      : (numberAt(changes, paths.temp) ?? 0);
  if (to !== expected || tempHp !== wrote("temp")) {
    const entry = newEntry(actor, state, changes);
    const { id, steps = [], note, used, owes, undoes, quiet } = entry ?? {};
    // A hit is replaced, since it may have killed. Anything else has still happened.
    const kept = entry && hitBy(entry, state) ? [] : steps;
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
    if (!newEntry(actor, state, changes)) dropNumber(changes);
  }
  markIfNoHit(actor, state, changes, options);
}

/** An update that is not recursive replaces each object that it names, so these must be whole. */
function completeReplacedObjects(actor: Actor, changes: Changes, before: Changes): void {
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
