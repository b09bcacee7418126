// Squares a log with the numbers that the system holds, which may have been written without it.

import { type Character, type Sheet, status } from "stamina-engine/slim";
import { idFrom } from "../foundry/id.js";
import type { StoredLog } from "./encoding.js";
import type { LogEntry, Step, SystemValues, TemporaryMaximum } from "./entry.js";
import { type History, nextEntry } from "./history.js";
import { raisedBy, surplusOver } from "./maximum.js";
import { extend } from "./replay.js";
import { has } from "./traits.js";

/** What the system holds now. */
export interface HeldValues extends SystemValues {
  /** The character that these numbers make, if it had no past. */
  afresh(): Character;
  passing: TemporaryMaximum | undefined;
  /** This client has watched the actor since its log last agreed with the system. */
  watched: boolean;
}

/** A history with an entry for whatever was written without one. The next write stores that entry. */
export function withOutsideWrites(
  history: History,
  wrote: StoredLog["wrote"],
  sheet: Sheet,
  held: HeldValues,
): History {
  // Overlapping writes can leave a number of one beside the record of another.
  const differs = (name: keyof SystemValues) =>
    held[name] !== wrote[name] &&
    !(
      held.watched && history.log.entries.slice(-8).some(({ left }) => left?.[name] === held[name])
    );

  const fields: Omit<LogEntry, "seq" | "id"> = { silent: true, once: true, passing: held.passing };
  const steps: Step[] = [];
  const now = status(history.state.character);
  if (differs("hp") && !held.watched) fields.start = held.afresh();
  else {
    if (differs("hp")) steps.push({ to: held.hp, by: "code" });
    if (differs("temp") && held.temp !== now.tempHp)
      steps.push({ action: { type: "set", tempHp: held.temp } });
  }
  const counted = held.surges !== undefined && has(sheet).surges;
  if (counted && (fields.start || now.ruleset !== sheet.ruleset || differs("surges"))) {
    steps.push({ action: { type: "set", surges: held.surges } });
  }
  if (!fields.start && steps.length === 0) return history;

  const last = history.log.entries.at(-1)?.id;
  const id = idFrom(`found ${last} ${held.hp} ${held.temp} ${held.surges}`);
  // Hit points that are stored above the maximum stay there, unless another number was found.
  const heldSheet = raisedBy(sheet, differs("hp") ? 0 : surplusOver(history.state, sheet));
  const entry = nextEntry(history, fields.start?.sheet ?? heldSheet, { ...fields, id, steps });
  return extend(history, entry);
}
