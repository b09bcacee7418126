// A game system's rest knows nothing of bad camps or of care. While the party takes one, the rest
// that was asked for stands in for the one that the adapter reports.

import { isAction, type Step } from "../log/entry.js";
import { isRest, type Rest } from "../log/rest.js";

const intended = new WeakMap<Actor, Rest>();

export async function intending<T>(actor: Actor, rest: Rest, work: () => Promise<T>): Promise<T> {
  intended.set(actor, rest);
  return work().finally(() => intended.delete(actor));
}

/** The steps of a rest as it was intended. The healing that follows a night is part of it, so a bad camp can halve that too. */
export function asIntended(actor: Actor, steps: Step[]): Step[] {
  const [first, second, ...more] = steps;
  if (!first || !isAction(first) || !isRest(first.action)) return steps;
  const rest = intended.get(actor) ?? first.action;
  const next = second && isAction(second) ? second.action : undefined;
  if (rest.type !== "sleep" || next?.type !== "heal") return steps.with(0, { action: rest });
  return [{ action: { ...rest, hp: Number(next.amount) } }, ...more];
}
