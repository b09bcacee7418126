// The search behind all advice on how many foes a party can take.

interface Bracket<Trial> {
  /** The trial of the highest value that passes. */
  easier?: Trial;
  /** The trial of the next value up. */
  harder?: Trial;
}

interface Range {
  least: number;
  most: number;
  /** The value to try first. */
  start: number;
}

/**
 * Finds where a whole number, such as a count of foes, stops passing a test that only gets harder as
 * it grows. `tryOut` is a generator, so that the host can pause or drop a slow search.
 */
export function* bracket<Trial, Pause>(
  { least, most, start }: Range,
  tryOut: (value: number) => Generator<Pause, Trial>,
  passes: (trial: Trial) => boolean,
): Generator<Pause, Bracket<Trial>> {
  const found: Bracket<Trial> = {};
  let [low, high, value] = [least - 1, most + 1, start];
  while (high - low > 1) {
    const trial = yield* tryOut(value);
    if (passes(trial)) [low, found.easier] = [value, trial];
    else [high, found.harder] = [value, trial];
    // The answer is usually near the start, and many foes are slow to simulate, so the value grows
    // by half at a time until there is an upper bound to bisect from.
    value = found.harder ? (low + high) >> 1 : Math.min(most, Math.floor(low * 1.5) + 1);
  }
  return found;
}
