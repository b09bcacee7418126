// The party view's choices that outlast its window. Each game master has their own in each world.

import { EASY_DAY, InputError, type Leg, readLegs } from "stamina-ui/text";
import { attempt } from "../foundry/attempt.js";
import { ID } from "../foundry/id.js";

/** Actors are named by `actorTag`, since other clients may receive the setting. */
export interface PartyChoices {
  legs: readonly Leg[];
  leftOut: string[];
  poorly: string[];
  camp: "good" | "bad";
  /** Making camp uses up a ration for each. */
  rations: boolean;
}

const tagsIn = (value: unknown): string[] => (Array.isArray(value) ? value.map(String) : []);

function legsIn(value: unknown): readonly Leg[] {
  try {
    return readLegs(value);
  } catch (error) {
    if (error instanceof InputError) return EASY_DAY;
    throw error;
  }
}

/** The last choices. Any that is missing or damaged has its default. */
export function recallChoices(): PartyChoices {
  const { legs, leftOut, poorly, camp, rations } = Object(game.settings.get(ID, "partyChoices"));
  return {
    legs: legsIn(legs),
    leftOut: tagsIn(leftOut),
    poorly: tagsIn(poorly),
    camp: camp === "bad" ? "bad" : "good",
    rations: rations === true,
  };
}

export const rememberChoices = (choices: PartyChoices): Promise<void> =>
  attempt(() => game.settings.set(ID, "partyChoices", { ...choices }));
