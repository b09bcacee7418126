// What goes from a borrowed shape back to the original.

import { underSheet } from "../model/maximum.js";
import { performOrWarn } from "./perform.js";
import { requireStanding, type Standing } from "./standing.js";

/** Gives an actor the state of another that was the same character. */
export async function carryOver({ character, creature }: Standing, original: Actor): Promise<void> {
  const { sheet } = requireStanding(original);
  const { character: start } = underSheet(
    { character, passing: creature.passing },
    sheet,
    undefined,
  );
  await performOrWarn(original, { start, steps: [], silent: true });
}
