// An actor as `simulate` takes it: its body from the module, and its arms from the adapter.

import { createCharacter, type Fighter } from "stamina-engine/slim";
import { type FighterState, system } from "../adapter/adapter.js";
import { speedLosses, totalFeet } from "../adapter/speed.js";
import { withSystemNumbers } from "../foundry/overlay.js";
import { Refusal } from "../foundry/refusal.js";
import { stateOf } from "./state.js";

export interface ActorFighter {
  fighter: Fighter;
  /** What matters in a fight and could not be read. */
  unread: string[];
  /** What each hit die that is left would heal on average. */
  hitDice: number[];
}

function bodyOf(actor: Actor, rested: boolean): Pick<Fighter, "character" | "hitPoints"> | null {
  const state = stateOf(actor);
  if (state) {
    if (state.status.condition === "dead") return null;
    // The state is cached, and a macro may change what it is given.
    const { sheet, character } = state;
    return { character: rested ? createCharacter(sheet) : foundry.utils.deepClone(character) };
  }
  // `creatureOf` would leave out a monster in a compendium, which can fight as well as any.
  const creature = withSystemNumbers(actor, () => system().read(actor));
  if (!creature || creature.dead) return null;
  if (rested) return { hitPoints: creature.sheet.hitPoints };
  return creature.hp > 0 ? { hitPoints: creature.hp + creature.temp } : null;
}

/**
 * Gives `null` for an actor that takes no part in a fight: one that is dead or is no creature, or
 * one at 0 that the rules leave alone, since the engine's plain fighters all start standing. A short
 * rest changes only the arms, and leaves the body for the caller to heal.
 */
export function fighterOf(actor: Actor, when: FighterState): ActorFighter | null {
  const adapter = system();
  if (!adapter.fighter) throw new Refusal("no-fighters");
  const body = bodyOf(actor, when.rest === "long");
  if (!body) return null;
  const { arms, unread, hitDice = [] } = adapter.fighter(actor, when);
  const saveBonus = adapter.saveBonus(actor, when);
  const speedLost = totalFeet(speedLosses(actor));
  return { fighter: { ...body, ...arms, saveBonus, speedLost }, unread, hitDice };
}
