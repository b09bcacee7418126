// Work on every actor of a large world would freeze the page, so it is done a few actors at a time.

import { attempt } from "./attempt.js";

/** A slice ends after this long. */
const SLICE_MS = 20;
/** A slice has at least this many items, so that a party is never done in parts. */
const FEWEST = 10;
/**
 * A slice has at most this many items, since what they do after their first `await` is not timed.
 */
const MOST = 50;

/**
 * Starts `work` for each item, and resolves when all of it has ended. The first slice starts at
 * once. Between slices `goesOn` is given the share that has been started, and can return false to
 * stop.
 */
export async function inSlices<T>(
  items: T[],
  work: (item: T) => unknown,
  goesOn: (share: number) => boolean = () => true,
): Promise<void> {
  const started: Promise<void>[] = [];
  let [count, since] = [0, performance.now()];
  for (const item of items) {
    const isFull = count >= MOST || (count >= FEWEST && performance.now() - since > SLICE_MS);
    // A hidden tab does not pause: nobody is looking, and a browser runs its timers only once a
    // second.
    if (isFull && !globalThis.document?.hidden) {
      await new Promise((resolve) => setTimeout(resolve));
      if (!goesOn(started.length / items.length)) break;
      [count, since] = [0, performance.now()];
    }
    started.push(attempt(() => work(item)));
    count++;
  }
  await Promise.all(started);
}
