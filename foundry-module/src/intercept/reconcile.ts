// Keeps an update's entry true when other code alters the update after the rules have been applied.

import { logKey, logPath } from "../actor/find-log.js";
import { stateOf } from "../actor/state.js";
import { system } from "../adapter/adapter.js";
import { originOf } from "../adapter/creature.js";
import { type Changes, numberAt, writtenAt } from "../foundry/changes.js";
import { writeOptions } from "../foundry/own-updates.js";
import type { Plan } from "../write/plan.js";
import { record } from "../write/record.js";
import { dropLogs, isPendingHit, markIfNoHit, pendingEntry } from "./pending-entry.js";
import { dropNumber, readNumber, writtenHp } from "./written-number.js";

/**
 * Compares an update's hit points with those that the module put there. If another module has
 * altered them, its values win, and the entry is made again to agree.
 */
export function reconcile(actor: Actor, changes: Changes, options: Changes): void {
  const state = stateOf(actor);
  if (!state || writeOptions(options)?.replaces) return;
  const { paths } = system();
  const wrote = (name: string) =>
    numberAt(changes, `${logPath(logKey(actor, state.creature))}.wrote.${name}`);
  if (wrote("hp") === undefined) {
    // The update has no entry, but a hook may have added hit points to it since it was reviewed.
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
    const entry = pendingEntry(actor, state, changes);
    const { id, steps = [], note, used, owes, undoes, quiet } = entry ?? {};
    // A hit's steps are dropped, since they may have killed. Any other action has still happened.
    const kept = entry && isPendingHit(entry, state) ? [] : steps;
    const plan: Plan = {
      id,
      steps: [...kept, { to, by: "hook" }],
      note,
      used,
      owes,
      undoes,
      quiet,
    };
    dropLogs(changes);
    record(actor, changes, plan, { asks: false });
    if (!pendingEntry(actor, state, changes)) dropNumber(changes);
  }
  markIfNoHit(actor, state, changes, options);
}
