// The first look at each update of an actor, on the client that sends it.

import { noteWriteWhileOff } from "../actor/lapse.js";
import { stateOf } from "../actor/state.js";
import { system } from "../adapter/adapter.js";
import { storedPath } from "../adapter/creature.js";
import {
  type Changes,
  drop,
  isRecord,
  merged,
  put,
  storedValue,
  writtenAt,
} from "../foundry/changes.js";
import { FLAGS_PATH, ID } from "../foundry/id.js";
import { TAB, type WriteOptions, writeOptions } from "../foundry/own-updates.js";
import { MARK_PATH } from "../write/record.js";
import { dropLogs, markIfNoHit, pendingEntry } from "./pending-entry.js";
import { reconcile } from "./reconcile.js";
import { keepDead } from "./stay-dead.js";
import { adoptTokenLogs } from "./token-copies.js";
import { readNumber } from "./written-number.js";

/**
 * Makes sure that an update which changes hit points carries an entry for that. It runs in
 * `_preUpdate`, before the system and other modules see the update.
 */
export function reviewUpdate(actor: Actor, changes: Changes, options: Changes): void {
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
  if (ours.own || pendingEntry(actor, state, changes)) reconcile(actor, changes, options);
  else {
    // An update that writes back a copy of the whole actor holds a log that is out of date.
    const isCopy = writtenAt(changes, `${FLAGS_PATH}.logs`) !== undefined;
    dropLogs(changes);
    readNumber(actor, state, changes, {
      kind,
      isCopy,
      mark: typeof mark === "string" ? JSON.parse(mark) : undefined,
    });
    markIfNoHit(actor, state, changes, options);
  }
  if (before) completeReplacedObjects(actor, changes, before);
}

/**
 * Restores what the review left out of an update with `recursive: false`. Such an update replaces
 * each object that it names, so a missing key would be lost.
 */
function completeReplacedObjects(actor: Actor, changes: Changes, before: Changes): void {
  const { max } = system().paths;
  for (const path of [storedPath(), max]) {
    const dropped =
      path && writtenAt(before, path) !== undefined && writtenAt(changes, path) === undefined;
    if (dropped) put(changes, { [path]: storedValue(actor, path) });
  }
  if (!isRecord(changes.flags)) return;
  changes.flags = merged(actor._source.flags, changes.flags);
}
