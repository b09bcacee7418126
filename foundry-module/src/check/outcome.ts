// How a case can end.

import { StaminaError } from "stamina-engine/slim";
import { describeError } from "stamina-ui/text";
import { logError } from "../foundry/attempt.js";
import { Refusal } from "../foundry/refusal.js";

/**
 * A value that a case compares: a number, a list of conditions or "none". It is never text from the
 * world, because it goes into a report that people share.
 */
export type Value = number | string;

export interface Difference {
  what: string;
  expected: Value;
  got: Value;
}

export type SkipReason =
  "system" | "rules" | "screen" | "caster" | "frail" | "scores" | "surges" | "immune" | "stopped";

export type Outcome =
  | { state: "waiting" | "passed" }
  | { state: "skipped"; why: SkipReason }
  | { state: "failed"; why: "differs"; differences: Difference[] }
  | { state: "failed"; why: "hung" }
  /**
   * `message` may hold names from the world. `kind` and `packages` do not, so they can be shared.
   */
  | { state: "failed"; why: "error"; message: string; kind: string; packages: string[] };

/** Thrown to end a case early. */
export class CaseEnded {
  constructor(readonly outcome: Outcome) {}
}

export function skip(why: SkipReason): never {
  throw new CaseEnded({ state: "skipped", why });
}

/** Skips the case, as ruled out by the house rules, unless `possible` is truthy. */
export function needs(possible: unknown): asserts possible {
  if (!possible) skip("rules");
}

export const HUNG = new CaseEnded({ state: "failed", why: "hung" });

export function outcomeOf(thrown: unknown): Outcome {
  if (thrown instanceof CaseEnded) return thrown.outcome;
  const ours = thrown instanceof Refusal || thrown instanceof StaminaError;
  if (!ours) logError(thrown);
  const { name, stack } = Object(thrown);
  const kind = /^(Type|Range|Reference|Syntax)Error$/.test(name) ? name : "Error";
  const packages = [game.system, ...game.modules.contents]
    .map(({ id }) => id)
    .filter((id) => ["modules", "systems"].some((at) => `${stack}`.includes(`/${at}/${id}/`)));
  const message = describeError(thrown);
  return { state: "failed", why: "error", message, kind: ours ? thrown.code : kind, packages };
}
