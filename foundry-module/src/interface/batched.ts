import { attempt } from "../foundry/attempt.js";

/** A fireball changes many actors, and the screen is drawn once for them all. */
const REDRAW_MS = 30;

/** A function that runs `work` shortly, once for all the calls until then. */
export function batched(work: () => unknown, wait = REDRAW_MS): () => void {
  let waiting = false;
  return () => {
    if (waiting) return;
    waiting = true;
    setTimeout(() => {
      waiting = false;
      attempt(work);
    }, wait);
  };
}
