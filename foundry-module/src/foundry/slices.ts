// Work on every actor of a large world would freeze the page, so it is done a few actors at a time.

import { attempt } from "./attempt.js";

/** A slice ends after this long. */
const SLICE_MS = 20;
/** A slice has at least this many items, so that a party is never done in parts. */
const FEWEST = 10;
/** What an item's work does after its first `await` is not timed, and this keeps that short too. */
const MOST = 50;

/**
 * Starts `work` for each item, the first slice at once, and resolves when all of it has ended.
 * `goesOn` is told between slices what share has been started, and can drop the rest.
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
    // Nobody waits for a hidden tab to answer, and a browser runs its timers only once a second.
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
