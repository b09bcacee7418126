import { type Character, diceFor } from "stamina-engine/slim";
import type { Step } from "../actor/ledger.js";
import { applyStep, withParticulars } from "./history.js";

/**
 * Gives each step the faces that it needs and lacks, as Foundry rolls that the table can see. It
 * throws if the rules refuse a step.
 */
export async function rollFor(start: Character, asked: Step[]) {
  const steps: Step[] = [];
  const rolls: Roll[] = [];
  let character = start;
  for (const { action, rolls: given, skipTemp, sheet, drain, shift } of asked) {
    let faces = given ?? [];
    const dice = diceFor(withParticulars(character, sheet), action);
    if (dice.length > 0 && !given) {
      const formula = dice.map(({ count, sides }) => `${count}d${sides}`).join(" + ");
      const roll = await new Roll(formula).evaluate();
      rolls.push(roll);
      faces = roll.dice.flatMap((die) => die.results.map(({ result }) => result));
    }
    const step = {
      action,
      ...(faces.length > 0 && { rolls: faces }),
      ...(skipTemp && { skipTemp }),
      ...(sheet && { sheet }),
      ...(drain && { drain }),
      ...(shift && { shift }),
    };
    character = applyStep(character, step).character;
    steps.push(step);
  }
  return { steps, rolls };
}
