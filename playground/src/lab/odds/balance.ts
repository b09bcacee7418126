// The search for foes who are as hard under a ruleset as the given ones are in the plain game.

import { bracket } from "stamina-ui/text";
import { type Foe, RANGES } from "../../party/fight.js";
import type { Fight } from "../setup/setup.js";
import type { Day, DaySimulator } from "./day.js";
import type { Work } from "./work.js";

/** What the search scales: a property of the foes of one name, or with no `kind` of them all. */
export interface Lever {
  of: "count" | "hitPoints";
  kind?: string;
}

export interface Trial {
  lever: Lever;
  fights: Fight[];
  day: Day;
}

/** How to change the foes to restore the plain game's chance of winning. */
export type Balance =
  /** With `slightly` the two differ, but by less than any change to the foes would mend. */
  | { verdict: "same"; slightly?: true }
  /** `others` are changes to other kinds of foe that would also come close. */
  | ({ verdict: Lever["of"]; close: boolean; others: Trial[] } & Trial)
  /**
   * The plain game is all but certainly won or lost, so there is no chance to match. `even` has,
   * for each game, the most foes of one kind that the party beats at least half the time.
   */
  | { verdict: "certain"; even: { plain: Trial; ruled: Trial } | undefined }
  | { verdict: "none" };

/** A chance this near to 0 or 1 would be matched by almost any foes. */
const CERTAIN = 0.01;
/** Gaps in the chance to win: one too small to need a fix, and one that a fix may leave. */
const [UNNOTICED, CLOSE_ENOUGH] = [0.02, 0.05];

export const allFoes = (fights: Fight[]): Foe[] => fights.flatMap(({ foes }) => foes);

const logOdds = ({ wins, runs }: Day) => Math.log((wins * runs + 1) / ((1 - wins) * runs + 1));

const moves = ({ kind }: Lever, { name }: Foe) => kind === undefined || kind === name;

const largest = (fights: Fight[], lever: Lever) =>
  Math.max(...allFoes(fights).flatMap((foe) => (moves(lever, foe) ? foe[lever.of] : [])));

/** Sets the largest value that a lever moves, and keeps the others in proportion. 0 removes them. */
function scaled(fights: Fight[], lever: Lever, value: number): Fight[] {
  const factor = value / largest(fights, lever);
  const scale = (foe: Foe) =>
    value > 0 ? { ...foe, [lever.of]: Math.max(1, Math.round(foe[lever.of] * factor)) } : [];
  return fights.map((fight) => ({
    ...fight,
    foes: fight.foes.flatMap((foe) => (moves(lever, foe) ? scale(foe) : foe)),
  }));
}

/** Brackets the hardest foes that the party beats with at least the chance `target`. */
function bracketTarget(play: DaySimulator, fights: Fight[], lever: Lever, target: number) {
  const canGo = fights.every(({ foes }) => foes.some((foe) => !moves(lever, foe)));
  return bracket(
    { least: canGo ? 0 : 1, most: RANGES[lever.of].max, start: largest(fights, lever) },
    function* (value): Work<Trial> {
      const tried = scaled(fights, lever, value);
      return { lever, fights: tried, day: yield* play(tried) };
    },
    ({ day }) => day.wins >= target,
  );
}

/** A lever for the number of each kind of foe. The frailest come first, as the finest steps. */
function leversByKind(fights: Fight[]): Lever[] {
  const foes = allFoes(fights).toSorted((a, b) => a.hitPoints - b.hitPoints);
  return [...new Set(foes.map(({ name }) => name))].map((kind) => ({ of: "count", kind }));
}

function* evenFights(fights: Fight[], playPlain: DaySimulator, playRuled: DaySimulator) {
  for (const lever of leversByKind(fights)) {
    const plain = yield* bracketTarget(playPlain, fights, lever, 0.5);
    const ruled = yield* bracketTarget(playRuled, fights, lever, 0.5);
    if (plain.easier && plain.harder && ruled.easier && ruled.harder)
      return { plain: plain.easier, ruled: ruled.easier };
  }
  return undefined;
}

export function* findBalance(
  fights: Fight[],
  playPlain: DaySimulator,
  playRuled: DaySimulator,
): Work<Balance> {
  const [plain, ruled] = [yield* playPlain(fights), yield* playRuled(fights)];
  if (Math.min(plain.wins, 1 - plain.wins) <= CERTAIN)
    return { verdict: "certain", even: yield* evenFights(fights, playPlain, playRuled) };

  const gap = ({ wins }: Day) => Math.abs(wins - plain.wins);
  if (gap(ruled) <= Math.max(UNNOTICED, Math.hypot(plain.margin, ruled.margin)))
    return { verdict: "same" };
  // Odds are compared by their ratio, since 94% is nearer in feel to 97% than a sure win is.
  const away = ({ day }: Trial) => Math.abs(logOdds(day) - logOdds(plain));
  const byGap = (a: Trial, b: Trial) => away(a) - away(b);
  const isClose = ({ day }: { day: Day }) => gap(day) <= Math.max(CLOSE_ENOUGH, day.margin);

  // One kind is the easiest change to make. One more ogre can be too large a step, and hit points
  // are finer.
  const tiers: Lever[][] = [leversByKind(fights), [{ of: "count" }], [{ of: "hitPoints" }]];
  const found: Trial[] = [];
  for (const levers of tiers) {
    for (const lever of levers) {
      const trials = Object.values(yield* bracketTarget(playRuled, fights, lever, plain.wins));
      const [best] = trials.sort(byGap);
      if (best && gap(best.day) < gap(ruled)) found.push(best);
    }
    const [best, ...others] = found.filter(isClose).sort(byGap);
    if (best) return { verdict: best.lever.of, close: true, others, ...best };
  }
  if (isClose({ day: ruled })) return { verdict: "same", slightly: true };
  // A fix that is not close is still worth giving if it halves the gap.
  const [nearest] = found.sort(byGap);
  return nearest && gap(nearest.day) < gap(ruled) / 2
    ? { verdict: nearest.lever.of, close: false, others: [], ...nearest }
    : { verdict: "none" };
}
