// How a case can end.

import { StaminaError } from "stamina-engine/slim";
import { describeError } from "stamina-ui/text";
import { logError } from "../foundry/attempt.js";
import { Refusal } from "../foundry/refusal.js";

/** A number, a list of conditions or "none". Nothing from the world, since it goes into the report. */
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
  /** `message` may hold names. `kind` and `packages` do not. */
  | { state: "failed"; why: "error"; message: string; kind: string; packages: string[] };

/** Thrown to end a case early. */
export class CaseEnded {
  constructor(readonly outcome: Outcome) {}
}

export function skip(why: SkipReason): never {
  throw new CaseEnded({ state: "skipped", why });
}

/** Ends a case that the house rules make impossible. */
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
