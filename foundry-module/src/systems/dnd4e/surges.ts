import { type Action, apply, type Character } from "stamina-engine/slim";
import type { RecordedAction, Toolkit } from "../../toolkit.js";

/**
 * Surges that the system spends, each with the hit points that its power gives. One that the rules
 * refuse, because it would restore nothing, is kept, and so are those after it.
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
