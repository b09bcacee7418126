// Plays log entries. Nothing here reads or writes an actor.

import {
  type Action,
  apply,
  type Character,
  diceFor,
  type Event,
  type Sheet,
  status,
  updateSheet,
} from "stamina-engine/slim";
import { withValues } from "../actor/joining.js";
import type { Entry, Ledger, Particulars, Step } from "../actor/ledger.js";
import { clamp } from "../foundry/changes.js";
import type { Negative } from "../systems/adapter.js";
import { climb, hpBelowZero, refuseSurgeBelowZero } from "./negative.js";

type Amount = { amount: number };

interface State {
  character: Character;
  temp: number;
  negative?: Negative | undefined;
}

/** What one step did. */
interface Working {
  action: Action;
  events: Event[];
  /** Damage that temporary hit points took before the rules saw it. */
  soaked: number;
  drain?: number | undefined;
  /** The system's hit points before and after, if either is negative. */
  belowZero?: { before: number; after: number };
}

export const withParticulars = (character: Character, sheet?: Particulars): Character =>
  sheet ? updateSheet(character, { ...character.sheet, ...sheet }) : character;

const withMaximum = (character: Character, hitPoints: number): Character =>
  updateSheet(character, { ...character.sheet, hitPoints });

/** A falling maximum takes only what no longer fits under it, or its hit would count twice. */
function drained(character: Character, drain: number): Character {
  const smaller = withMaximum(character, Math.max(1, character.sheet.hitPoints - drain));
  const [had, has] = [status(character), status(smaller)];
  const pool = had.ruleset === "buffer" ? "stamina" : "hp";
  const kept = Math.min(had[pool] ?? 0, smaller.sheet.hitPoints);
  return kept === has[pool] || had.condition === "dead"
    ? smaller
    : withValues(smaller, { [pool]: kept });
}

function actionOf(start: Character, { action, shift }: Step): Action {
  if (!shift) return action;
  const { stamina, maxStamina } = status(start);
  return { type: "set", stamina: clamp((stamina ?? 0) + shift, 0, maxStamina ?? 0) };
}

/** Gives a step to the core, which forgets its particulars again afterwards. */
export function applyStep(start: Character, step: Step) {
  const { rolls = [], sheet, drain } = step;
  const { character, events } = apply(withParticulars(start, sheet), actionOf(start, step), {
    rolls,
  });
  if (drain) return { character: drained(character, drain), events };
  if (!sheet) return { character, events };
  // A power takes the time that its own game gives it.
  const timeless = events.filter(({ type }) => type !== "timePassed");
  return { character: updateSheet(character, start.sheet), events: timeless };
}

function playStep({ character: start, temp, negative }: State, step: Step) {
  const [action, { skipTemp, drain }] = [actionOf(start, step), step];
  const soaked = action.type === "damage" && !skipTemp ? Math.min(temp, action.amount) : 0;
  refuseSurgeBelowZero(negative, action);
  const climbed = climb(negative, action);
  const kept = soaked + climbed;
  const rest = kept ? ({ ...action, amount: (action as Amount).amount - kept } as Action) : action;
  const { character, events } = applyStep(start, { ...step, action: rest });

  const state: State = { character, temp: temp - soaked };
  const working: Working = { action, events, soaked, drain };
  if (negative) {
    const { hp } = status(character);
    const below = hp > 0 ? 0 : hpBelowZero(negative, step, events);
    state.negative = { ...negative, hp: below };
    const [before, after] = [status(start).hp + negative.hp, hp + below];
    if (before !== after && Math.min(before, after) < 0) working.belowZero = { before, after };
  }
  return { state, working };
}

export function playEntry({ before, temp, negative, steps }: Entry) {
  let state: State = { character: before, temp, negative };
  const workings = steps.map((step) => {
    const played = playStep(state, step);
    state = played.state;
    return played.working;
  });
  return { state, workings, events: workings.flatMap(({ events }) => events) };
}

/**
 * The ledger as if one entry had never been, with `now` what the system holds now. Later entries
 * keep their dice, go if their roll is no longer due, and throw the core's error if they are refused.
 */
export function without(ledger: Ledger, removed: Entry, now: Omit<State, "character">) {
  const index = ledger.log.indexOf(removed);
  const log = ledger.log.slice(0, index);
  let state: State = { character: removed.before, temp: removed.temp, negative: removed.negative };
  let previous = removed;
  // The removed entry's drift did happen, so whatever comes next now accounts for it.
  let inherited = removed.drift;

  for (const entry of ledger.log.slice(index + 1)) {
    const start = carry(state, previous, entry, removed);
    const replayed = { ...entry, ...start, drift: entry.drift + inherited };
    const due = isDue(replayed);
    if (due) log.push(replayed);
    state = playEntry(due ? replayed : { ...replayed, steps: [] }).state;
    previous = entry;
    inherited = due ? 0 : replayed.drift;
  }

  const end = carry(
    state,
    previous,
    { ...now, before: ledger.character, drift: ledger.drift },
    removed,
  );
  const drift = ledger.drift + inherited;
  return {
    ledger: { ...ledger, character: end.before, drift, log },
    temp: end.temp,
    negative: end.negative,
  };
}

/** A save against collapse is not, once the hit that called for it is gone. */
const isDue = ({ before, steps }: Entry): boolean =>
  steps.some(({ action, rolls }) => !rolls || diceFor(before, action).length > 0);

/** A later sheet, with as much of an entry's drain given back as has not passed by itself. */
function undrained(sheet: Sheet, { before, steps }: Entry): Sheet {
  const drain = steps.reduce((sum, step) => sum + (step.drain ?? 0), 0);
  const back = clamp(before.sheet.hitPoints - sheet.hitPoints, 0, drain);
  return { ...sheet, hitPoints: sheet.hitPoints + back };
}

/** Repeats what happened outside the rules between two entries. */
function carry(
  state: State,
  previous: Entry,
  next: Pick<Entry, "before" | "temp" | "negative" | "drift">,
  removed: Entry,
) {
  const left = playEntry(previous).state;
  const sheet = undrained(next.before.sheet, removed);
  let before = updateSheet(state.character, sheet);
  const { hp, maxHp, surges, maxSurges } = status(before);
  if (next.drift !== 0) before = withValues(before, { hp: clamp(hp + next.drift, 0, maxHp) });
  const surgesOf = (character: Character) => status(character).surges ?? 0;
  const gained = surgesOf(next.before) - surgesOf(updateSheet(left.character, sheet));
  if (gained !== 0) {
    before = withValues(before, { surges: clamp((surges ?? 0) + gained, 0, maxSurges ?? 0) });
  }
  const temp = next.temp === left.temp ? state.temp : next.temp;
  const below = next.negative?.hp === left.negative?.hp ? state.negative : next.negative;
  const negative = next.negative && {
    ...next.negative,
    hp: status(before).hp > 0 ? 0 : (below?.hp ?? 0),
  };
  return { before, temp, ...(negative && { negative }) };
}

/** The damage that was left over from the hit that took a character to 0 hit points. */
export function overflowOf({ character, log }: Ledger): number {
  const fall = status(character).hp <= 0 && log.findLast(({ before }) => status(before).hp > 0);
  if (!fall) return 0;
  const { state, events } = playEntry(fall);
  const overkill = events.find((event) => event.type === "damaged")?.overkill ?? 0;
  return overkill + Math.max(0, -status(state.character).hp);
}
