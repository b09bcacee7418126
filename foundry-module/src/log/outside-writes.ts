// Squares a log with the numbers that the system holds, which may have been written without it.

import { type Character, type Sheet, status } from "stamina-engine/slim";
import { idFrom } from "../foundry/id.js";
import type { StoredLog } from "./encoding.js";
import type { LogEntry, Step, SystemValues, TemporaryMaximum } from "./entry.js";
import { has } from "./hit-points.js";
import { raisedBy, sameSheet, surplusOver, underSheet, withCharacter } from "./maximum.js";
import { extend, type History } from "./replay.js";

/** What the system holds now. */
export interface Found extends SystemValues {
  /** The character that these numbers make, if it had no past. */
  afresh(): Character;
  passing: TemporaryMaximum | undefined;
  /** This client has watched the actor since its log last agreed with the system. */
  watched: boolean;
}

/** An entry to follow a history, with the sheet if that has changed. */
export function nextEntry(
  { state, log }: History,
  sheet: Sheet,
  { passing, ...fields }: Omit<LogEntry, "seq">,
  sent = 0,
): LogEntry {
  const seq = Math.max(sent, log.entries.at(-1)?.seq ?? 0, log.checkpoint.last.seq) + 1;
  const started = fields.start ? withCharacter(state, fields.start) : state;
  const { character } = underSheet(started, sheet, passing);
  const same = sameSheet(character, started.character) && passing === state.passing;
  return { ...fields, seq, ...(!same && { sheet: character.sheet, passing }) };
}

/** A history with an entry for whatever was written without one. The next write stores that entry. */
export function withOutsideWrites(
  history: History,
  wrote: StoredLog["wrote"],
  sheet: Sheet,
  found: Found,
): History {
  // Overlapping writes can leave a number of one beside the record of another.
  const differs = (name: keyof SystemValues) =>
    found[name] !== wrote[name] &&
    !(
      found.watched &&
      history.log.entries.slice(-8).some(({ left }) => left?.[name] === found[name])
    );

  const fields: Omit<LogEntry, "seq" | "id"> = { silent: true, once: true, passing: found.passing };
  const steps: Step[] = [];
  const now = status(history.state.character);
  if (differs("hp") && !found.watched) fields.start = found.afresh();
  else {
    if (differs("hp")) steps.push({ to: found.hp, by: "code" });
    if (differs("temp") && found.temp !== now.tempHp)
      steps.push({ action: { type: "set", tempHp: found.temp } });
  }
  const counted = found.surges !== undefined && has(sheet).surges;
  if (counted && (fields.start || now.ruleset !== sheet.ruleset || differs("surges"))) {
    steps.push({ action: { type: "set", surges: found.surges } });
  }
  if (!fields.start && steps.length === 0) return history;

  const last = history.log.entries.at(-1)?.id;
  const id = idFrom(`found ${last} ${found.hp} ${found.temp} ${found.surges}`);
  // Hit points that are stored above the maximum stay there, unless another number was found.
  const held = raisedBy(sheet, differs("hp") ? 0 : surplusOver(history.state, sheet));
  const entry = nextEntry(history, fields.start?.sheet ?? held, { ...fields, id, steps });
  return extend(history, entry);
}
