import { attempt } from "../foundry/attempt.js";

/** The default wait. A fireball changes many actors at once, and one redraw covers them all. */
const REDRAW_MS = 30;

/** Returns a function that schedules `work` in `wait` ms. Calls until then share that one run. */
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
