// Reads the logs of format 2. Their entries are those of today, but its fold moved stamina with the
// maximum, counted healing and a raised maximum once, and took a hit back by itself. Today's fold plays
// them, and entries are added wherever it does not come to the number that was written at the time.

import { type Sheet, updateSheet } from "stamina-engine/slim";
import { idFrom } from "../../host/id.js";
import { type Entry, isDeed, type Log, type Move } from "../entry.js";
import { nextEntry } from "../found.js";
import { extend, fold, type History, lastHit } from "../history.js";
import { sameRules, underSheet } from "../maximum.js";
import { has, numberOf } from "../number.js";

const numberIn = ({ state }: Pick<History, "state">): number => numberOf(state.character).value;

const movesTo = (to: number): Move[] => [{ to, by: "hook" }];

/** A log of format 2 as one that today's fold plays to the same numbers. */
export function migrateLog({ checkpoint, entries }: Log): Log {
  const places = [checkpoint.last, ...entries].map(({ seq }) => seq);
  const overlaps = (index: number) =>
    places.indexOf(places[index] ?? 0) !== places.lastIndexOf(places[index] ?? 0);
  let history = fold({ checkpoint, entries: [] });
  for (const [index, entry] of entries.entries()) {
    // After an overlap the number that was written left out the other writer's action.
    const written = overlaps(index) || overlaps(index + 1) ? undefined : entry.left?.hp;
    const isFirstOfItsPlace = entry.seq > (places[index] ?? 0);
    const readings = readingsOf(history, entry, isFirstOfItsPlace, written);
    history = readings.find((one) => numberIn(one) === written) ?? (readings[0] as History);
  }
  return history.log;
}

/** The histories that an entry may have stood for, the likeliest first. */
function readingsOf(
  history: History,
  entry: Entry,
  hasRoomBefore: boolean,
  written: number | undefined,
): History[] {
  const plain = extend(history, entry);
  const [move, ...others] = entry.steps ?? [];
  const hit = move && !isDeed(move) && move.by === "code" && lastHit(history);
  if (hit && move.to === numberOf(hit.before.character).value) {
    const tempHp = entry.left?.temp;
    const steps: Move[] = [{ action: { type: "set", tempHp } }, ...others];
    // Without its numbers it is no news to the pages that see it stored again.
    const undo = { ...entry, undoes: hit.entry.id, steps, left: undefined, from: undefined };
    return [extend(history, undo), plain];
  }
  if (!hasRoomBefore || entry.start || entry.undoes) return [plain];

  const { seq, sheet, passing } = entry;
  const from = (to: number): History => {
    // The zeros put it before the entry that it shares a sequence number with.
    const id = idFrom(`before ${entry.id}`).slice(-8).padStart(16, "0");
    const before = { id, seq, sheet, passing, steps: movesTo(to), silent: true };
    return extend(extend(history, before), entry);
  };
  const met = numberIn({ state: plain.played.at(-1)?.before ?? history.state });
  const moved = followed(history, entry) ?? met;
  const short = written === undefined ? 0 : written - numberIn(plain);
  return [...(moved === met ? [] : [from(moved)]), plain, ...(short ? [from(met + short)] : [])];
}

/** The number that an entry met, if format 2 had moved stamina with the maximum on its sheet. */
function followed({ state }: History, { sheet, passing }: Entry): number | undefined {
  const isDrain = [state.passing, passing].some((one) => String(one) === "drained");
  if (!sheet || isDrain || !has(sheet).soaks || !sameRules(sheet, state.character.sheet))
    return undefined;
  return numberOf(updateSheet(state.character, sheet)).value;
}

/**
 * A migrated history, brought to the number that format 2 wrote last. That may have been for a sheet
 * which no entry holds, since a new maximum or new rules waited for the next action to be logged.
 */
export function withLastNumber(
  history: History,
  wrote: { hp: number; raised?: boolean | undefined },
  present: Sheet,
): History {
  const { state } = history;
  const logged = state.character.sheet;
  // Format 2 had no split, so a world that has one has chosen it since that number was written.
  const { ruleset, houseRules } = present.houseRules?.bodyPercent ? logged : present;
  const sheet = { ...logged, ...present, ruleset, houseRules };
  if (numberIn(history) === wrote.hp || Boolean(wrote.raised) !== has(sheet).soaks) return history;

  const isRight = numberIn({ state: underSheet(state, sheet, state.passing) }) === wrote.hp;
  const id = idFrom(`format 2 ${history.log.entries.at(-1)?.id}`);
  const fields = { id, silent: true, once: true, passing: state.passing };
  return extend(
    history,
    nextEntry(history, sheet, { ...fields, steps: isRight ? [] : movesTo(wrote.hp) }),
  );
}
