// Weighs a party against its foes: rested, tired, and with what would make up the difference.

import { simulate } from "stamina-engine/slim";
import { bracket } from "stamina-ui/text";
import type { Job } from "../foundry/job.js";
import { type Arrivals, arrivalsOf, withShortRest } from "./arrivals.js";
import { type Kind, type LineUp, tallied } from "./line-up.js";

/** A line-up, and how many times to play each of its fights. */
type Trial = LineUp & { runs: number };

export interface Outcome {
  wins: number;
  /** Each hero's chance of being down when the fight ends. */
  down: number[];
}

export interface Weighing {
  rested: Outcome;
  /** It is missing if the party is rested. */
  now?: Outcome;
  marched?: Outcome;
  /** This and `fewer` start from the end of the march, if there is one. */
  shortRest?: Outcome;
  fewer: (Outcome & { name: string; count: number })[];
}

/** The most runs times fighters in one call to the engine, which cannot be paused. */
const MOST_AT_ONCE = 6000;
/** The chance of being left spent, in percent, up to which a caster pays with stamina. */
const CASTERS_RISK = 5;
/** A march is much slower to play than a fight, so this many fights start from each. */
const RUNS_A_MARCH = 40;
const MOST_KINDS_ADVISED = 3;

/** The steps to which the chance to win, and the number of heroes who are down, are rounded. */
export const STEP = { wins: 0.05, down: 0.1 };

export const downInAll = ({ down }: Outcome): number => down.reduce((sum, one) => sum + one, 0);

/** The seeds are fixed, so that the same fight always has the same answer. */
function* fight(
  { heroes, spentLoses, runs: all }: Trial,
  arrivals: Arrivals,
  kinds: Kind[],
): Job<Outcome> {
  const foes = kinds.flatMap(({ fighters }) => fighters);
  const request = { encounters: [{ foes: tallied(foes) }], risk: CASTERS_RISK, spentLoses };
  const size = heroes.length + foes.length;
  const callsEach = Math.ceil((all * size) / MOST_AT_ONCE / arrivals.length);
  const calls = arrivals.flatMap((party): Arrivals => Array(callsEach).fill(party));
  const runs = Math.ceil(all / calls.length);
  let [wins, down] = [0, heroes.map(() => 0)];
  for (const [seed, party] of calls.entries()) {
    const [end] = simulate({ ...request, party, runs, seed }).encounters;
    wins += (end?.wins ?? 0) / calls.length;
    down = down.map((sum, at) => sum + (end?.party[at]?.down ?? 0) / calls.length);
    yield;
  }
  return { wins, down };
}

/**
 * What tiredness is judged by: the chance to win or, if that hardly moves, how few of the party are
 * down. It is undefined if tiredness shows in neither.
 */
export function measureOf(rested: Outcome, tired: Outcome): keyof typeof STEP | undefined {
  if (rested.wins - tired.wins >= STEP.wins / 2) return "wins";
  return downInAll(tired) - downInAll(rested) >= 2 * STEP.down ? "down" : undefined;
}

/** For each kind of foe by itself, how many fewer would best give back the rested party's odds. */
function* fewerFoes(lineUp: Trial, arrivals: Arrivals, rested: Outcome, tired: Outcome) {
  const measure = measureOf(rested, tired);
  if (!measure) return [];
  const score = (outcome: Outcome) => (measure === "wins" ? outcome.wins : -downInAll(outcome));
  const gap = (outcome: Outcome) => Math.abs(score(outcome) - score(rested));
  const byGap = (a: Outcome, b: Outcome) => gap(a) - gap(b);
  const { kinds } = lineUp;
  const advice: Weighing["fewer"] = [];
  for (const [at, kind] of kinds.entries()) {
    const { name, fighters } = kind;
    const most = fighters.length - 1;
    const found = yield* bracket(
      { least: kinds.length > 1 ? 0 : 1, most, start: most },
      function* (kept) {
        const thinned = kinds.with(at, { ...kind, fighters: fighters.slice(0, kept) });
        const outcome = yield* fight(lineUp, arrivals, thinned);
        return { ...outcome, name, count: fighters.length - kept };
      },
      (trial) => score(trial) >= score(rested),
    );
    const [nearest] = [found.easier ?? [], found.harder ?? []].flat().sort(byGap);
    // Advice that leaves most of the gap, or overshoots it by as much, is no help.
    if (nearest && gap(nearest) <= gap(tired) * 0.75) advice.push(nearest);
  }
  return advice.sort(byGap).slice(0, MOST_KINDS_ADVISED);
}

export function* weigh(lineUp: Trial): Job<Weighing> {
  const { heroes, kinds, legs } = lineUp;
  const play = (arrivals: Arrivals) => fight(lineUp, arrivals, kinds);
  const [fresh, present] = [heroes.map(({ rested }) => rested), heroes.map(({ now }) => now)];
  const rested = yield* play([fresh]);
  const isRested = JSON.stringify(fresh) === JSON.stringify(present);
  const now = isRested ? undefined : yield* play([present]);
  const arrivals = yield* arrivalsOf(lineUp, Math.ceil(lineUp.runs / RUNS_A_MARCH));
  const marched = legs && (yield* play(arrivals));
  const cost: Weighing = { rested, ...(now && { now }), ...(marched && { marched }), fewer: [] };
  const tired = marched ?? now;
  if (!tired) return cost;
  const shortRest = yield* play(yield* withShortRest(lineUp, arrivals));
  return { ...cost, shortRest, fewer: yield* fewerFoes(lineUp, arrivals, rested, tired) };
}
