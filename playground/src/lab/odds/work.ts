// What the three questions share: work that can be dropped halfway, remembered, or refused.

import {
  type Character,
  catalog,
  createCharacter,
  type HouseRules,
  type Ruleset,
  StaminaError,
} from "stamina-engine/slim";
import { describeError, describeFieldError, InputError } from "stamina-ui/text";
import { fieldLabel } from "../../party/words.js";
import { SHEET_FIELDS } from "../../sheet-fields.js";
import type { Hero } from "../setup/setup.js";

/** It pauses after each call of the engine, and may offer a rough answer as it does. */
export type Work<Result, Rough = never> = Generator<Rough | undefined, Result>;

export interface Refusal {
  problem: string;
}

export const isRefusal = (outcome: object): outcome is Refusal => "problem" in outcome;

/** Gives the cause in place of the result, so that one ruleset's trouble leaves the others standing. */
export function* orRefusal<Result>(work: Work<Result>): Work<Result | Refusal> {
  try {
    return yield* work;
  } catch (error) {
    const tooLarge = error instanceof StaminaError && error.code === "too-large";
    return {
      problem: tooLarge
        ? "This is too much to work out. Try something smaller."
        : describeError(error),
    };
  }
}

const MOST_CACHED = 300;

/** One change leaves most of the work as it was, so the latest results are kept by their inputs. */
export function memoized<Inputs extends unknown[], Result>(work: (...inputs: Inputs) => Result) {
  const results = new Map<string, Result>();
  return function* (...inputs: Inputs): Work<Result> {
    const key = JSON.stringify(inputs);
    const known = results.get(key);
    const result = known ?? work(...inputs);
    results.delete(key);
    results.set(key, result);
    const [oldest = key] = results.keys();
    if (results.size > MOST_CACHED) results.delete(oldest);
    if (known === undefined) yield;
    return result;
  };
}

export const rulesetNames = () => catalog().rulesets.map(({ name }) => name);

/** Only the rules that bear on a ruleset, so that moving another leaves its results remembered. */
export function rulesUnder(ruleset: Ruleset, houseRules: HouseRules): HouseRules {
  const rules = catalog().houseRules.filter(
    ({ name, rulesets }) => name in houseRules && rulesets.includes(ruleset),
  );
  return Object.fromEntries(rules.map(({ name }) => [name, houseRules[name]]));
}

/** A hero at full strength. A sheet that lacks what the ruleset needs is refused by name. */
export function rested(
  { name, scores }: Hero,
  ruleset: Ruleset,
  houseRules: HouseRules,
): Character {
  try {
    return createCharacter({ ...scores, ruleset, houseRules });
  } catch (error) {
    const field = SHEET_FIELDS.find(
      (score) => error instanceof StaminaError && error.field === score,
    );
    throw new InputError(
      `${name}: ${field ? describeFieldError(error, fieldLabel(field)) : describeError(error)}`,
    );
  }
}
