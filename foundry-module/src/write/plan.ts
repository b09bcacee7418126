// What somebody asks the rules to do, before it becomes an entry in the log.

import type { Action } from "stamina-engine/slim";
import { stateOf } from "../actor/state.js";
import { describeLosses, speedLosses, totalFeet, withActorDefaults } from "../adapter/speed.js";
import { isAction, type LogEntry, type ResourceChange, type Step } from "../log/entry.js";
import { asIntended } from "./intended-rest.js";

/** Actions that are taken together, in one write, and undone together. */
export interface Plan
  extends Pick<
    LogEntry,
    "quiet" | "silent" | "once" | "undoes" | "revives" | "owes" | "start" | "march"
  > {
  steps: Step[];
  /** A name for the entry. A second plan with the same id is ignored. By default it is random. */
  id?: string;
  /** A line for the card, such as the name of a spell. */
  note?: string | undefined;
  /** What the system has used up or refilled along with the plan, which an undo reverses. */
  used?: ResourceChange[] | undefined;
  /** Plans of one group share a card. */
  group?: string | undefined;
  /** How far the same update raises the system's maximum. */
  raises?: number | undefined;
  /** The steps account for every surge, so the count of surges in the update is ignored. */
  counted?: boolean;
}

/**
 * Fills in what a plan's author may not know: the actor's speed and save bonus, and the intended
 * rest.
 */
export function completedPlan(actor: Actor, asked: Plan): Plan {
  const plan = asIntended(actor, asked);
  const steps = plan.steps.map((step) =>
    isAction(step) ? { ...step, action: withActorDefaults(actor, step.action) } : step,
  );
  return { ...plan, steps };
}

/**
 * The plan for one action that somebody chose. For an exertion, its note says what slowed the
 * actor.
 */
export function planFor(actor: Actor, action: Action, extra: Omit<Plan, "steps"> = {}): Plan {
  const plan = { steps: [{ action }], ...extra };
  if (action?.type !== "exert" || !stateOf(actor)) return plan;
  const losses = speedLosses(actor);
  const own = (action.speedLost ?? totalFeet(losses)) === totalFeet(losses);
  return own && losses.length > 0 ? { note: describeLosses(losses), ...plan } : plan;
}
