// The party view can ask for a rest that no system has, such as a bad camp or medical care. It
// takes the system's own rest for that, and the action that the adapter then reports is replaced
// here.

import { isAction, type Step } from "../log/entry.js";
import { isRest, type Rest } from "../log/rest.js";

const intended = new WeakMap<Actor, Rest>();

/**
 * Runs `work`, during which any rest that the adapter reports for the actor is replaced by `rest`.
 */
export async function intending<T>(actor: Actor, rest: Rest, work: () => Promise<T>): Promise<T> {
  intended.set(actor, rest);
  return work().finally(() => intended.delete(actor));
}

/**
 * Replaces the rest in an adapter's steps with the intended one. Healing that follows a night's
 * sleep becomes its `hp`, so that a bad camp can halve that too.
 */
export function asIntended(actor: Actor, steps: Step[]): Step[] {
  const [first, second, ...more] = steps;
  if (!first || !isAction(first) || !isRest(first.action)) return steps;
  const rest = intended.get(actor) ?? first.action;
  const next = second && isAction(second) ? second.action : undefined;
  if (rest.type !== "sleep" || next?.type !== "heal") return steps.with(0, { action: rest });
  return [{ action: { ...rest, hp: Number(next.amount) } }, ...more];
}
