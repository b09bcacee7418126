// Brings a history up to date with values that were written to the system's fields without an
// entry, as happens while the module is disabled.

import { type Character, type Sheet, status } from "stamina-engine/slim";
import { idFrom } from "../foundry/id.js";
import type { StoredLog } from "./encoding.js";
import type { LogEntry, Step, SystemValues, TemporaryMaximum } from "./entry.js";
import { type History, nextEntry } from "./history.js";
import { raisedBy, surplusOver } from "./maximum.js";
import { extend } from "./replay.js";
import { has } from "./traits.js";

/** The values in the system's own fields now. */
export interface HeldValues extends SystemValues {
  /** Makes a new character from these values alone. */
  afresh(): Character;
  passing: TemporaryMaximum | undefined;
  /**
   * The log has been in use up to these values, so a difference is damage or healing. If not, the
   * character starts again.
   */
  watched: boolean;
}

/**
 * Adds an entry for whatever differs from the values that the module last `wrote`. The actor's next
 * write stores that entry.
 */
export function withOutsideWrites(
  history: History,
  wrote: StoredLog["wrote"],
  sheet: Sheet,
  held: HeldValues,
): History {
  // Overlapping updates can leave one's value beside the other's `wrote`, so a value that a recent
  // entry wrote is no outside write.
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
  // Hit points that are stored above the maximum stay there, unless the hit points were what
  // changed.
  const heldSheet = raisedBy(sheet, differs("hp") ? 0 : surplusOver(history.state, sheet));
  const entry = nextEntry(history, fields.start?.sheet ?? heldSheet, { ...fields, id, steps });
  return extend(history, entry);
}
