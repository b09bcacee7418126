// How the check waits. Systems and modules start writes that nobody can await, so it watches for
// when an actor last changed.

import { scratchOf } from "../adapter/scratch.js";
import { onActorChange } from "../foundry/actors.js";
import { HUNG } from "./outcome.js";

const changedAt = new WeakMap<Actor, number>();

export function watchScratchActors(): void {
  onActorChange((actor) => scratchOf(actor) && changedAt.set(actor, Date.now()));
}

/** The milliseconds since any of these actors changed, or since `from` if that is later. */
export const idleFor = (actors: Actor[], from: number): number =>
  Date.now() - Math.max(from, ...actors.map((actor) => changedAt.get(actor) ?? 0));

export const pause = (ms: number): Promise<void> => new Promise((done) => setTimeout(done, ms));

const POLL_MS = 250;

/**
 * Settles as `work` does, or rejects with `HUNG` once `overdue` is true. `overdue` is polled with
 * the time at which the wait began.
 */
export function unlessHung<T>(work: Promise<T>, overdue: (from: number) => boolean): Promise<T> {
  const from = Date.now();
  return new Promise((resolve, reject) => {
    const look = () => {
      if (overdue(from)) reject(HUNG);
      else timer = setTimeout(look, POLL_MS);
    };
    let timer = setTimeout(look, POLL_MS);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
