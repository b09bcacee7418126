import type { Step } from "../../actor/ledger.js";
import type { Standing } from "../../actor/standing.js";
import { applyStep } from "../../play/history.js";
import { Refusal } from "../../play/refusal.js";
import { MAX_STEPS } from "../../play/request.js";

/**
 * Surges that the system spends, each with the hit points that its power gives. One that the rules
 * refuse, because it would restore nothing, is kept, and so are those after it.
 */
export function surgeSteps({ ledger }: Standing, values: number[], description: string) {
  const steps: Step[] = [];
  let { character } = ledger;
  // One place is left for the rest that they are spent in.
  for (const value of values.slice(0, MAX_STEPS - 1)) {
    const step: Step = {
      action: { type: "surge", source: "social", description },
      sheet: { surgeValue: Math.max(0, value) },
    };
    try {
      character = applyStep(character, step).character;
    } catch (error) {
      return { steps, refusal: Refusal.from(error) };
    }
    steps.push(step);
  }
  return { steps };
}
