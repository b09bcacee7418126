// The states in which a party may come to a fight.

import {
  type Action,
  apply,
  type Character,
  Dice,
  type Fighter,
  StaminaError,
} from "stamina-engine/slim";
import { intentsOf, playJourney, stagesOf } from "stamina-ui/text";
import type { Job } from "../foundry/job.js";
import { fromHitDice } from "../write/healing.js";
import type { Hero, LineUp } from "./line-up.js";

/** Parties that are equally likely, each with its fighters in the order of the heroes. */
export type Arrivals = Fighter[][];

/** The party as it is now, or as each of some `plays` of the planned march leaves it. */
export function* arrivalsOf({ heroes, legs }: LineUp, plays: number): Job<Arrivals> {
  if (!legs) return [heroes.map(({ now }) => now)];
  const stages = stagesOf(legs);
  const arrivals: Arrivals = [];
  for (let seed = 0; seed < plays; seed++) {
    const dice = new Dice(seed);
    const walkers = heroes.flatMap((hero) => {
      const { character, speedLost, saveBonus } = hero.now;
      const burden = { speedLost: speedLost ?? 0, saveBonus: saveBonus ?? 0 };
      return character ? { hero, character, handledWell: hero.handlesWell, dice, ...burden } : [];
    });
    const { travellers } = playJourney(walkers, stages);
    const arrived = new Map(walkers.map(({ hero }, at) => [hero, travellers[at]?.character]));
    arrivals.push(heroes.map((hero) => ({ ...hero.now, character: arrived.get(hero) })));
    // A march in which no die is rolled always ends alike.
    if (!travellers.some(({ steps }) => steps.some(({ rolls }) => rolls.length > 0))) break;
    yield;
  }
  return arrivals;
}

function unlessRefused(character: Character, action: Action): Character {
  try {
    return apply(character, action, { dice: new Dice(0) }).character;
  } catch (error) {
    if (error instanceof StaminaError) return character;
    throw error;
  }
}

/** A journey's halt, and then every hit die that is left, at its average. */
function afterShortRest({ rested, breathed, hitDice }: Hero, { character }: Fighter): Fighter {
  if (!character) {
    const [now, most] = [breathed.hitPoints ?? 0, rested.hitPoints ?? 0];
    const healed = hitDice.reduce((sum, amount) => sum + amount, now);
    return { ...breathed, hitPoints: Math.max(now, Math.min(healed, most)) };
  }
  const halt = intentsOf({ character, handledWell: true }, [{ type: "halt" }]).flat();
  const actions = [
    ...halt.map(({ action }) => action),
    ...hitDice.map((amount) => fromHitDice(character.sheet, amount, 1)),
  ];
  return { ...breathed, character: actions.reduce(unlessRefused, character) };
}

export function* withShortRest({ heroes }: LineUp, arrivals: Arrivals): Job<Arrivals> {
  const breathed: Arrivals = [];
  for (const party of arrivals) {
    breathed.push(heroes.map((hero, at) => afterShortRest(hero, party[at] ?? hero.now)));
    yield;
  }
  return breathed;
}
