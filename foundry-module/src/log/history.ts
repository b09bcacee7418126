// A log that has been replayed, and the questions that are asked of it.

import type { Character, Event, Sheet, StaminaError } from "stamina-engine/slim";
import type { Log, LogEntry, LogState, RecordedAction } from "./entry.js";
import { isDead, numberOf } from "./hit-points.js";
import { changesMaximums, sameSheet, underSheet, withCharacter } from "./maximum.js";
import type { ActionResult } from "./play-action.js";

/** How many of an actor's latest actions can be undone. */
export const UNDO_DEPTH = 20;

/**
 * Why a replay skips an entry:
 * - `undone`: a later entry took it back.
 * - `refused`: an overlapping action came first, and the rules then refuse this one.
 * - `needless`: it has nothing to do, as with a save that is no longer due.
 * - `repeated`: another client wrote it too.
 */
export type SkipReason = "undone" | "refused" | "needless" | "repeated";

/** An entry, and what came of it in a replay. */
export interface PlayedEntry {
  entry: LogEntry;
  /** The state before the entry's steps, with the entry's sheet already applied. */
  before: LogState;
  after: LogState;
  results: ActionResult[];
  skipped?: SkipReason;
  refusal?: StaminaError;
  /** The id of the entry that this one takes back or repeats. */
  refersTo?: string;
  /**
   * For an undo, what it changed when it was made. Its card keeps this if older entries are undone
   * later.
   */
  restored?: { from: Character; to: Character };
}

export interface History {
  log: Log;
  /** One for each of the log's entries. */
  played: PlayedEntry[];
  state: LogState;
}

export const actionsOf = ({ results }: PlayedEntry): RecordedAction[] =>
  results.map(({ recorded }) => recorded);

export const isHit = (played: PlayedEntry): boolean =>
  actionsOf(played).some(({ action }) => action.type === "damage" || action.type === "lose");

/** Whether an entry with a later sequence number than `seq` has raised the dead. */
export const revivedSince = ({ played }: History, seq: number): boolean =>
  played.some(({ entry, before, after, skipped }) => {
    const revives = () => entry.revives || (isDead(before.character) && !isDead(after.character));
    return entry.seq > seq && !skipped && revives();
  });

/**
 * The latest entries that can be undone, oldest first. Undo does not reach past an entry with a
 * `start`, or to one that was made under rules with other maximums than today's.
 */
export function undoable({ played }: Pick<History, "played">): PlayedEntry[] {
  const present = played.at(-1)?.after.character.sheet;
  const isForeign = ({ before, results }: PlayedEntry) =>
    results.length > 0 && present && changesMaximums(before.character.sheet, present);
  const since = Math.max(
    played.findLastIndex(({ entry, skipped }) => entry.start && !skipped),
    played.findLastIndex(isForeign) + 1,
  );
  const counts = ({ entry, skipped, results, refersTo }: PlayedEntry) =>
    !entry.silent && !skipped && !refersTo && results.length > 0;
  return played.slice(since).filter(counts).slice(-UNDO_DEPTH);
}

/**
 * The latest entry that can be undone, if it was a hit that did not kill and the total has not
 * moved since.
 */
export function lastHit(history: History): PlayedEntry | undefined {
  const [last, { character }] = [undoable(history).at(-1), history.state];
  if (!last || !isHit(last) || isDead(character)) return undefined;
  return numberOf(last.after.character).value === numberOf(character).value ? last : undefined;
}

export const eventsOf = ({ results }: PlayedEntry): Event[] =>
  results.flatMap(({ events }) => events);

/** The sequence number of the latest entry, or 0 if the log holds none. */
export const lastSeq = ({ log }: History): number => log.entries.at(-1)?.seq ?? 0;

/**
 * Makes the entry that follows a history: it adds `seq`, and the sheet if that has changed. `sent`
 * is the highest `seq` that this client has sent and may not have got back yet.
 */
export function nextEntry(
  history: History,
  sheet: Sheet,
  { passing, ...fields }: Omit<LogEntry, "seq">,
  sent = 0,
): LogEntry {
  const { state, log } = history;
  const seq = Math.max(sent, lastSeq(history), log.checkpoint.last.seq) + 1;
  const started = fields.start ? withCharacter(state, fields.start) : state;
  const { character } = underSheet(started, sheet, passing);
  const same = sameSheet(character, started.character) && passing === state.passing;
  return { ...fields, seq, ...(!same && { sheet: character.sheet, passing }) };
}
