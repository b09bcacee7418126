// What goes from a borrowed shape back to the original.

import { status } from "stamina-engine/slim";
import { underSheet } from "../model/maximum.js";
import { eventsOf } from "./draft.js";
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

/** The damage that was left over from the hit that took a character to 0 hit points. */
export function overflowOf({ history, status: now }: Standing): number {
  const fall =
    now.hp <= 0 &&
    history.played.findLast(({ before, fate }) => !fate && status(before.character).hp > 0);
  if (!fall) return 0;
  const overkill = eventsOf(fall).find((event) => event.type === "damaged")?.overkill ?? 0;
  return overkill + Math.max(0, -status(fall.after.character).hp);
}
