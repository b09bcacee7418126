// The party view can ask for a rest that no system has, such as a bad camp or medical care. It
// takes the system's own rest for that, and the action that the adapter then reports is replaced
// here.

import { isAction } from "../log/entry.js";
import { isRest, type Rest } from "../log/rest.js";
import type { Plan } from "./plan.js";

/** A rest, and what else its entry holds, such as the ration that is eaten with it. */
export type Intention = { rest: Rest } & Pick<Plan, "note" | "owes" | "group">;

const intended = new WeakMap<Actor, Intention>();

/** Runs `work`, during which any rest that the adapter reports for the actor is replaced. */
export async function intending<T>(
  actor: Actor,
  intention: Intention,
  work: () => Promise<T>,
): Promise<T> {
  intended.set(actor, intention);
  return work().finally(() => intended.delete(actor));
}

/**
 * Replaces the rest in an adapter's plan with the intended one. Healing that follows a night's
 * sleep becomes its `hp`, so that a bad camp can halve that too.
 */
export function asIntended(actor: Actor, plan: Plan): Plan {
  const [first, second, ...more] = plan.steps;
  if (!first || !isAction(first) || !isRest(first.action)) return plan;
  const { rest, ...along } = intended.get(actor) ?? { rest: first.action };
  const next = second && isAction(second) ? second.action : undefined;
  const steps =
    rest.type === "sleep" && next?.type === "heal"
      ? [{ action: { ...rest, hp: Number(next.amount) } }, ...more]
      : plan.steps.with(0, { action: rest });
  return { ...plan, ...along, steps };
}
