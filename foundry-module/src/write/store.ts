// Turns a history into the update that stores it: the log's new keys, and the system's own values.

import { type Sheet, type Status, status } from "stamina-engine/slim";
import type { ActorState } from "../actor/derive-state.js";
import { logKey, logPath } from "../actor/find-log.js";
import { system } from "../adapter/adapter.js";
import { originOf } from "../adapter/creature.js";
import { deletion } from "../foundry/changes.js";
import { difference } from "../log/encoding.js";
import type { SystemValues } from "../log/entry.js";
import { flagChanges, VERSION } from "../log/flags.js";
import { eventsOf, type History, type PlayedEntry, revivedSince } from "../log/history.js";
import { numberOf } from "../log/hit-points.js";
import { underSheet } from "../log/maximum.js";
import { ledgersBeside } from "../log/migrations/format1.js";
import { trimmed } from "../log/trim.js";

/**
 * The update that stores a history under the present sheet, with the log trimmed if that is due.
 * `played` is the entry that the update is for, if there is one.
 */
export function changesToStore(
  actor: Actor,
  state: Pick<ActorState, "creature" | "flags" | "stored" | "markedDead">,
  history: History,
  sheet: Sheet,
  played?: PlayedEntry,
) {
  const { character } = underSheet(history.state, sheet, state.creature.passing);
  const staysDead = state.markedDead && !(played && revivedSince(history, played.entry.seq - 1));
  const after: Status = { ...status(character), ...(staysDead && { condition: "dead" }) };
  const left: SystemValues = { hp: numberOf(character).value, temp: after.tempHp };
  if (state.creature.surges !== undefined && after.surges !== null) left.surges = after.surges;
  const events = played ? eventsOf(played) : [];
  const outcome = { hp: left.hp, max: sheet.hitPoints, temp: left.temp, status: after, events };
  const { changes, options = {} } = system().write(actor, outcome);

  const { stored, flags } = state;
  const path = logPath(logKey(actor, state.creature));
  const { checkpoint, entries } = trimmed(history);
  const withNumbers = entries.map((entry) =>
    entry === played?.entry ? { ...entry, left } : entry,
  );
  const { added, deleted } = difference(stored, { checkpoint, entries: withNumbers });
  const wrote = {
    ...left,
    hp: left.hp - originOf(sheet.hitPoints),
    raised: after.maxTotal !== sheet.hitPoints,
    ...(stored?.wrote.off && { off: 0 }),
  };
  // Each `wrote` value has its own key, so that Foundry's diff drops it exactly when it drops the
  // system's.
  for (const [key, value] of Object.entries(wrote)) changes[`${path}.wrote.${key}`] = value;
  for (const [key, value] of Object.entries(added)) changes[`${path}.${key}`] = value;
  for (const key of deleted) Object.assign(changes, deletion(`${path}.${key}`));
  if (stored?.format !== VERSION)
    Object.assign(
      changes,
      flagChanges({ ledgers: ledgersBeside(flags.ledgers, state.creature.form) }),
    );
  return { changes, options };
}
