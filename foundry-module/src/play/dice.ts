import type { DieSet } from "stamina-engine/slim";

/** Rolls the dice that an action needs as one Foundry roll, so that the table can see them. */
export async function rollDice(dice: DieSet[]): Promise<{ roll: Roll; faces: number[] }> {
  const formula = dice.map(({ count, sides }) => `${count}d${sides}`).join(" + ");
  const roll = await new Roll(formula).evaluate();
  return { roll, faces: roll.dice.flatMap((die) => die.results.map(({ result }) => result)) };
}
