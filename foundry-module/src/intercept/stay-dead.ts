// The rules cannot read an actor that has no Constitution or no maximum, and accept whatever hit
// points it has once they can again. A player must not be able to raise the dead that way.

import { StaminaError } from "stamina-engine/slim";
import { findLog } from "../actor/find-log.js";
import { system } from "../adapter/adapter.js";
import { creatureOf, storedPath } from "../adapter/creature.js";
import { worldRules } from "../adapter/settings.js";
import { type Changes, drop, numberAt, put, storedValue, valueAt } from "../foundry/changes.js";
import { rawFlags } from "../foundry/id.js";
import { Refusal, warnOf } from "../foundry/refusal.js";
import { readFlags, UnreadableFlags } from "../log/flags.js";
import { isDead } from "../log/hit-points.js";

/** Whether the actor's log ends in death, and its stored hit points have not changed since. */
function wasLeftDead(actor: Actor): boolean {
  try {
    const found = findLog(actor, { form: "" }, readFlags(rawFlags(actor)));
    if (!found || found.stored.wrote.hp !== storedValue(actor, storedPath())) return false;
    return isDead(found.history.state.character);
  } catch (error) {
    if (error instanceof UnreadableFlags || error instanceof StaminaError) return false;
    throw error;
  }
}

/**
 * Takes the hit points out of a player's update of a dead actor that the adapter cannot read just
 * now.
 */
export function keepDead(actor: Actor, changes: Changes): void {
  if (game.user.isGM || worldRules().ruleset === "off" || creatureOf(actor)) return;
  const paths = [system().paths.hp, storedPath()];
  const moves = (path: string) =>
    ![undefined, valueAt(actor, path), storedValue(actor, path)].includes(numberAt(changes, path));
  if (!paths.some(moves) || !wasLeftDead(actor)) return;
  for (const path of paths) drop(changes, path);
  put(changes, { [storedPath()]: storedValue(actor, storedPath()) });
  warnOf(actor, new Refusal("only-gm-revives"));
}
