// What the Lab's three questions share: calculations that can be cancelled, cached or refused.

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

/**
 * A calculation that yields between calls to the engine, so that the worker can drop it for a newer
 * request. It may yield a rough answer to show meanwhile.
 */
export type Work<Result, Rough = never> = Generator<Rough | undefined, Result>;

export interface Refusal {
  problem: string;
}

export const isRefusal = (outcome: object): outcome is Refusal => "problem" in outcome;

/**
 * Runs `work`, and returns a `Refusal` if it throws, so that a failure under one ruleset does not
 * lose the answers for the others.
 */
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

/**
 * Wraps a function as a `Work` that caches its most recent results by their inputs. One edit in the
 * Lab leaves most calculations as they were.
 */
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

/**
 * Keeps only the house rules that affect a ruleset, so that editing any other rule leaves that
 * ruleset's cached results in use.
 */
export function rulesUnder(ruleset: Ruleset, houseRules: HouseRules): HouseRules {
  const rules = catalog().houseRules.filter(
    ({ name, rulesets }) => name in houseRules && rulesets.includes(ruleset),
  );
  return Object.fromEntries(rules.map(({ name }) => [name, houseRules[name]]));
}

/**
 * Creates a hero's character at full strength. If the ruleset refuses the sheet, the error names
 * the hero and the field.
 */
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
