import { type Action, apply, type Character } from "stamina-engine/slim";
import type { RecordedAction, Toolkit } from "../../toolkit.js";

/**
 * The steps for spending one surge for each of `values`, the hit points that it gives. The steps
 * end at the first surge that the rules refuse, so that one and the rest are not spent.
 */
export function surgeSteps(kit: Toolkit, from: Character, values: number[], description: string) {
  const steps: RecordedAction[] = [];
  let character = from;
  for (const value of values) {
    const action: Action = { type: "surge", source: "power", description, hp: Math.max(0, value) };
    const refusal = kit.refusalOf({ character }, action);
    if (refusal) return { steps, refusal };
    character = apply(character, action).character;
    steps.push({ action });
  }
  return { steps };
}
