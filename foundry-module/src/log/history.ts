// Folds a log into a character. Every client does this alike, so they all agree.

import { type Character, StaminaError } from "stamina-engine/slim";
import { clamp } from "../foundry/changes.js";
import {
  type Deed,
  drainOf,
  type Entry,
  inOrder,
  isDeed,
  type Log,
  type Move,
  type State,
} from "./entry.js";
import { isDead, numberOf } from "./hit-points.js";
import { raisedBy, reshapes, succeed, underSheet } from "./maximum.js";
import { playDeed, type Working } from "./play-action.js";
import { deedsFor, shifted } from "./written-hp.js";

/** How many of an actor's latest actions can be undone. */
export const UNDO_DEPTH = 20;

/**
 * Why an entry does not count:
 * - `undone`: a later entry took it back.
 * - `refused`: an overlapping action came first, and the rules then refuse it.
 * - `needless`: it has nothing to do, as with a save that is no longer due.
 * - `repeated`: another client wrote it too.
 */
export type Fate = "undone" | "refused" | "needless" | "repeated";

/** An entry, and what came of it. */
export interface Played {
  entry: Entry;
  /** The state that it met, under its own sheet. */
  before: State;
  after: State;
  workings: Working[];
  fate?: Fate;
  refusal?: StaminaError;
  /** The id of the entry that it takes back or repeats. */
  refersTo?: string;
  /** What an undo changed at the time, which stays true of it when older entries are undone too. */
  restored?: { from: Character; to: Character };
}

export interface History {
  log: Log;
  /** One for each of the log's entries. */
  played: Played[];
  state: State;
}

export const deedsOf = ({ workings }: Played): Deed[] => workings.map(({ deed }) => deed);

export const isHit = (played: Played): boolean =>
  deedsOf(played).some(({ action }) => action.type === "damage" || action.type === "lose");

/** Whether an entry after that sequence number has raised the dead. */
export const revivedSince = ({ played }: History, seq: number): boolean =>
  played.some(({ entry, before, after, fate }) => {
    const revives = () => entry.revives || (isDead(before.character) && !isDead(after.character));
    return entry.seq > seq && !fate && revives();
  });

/**
 * The latest actions that can be undone, oldest first. No undo reaches across a new start, or back to
 * an action under rules with other maximums than today's.
 */
export function undoable({ played }: Pick<History, "played">): Played[] {
  const present = played.at(-1)?.after.character.sheet;
  const isForeign = ({ before, workings }: Played) =>
    workings.length > 0 && present && reshapes(before.character.sheet, present);
  const since = Math.max(
    played.findLastIndex(({ entry, fate }) => entry.start && !fate),
    played.findLastIndex(isForeign) + 1,
  );
  const counts = ({ entry, fate, workings, refersTo }: Played) =>
    !entry.silent && !fate && !refersTo && workings.length > 0;
  return played.slice(since).filter(counts).slice(-UNDO_DEPTH);
}

/** The history of a log. It goes on from `earlier` if the log has only grown since then. */
export function fold(log: Log, earlier?: History): History {
  const { checkpoint, entries } = log;
  const grown =
    earlier?.log.checkpoint === checkpoint &&
    earlier.log.entries.every((entry, index) => entry === entries[index]);
  const start = grown
    ? earlier
    : { log: { checkpoint, entries: [] }, played: [], state: checkpoint.state };
  return entries.slice(start.played.length).reduce(extend, start);
}

/** A history with one more entry at its end. */
export function extend({ log, played, state }: History, entry: Entry): History {
  const all = playNext(played, state, entry, log);
  const after = all.at(-1)?.after ?? state;
  return { log: { ...log, entries: [...log.entries, entry] }, played: all, state: after };
}

function playNext(played: Played[], state: State, entry: Entry, { checkpoint }: Log): Played[] {
  // A shared entry that arrives this late comes from a client that was frozen, and another client has already written it.
  const late = entry.once && inOrder(entry, checkpoint.last) <= 0;
  if (late) return [...played, { ...idle(entry, state), fate: "repeated" }];
  if (played.some((other) => other.entry.id === entry.id && other.fate !== "repeated")) {
    return [...played, { ...idle(entry, state), fate: "repeated", refersTo: entry.id }];
  }
  const started = entry.start ? succeed(state, entry.start) : state;
  const before = entry.sheet ? underSheet(started, entry.sheet, entry.passing) : started;
  const target = entry.undoes && played.find((one) => one.entry.id === entry.undoes && !one.fate);
  if (!target) return [...played, play(entry, before, besideUnseen(played, entry, before))];

  const replayed = without(played, target, checkpoint.state);
  const earlier = follow(replayed.at(-1)?.after ?? state, before, target);
  const { after, workings } = play(entry, earlier, entry.steps ?? []);
  const restored = { from: before.character, to: after.character };
  return [...replayed, { entry, before, after, workings, refersTo: target.entry.id, restored }];
}

/** A written number replaces another that overlapped with it, but must not erase a hit or a cure. */
function besideUnseen(played: Played[], { steps = [], from, saw = 0 }: Entry, now: State): Move[] {
  if (from === undefined) return steps;
  const number = ({ character }: State) => numberOf(character).value;
  const replaced = played
    .filter(({ entry, fate }) => !fate && entry.seq > saw && entry.from !== undefined)
    .reduce((sum, { before, after }) => sum + number(after) - number(before), 0);
  const unseen = number(now) - replaced - from;
  return steps.map((move) => (isDeed(move) ? move : shifted(move, unseen)));
}

const idle = (entry: Entry, state: State): Played => ({
  entry,
  before: state,
  after: state,
  workings: [],
});

/** The last action, if it was a hit that did not kill and the number has not moved since. */
export function lastHit(history: History): Played | undefined {
  const [last, { character }] = [undoable(history).at(-1), history.state];
  if (!last || !isHit(last) || isDead(character)) return undefined;
  return numberOf(last.after.character).value === numberOf(character).value ? last : undefined;
}

function play(entry: Entry, before: State, moves: Move[]): Played {
  const workings: Working[] = [];
  let after = before;
  try {
    for (const move of moves) {
      for (const deed of isDeed(move) ? [move] : deedsFor(after.character, move)) {
        const result = playDeed(after, deed, `${entry.id} ${workings.length}`);
        if (deed.action.type === "collapseSave" && !result.working.deed.rolls && deed.rolls)
          continue;
        workings.push(result.working);
        after = result.after;
      }
    }
  } catch (refusal) {
    if (!(refusal instanceof StaminaError)) throw refusal;
    const asked = moves.filter(isDeed).map((deed) => ({ deed, events: [] }));
    return { ...idle(entry, before), workings: asked, fate: "refused", refusal };
  }
  const needless = moves.length > 0 && workings.length === 0;
  return { entry, before, after, workings, ...(needless && { fate: "needless" }) };
}

/** What was played, as if one entry had never been. Later entries keep their dice. */
function without(played: Played[], target: Played, first: State): Played[] {
  const index = played.indexOf(target);
  // It may have changed the maximum too, so the state is the one from before its sheet.
  const after = played[index - 1]?.after ?? first;
  const replayed: Played[] = [...played.slice(0, index), { ...target, after, fate: "undone" }];
  for (const later of played.slice(index + 1)) {
    const { after: state } = replayed.at(-1) as Played;
    // A drain or a level moves the maximum as it is played, so it starts from the sheet that it met.
    const moves = !later.fate && deedsOf(later).some(({ drain, grows }) => drain || grows);
    const before = follow(state, moves ? later.before : later.after, target);
    const counts = !later.fate && later.workings.length > 0;
    replayed.push(
      counts ? play(later.entry, before, deedsOf(later)) : { ...later, before, after: before },
    );
  }
  return replayed;
}

/** Follows a later sheet, with as much of an undone drain given back as has not passed by itself. */
function follow(state: State, { character: { sheet }, passing }: State, undone: Played): State {
  const drain = drainOf(deedsOf(undone));
  const back = clamp(undone.before.character.sheet.hitPoints - sheet.hitPoints, 0, drain);
  return underSheet(state, raisedBy(sheet, back), passing);
}
