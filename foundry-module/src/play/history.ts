// Plays log entries. Nothing here touches Foundry.

import {
  type Action,
  apply,
  type Character,
  type Event,
  status,
  updateSheet,
} from "stamina-engine/slim";
import { withValues } from "../actor/joining.js";
import type { Entry, Ledger, Step } from "../actor/ledger.js";
import { clamp } from "../foundry/changes.js";

interface State {
  character: Character;
  temp: number;
}

/** What one step did. */
interface Working {
  action: Action;
  events: Event[];
  /** Damage that temporary hit points took before the rules saw it. */
  soaked: number;
}

function playStep(state: State, step: Step): { state: State; working: Working } {
  const { action, rolls = [], skipTemp } = step;
  const hit = action.type === "damage" && !skipTemp;
  const soaked = hit ? Math.min(state.temp, action.amount) : 0;
  const rest = hit ? { ...action, amount: action.amount - soaked } : action;
  const { character, events } = apply(state.character, rest, { rolls });
  return { state: { character, temp: state.temp - soaked }, working: { action, events, soaked } };
}

export function playEntry({ before, temp, steps }: Entry) {
  let state = { character: before, temp };
  const workings = steps.map((step) => {
    const played = playStep(state, step);
    state = played.state;
    return played.working;
  });
  return { state, workings, events: workings.flatMap(({ events }) => events) };
}

/**
 * The ledger as if one entry had never been, with `temp` the temporary hit points now. Later entries
 * keep their dice, and throw the core's error if they no longer apply.
 */
export function without(ledger: Ledger, removed: Entry, temp: number) {
  const index = ledger.log.indexOf(removed);
  const log = ledger.log.slice(0, index);
  let state: State = { character: removed.before, temp: removed.temp };
  let previous = removed;
  // The removed entry's drift did happen, so whatever comes next now accounts for it.
  let inherited = removed.drift;

  for (const entry of ledger.log.slice(index + 1)) {
    const start = carry(state, previous, entry);
    const replayed = { ...entry, ...start, drift: entry.drift + inherited };
    log.push(replayed);
    state = playEntry(replayed).state;
    previous = entry;
    inherited = 0;
  }

  const end = carry(state, previous, { before: ledger.character, temp, drift: ledger.drift });
  const drift = ledger.drift + inherited;
  return { ledger: { ...ledger, character: end.before, drift, log }, temp: end.temp };
}

/** Repeats what happened outside the rules between two entries. */
function carry(state: State, previous: Entry, next: Pick<Entry, "before" | "temp" | "drift">) {
  let before = updateSheet(state.character, next.before.sheet);
  if (next.drift !== 0) {
    const { hp, maxHp } = status(before);
    before = withValues(before, { hp: clamp(hp + next.drift, 0, maxHp) });
  }
  const granted = next.temp !== playEntry(previous).state.temp;
  return { before, temp: granted ? next.temp : state.temp };
}

/** The damage that was left over from the hit that took a character to 0 hit points. */
export function overflowOf({ character, log }: Ledger): number {
  const fall = status(character).hp <= 0 && log.findLast(({ before }) => status(before).hp > 0);
  if (!fall) return 0;
  const { state, events } = playEntry(fall);
  const overkill = events.find((event) => event.type === "damaged")?.overkill ?? 0;
  return overkill + Math.max(0, -status(state.character).hp);
}
