// Carries a character's state from a borrowed shape back to the original actor.

import { type ActorState, requireState } from "../actor/state.js";
import { withValues } from "../log/hit-points.js";
import { raisedBy, surplusOver, underSheet } from "../log/maximum.js";
import { performOrWarn } from "./perform.js";

/**
 * Gives `original` the state that the character had in `shape`. Its temporary hit points stay as
 * the system has left them.
 */
export async function carryOver(shape: ActorState, original: Actor): Promise<void> {
  const { sheet, creature } = requireState(original);
  const state = { character: shape.character, passing: shape.creature.passing };
  const raises = surplusOver(state, sheet);
  const { character } = underSheet(state, raisedBy(sheet, raises), undefined);
  const start = withValues(character, { tempHp: creature.temp });
  await performOrWarn(original, { start, steps: [], raises, silent: true });
}
