// The search for foes who are as hard under a ruleset as the given ones are in the plain game.

import { type Fight, MOST_FOES } from "../setup/setup.js";
import type { Day, DaySimulator } from "./day.js";
import type { Work } from "./work.js";

export interface Trial {
  fights: Fight[];
  day: Day;
}

/** How to change the foes to restore the plain game's chance of winning. */
export type Balance =
  | { verdict: "same" }
  | ({ verdict: Lever; close: boolean } & Trial)
  /**
   * The plain game is all but certainly won or lost, so there is no chance to match. `even` has,
   * for each game, the most foes that the party beats at least half the time.
   */
  | { verdict: "certain"; even: { plain: Trial; ruled: Trial } | undefined }
  | { verdict: "none" };

/** The property of the foes that the search scales. */
type Lever = "count" | "hitPoints";

/** A chance this near to 0 or 1 would be matched by almost any foes. */
const CERTAIN = 0.01;
/** Gaps in the chance to win: one too small to need a fix, and one that a fix may leave. */
const [UNNOTICED, CLOSE_ENOUGH] = [0.02, 0.05];
const MOST: Record<Lever, number> = { count: MOST_FOES, hitPoints: 10_000 };

const largest = (fights: Fight[], lever: Lever) =>
  Math.max(...fights.flatMap(({ foes }) => foes.map((foe) => foe[lever])));

/** Sets the largest count or hit points to `value`, and keeps the others in proportion. */
function scaled(fights: Fight[], lever: Lever, value: number): Fight[] {
  const factor = value / largest(fights, lever);
  return fights.map((fight) => ({
    ...fight,
    foes: fight.foes.map((foe) => ({
      ...foe,
      [lever]: Math.max(1, Math.round(foe[lever] * factor)),
    })),
  }));
}

/**
 * Searches for the hardest foes that the party beats with at least the chance `target` (`easier`),
 * and the next step up (`harder`). Either may not exist.
 */
function* bracketTarget(play: DaySimulator, fights: Fight[], lever: Lever, target: number) {
  const found: { easier?: Trial; harder?: Trial } = {};
  let [low, high, value] = [0, MOST[lever] + 1, largest(fights, lever)];
  while (high - low > 1) {
    const tried = scaled(fights, lever, value);
    const trial = { fights: tried, day: yield* play(tried) };
    if (trial.day.wins >= target) [low, found.easier] = [value, trial];
    else [high, found.harder] = [value, trial];
    // The answer is usually near the start, and many foes are slow to simulate, so the value grows
    // by half at a time until there is an upper bound to bisect from.
    value = found.harder ? (low + high) >> 1 : Math.min(MOST[lever], Math.ceil(low * 1.5));
  }
  return found;
}

export function* findBalance(
  fights: Fight[],
  playPlain: DaySimulator,
  playRuled: DaySimulator,
): Work<Balance> {
  const [plain, ruled] = [yield* playPlain(fights), yield* playRuled(fights)];
  const gap = ({ wins }: Day) => Math.abs(wins - plain.wins);

  if (Math.min(plain.wins, 1 - plain.wins) <= CERTAIN) {
    const before = yield* bracketTarget(playPlain, fights, "count", 0.5);
    const after = yield* bracketTarget(playRuled, fights, "count", 0.5);
    const even =
      before.easier && before.harder && after.easier && after.harder
        ? { plain: before.easier, ruled: after.easier }
        : undefined;
    return { verdict: "certain", even };
  }
  if (gap(ruled) <= Math.max(UNNOTICED, Math.hypot(plain.margin, ruled.margin)))
    return { verdict: "same" };

  // The count is tried first. One more ogre can be too large a step, and hit points are finer.
  let nearest: Balance = { verdict: "none" };
  // A fix that is not close is still worth giving if it halves the gap.
  let least = gap(ruled) / 2;
  for (const lever of ["count", "hitPoints"] as const) {
    const trials = Object.values(yield* bracketTarget(playRuled, fights, lever, plain.wins));
    const [best] = trials.sort((a, b) => gap(a.day) - gap(b.day));
    if (!best || gap(best.day) >= gap(ruled)) continue;
    const close = gap(best.day) <= Math.max(CLOSE_ENOUGH, best.day.margin);
    if (close) return { verdict: lever, close, ...best };
    if (gap(best.day) < least)
      [nearest, least] = [{ verdict: lever, close, ...best }, gap(best.day)];
  }
  return nearest;
}
