// Plays a journey, until it is done or somebody falls.

import {
  type Action,
  apply,
  type Character,
  type Dice,
  type Event,
  StaminaError,
  status,
} from "stamina-engine/slim";
import { intentsOf, isCarried, type Stage, type Traveller } from "./stages.js";

/** A traveller, and where their dice come from. With neither source, `Math.random` seeds them. */
export interface Player extends Traveller {
  dice?: Dice | undefined;
  /** Gives the faces that a person rolled for an action, or undefined to roll `dice`. */
  rollsFor?:
    | ((character: Character, action: Action, stage: number) => number[] | undefined)
    | undefined;
}

export interface JourneyStep {
  /** The index of the stage that the step belongs to. */
  stage: number;
  action: Action;
  /** The faces rolled. Passing them to `apply` replays the step. */
  rolls: number[];
  events: Event[];
}

export interface PlayedJourney {
  /** The stages that were begun. Whoever fell did so in the last. */
  begun: Stage[];
  travellers: { character: Character; steps: JourneyStep[]; fell: boolean }[];
}

/** The refusals of a halt's surge, after which the traveller goes on as they are. */
const NO_SURGE = ["no-surges", "nothing-to-restore"];

function attempt({ dice, rollsFor }: Player, character: Character, action: Action, stage: number) {
  try {
    const rolls = rollsFor?.(character, action, stage);
    return apply(character, action, rolls ? { rolls } : { dice });
  } catch (error) {
    if (error instanceof StaminaError && NO_SURGE.includes(error.code)) return undefined;
    throw error;
  }
}

/** Of its arguments, only the players' `dice` are mutated. */
export function playJourney(players: readonly Player[], stages: readonly Stage[]): PlayedJourney {
  const party = players.map((player) => ({
    player,
    intents: intentsOf(player, stages),
    result: { character: player.character, steps: [] as JourneyStep[], fell: false },
  }));
  const walking = party.filter(({ player }) => !isCarried(player));
  const goesOn = () => walking.length > 0 && !walking.some(({ result }) => result.fell);
  let stage = 0;
  for (; stage < stages.length && goesOn(); stage++) {
    for (const { player, intents, result } of walking) {
      for (const { action, conditions } of intents[stage] ?? []) {
        if (conditions && !conditions.includes(status(result.character).condition)) continue;
        const { character = result.character, events } =
          attempt(player, result.character, action, stage) ?? {};
        if (!events) continue;
        const rolls = events.flatMap((event) => (event.type === "rolled" ? event.faces : []));
        result.steps.push({ stage, action, rolls, events });
        Object.assign(result, { character, fell: status(character).down });
      }
    }
  }
  return { begun: stages.slice(0, stage), travellers: party.map(({ result }) => result) };
}
