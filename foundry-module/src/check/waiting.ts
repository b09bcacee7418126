// Systems and modules write without being awaited, so the check goes by when an actor last changed.

import { scratchOf } from "../adapter/scratch.js";
import { onActorChange } from "../foundry/actors.js";
import { HUNG } from "./outcome.js";

const changedAt = new WeakMap<Actor, number>();

export function watchScratchActors(): void {
  onActorChange((actor) => scratchOf(actor) && changedAt.set(actor, Date.now()));
}

/** For how long, since `from`, none of these actors has changed. */
export const idleFor = (actors: Actor[], from: number): number =>
  Date.now() - Math.max(from, ...actors.map((actor) => changedAt.get(actor) ?? 0));

export const pause = (ms: number): Promise<void> => new Promise((done) => setTimeout(done, ms));

const POLL_MS = 250;

/** Rejects as hung once `overdue` says so. It is given the time at which the wait began. */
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
