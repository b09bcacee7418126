// Plays a log's entries in order to get the character. Every client does this alike, so all agree.

import { StaminaError } from "stamina-engine/slim";
import { clamp } from "../foundry/changes.js";
import {
  drainOf,
  inOrder,
  isAction,
  type Log,
  type LogEntry,
  type LogState,
  type Step,
} from "./entry.js";
import { actionsOf, type History, type PlayedEntry } from "./history.js";
import { numberOf } from "./hit-points.js";
import { raisedBy, underSheet, withCharacter } from "./maximum.js";
import { type ActionResult, playAction } from "./play-action.js";
import { actionsFor, shifted } from "./written-hp.js";

/**
 * Plays a log from its checkpoint. If the log has only grown since `earlier`, only the new entries
 * are played.
 */
export function replay(log: Log, earlier?: History): History {
  const { checkpoint, entries } = log;
  const grown =
    earlier?.log.checkpoint === checkpoint &&
    earlier.log.entries.every((entry, index) => entry === entries[index]);
  const start = grown
    ? earlier
    : { log: { checkpoint, entries: [] }, played: [], state: checkpoint.state };
  return entries.slice(start.played.length).reduce(extend, start);
}

/** Plays one more entry at the end of a history. */
export function extend({ log, played, state }: History, entry: LogEntry): History {
  const all = playNext(played, state, entry, log);
  const after = all.at(-1)?.after ?? state;
  return { log: { ...log, entries: [...log.entries, entry] }, played: all, state: after };
}

function playNext(
  played: PlayedEntry[],
  state: LogState,
  entry: LogEntry,
  { checkpoint }: Log,
): PlayedEntry[] {
  // A `once` entry from before the checkpoint comes from a client that was frozen. Another client
  // has written it already.
  const late = entry.once && inOrder(entry, checkpoint.last) <= 0;
  if (late) return [...played, { ...unplayed(entry, state), skipped: "repeated" }];
  if (played.some((other) => other.entry.id === entry.id && other.skipped !== "repeated")) {
    return [...played, { ...unplayed(entry, state), skipped: "repeated", refersTo: entry.id }];
  }
  const started = entry.start ? withCharacter(state, entry.start) : state;
  const before = entry.sheet ? underSheet(started, entry.sheet, entry.passing) : started;
  const target =
    entry.undoes && played.find((one) => one.entry.id === entry.undoes && !one.skipped);
  if (!target) return [...played, play(entry, before, stepsAfterOverlap(played, entry, before))];

  const replayed = replayWithout(played, target, checkpoint.state);
  const earlier = underLaterSheet(replayed.at(-1)?.after ?? state, before, target);
  const { after, results } = play(entry, earlier, entry.steps ?? []);
  const restored = { from: before.character, to: after.character };
  return [...replayed, { entry, before, after, results, refersTo: target.entry.id, restored }];
}

/**
 * An entry's steps, with written hit points moved by the hits and cures that their writer had not
 * seen, so that those still count. Other written hit points that overlapped are simply replaced.
 */
function stepsAfterOverlap(
  played: PlayedEntry[],
  { steps = [], from, saw = 0 }: LogEntry,
  now: LogState,
): Step[] {
  if (from === undefined) return steps;
  const number = ({ character }: LogState) => numberOf(character).value;
  const replaced = played
    .filter(({ entry, skipped }) => !skipped && entry.seq > saw && entry.from !== undefined)
    .reduce((sum, { before, after }) => sum + number(after) - number(before), 0);
  const unseen = number(now) - replaced - from;
  return steps.map((step) => (isAction(step) ? step : shifted(step, unseen)));
}

const unplayed = (entry: LogEntry, state: LogState): PlayedEntry => ({
  entry,
  before: state,
  after: state,
  results: [],
});

/** Plays an entry's steps. If the rules refuse one of them, the whole entry is skipped. */
function play(entry: LogEntry, before: LogState, steps: Step[]): PlayedEntry {
  const results: ActionResult[] = [];
  let after = before;
  try {
    for (const step of steps) {
      for (const recorded of isAction(step) ? [step] : actionsFor(after.character, step)) {
        const next = playAction(after, recorded, `${entry.id} ${results.length}`);
        if (
          recorded.action.type === "collapseSave" &&
          !next.result.recorded.rolls &&
          recorded.rolls
        )
          continue;
        results.push(next.result);
        after = next.after;
      }
    }
  } catch (refusal) {
    if (!(refusal instanceof StaminaError)) throw refusal;
    const asked = steps.filter(isAction).map((recorded) => ({ recorded, events: [] }));
    return { ...unplayed(entry, before), results: asked, skipped: "refused", refusal };
  }
  const needless = steps.length > 0 && results.length === 0;
  return { entry, before, after, results, ...(needless && { skipped: "needless" }) };
}

/** Plays the entries again as if `target` had never been made. Later entries keep their dice. */
function replayWithout(played: PlayedEntry[], target: PlayedEntry, first: LogState): PlayedEntry[] {
  const index = played.indexOf(target);
  // The target may have changed the sheet too, so the replay starts from the entry before it.
  const after = played[index - 1]?.after ?? first;
  const replayed: PlayedEntry[] = [
    ...played.slice(0, index),
    { ...target, after, skipped: "undone" },
  ];
  for (const later of played.slice(index + 1)) {
    const { after: state } = replayed.at(-1) as PlayedEntry;
    // A drain or a level moves the maximum again as it is replayed, so it needs the sheet from
    // before it.
    const movesMaximum =
      !later.skipped && actionsOf(later).some(({ drain, grows }) => drain || grows);
    const before = underLaterSheet(state, movesMaximum ? later.before : later.after, target);
    const counts = !later.skipped && later.results.length > 0;
    replayed.push(
      counts ? play(later.entry, before, actionsOf(later)) : { ...later, before, after: before },
    );
  }
  return replayed;
}

/**
 * A state under the sheet of a later entry. If the undone entry was a drain, that sheet gets back
 * as much of its maximum as has not returned by itself.
 */
function underLaterSheet(
  state: LogState,
  { character: { sheet }, passing }: LogState,
  undone: PlayedEntry,
): LogState {
  const drain = drainOf(actionsOf(undone));
  const back = clamp(undone.before.character.sheet.hitPoints - sheet.hitPoints, 0, drain);
  return underSheet(state, raisedBy(sheet, back), passing);
}
