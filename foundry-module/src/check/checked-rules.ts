// The rules that a check plays.

import { catalog, createCharacter, type HouseRules, type Ruleset } from "stamina-engine/slim";
import { proposedRules } from "../adapter/proposed-rules.js";
import { worldRules } from "../adapter/settings.js";
import { Refusal } from "../foundry/refusal.js";

export interface CheckedRules {
  /** The ruleset to try in full. The others get a few cases each. */
  ruleset: Ruleset;
  houseRules: HouseRules;
}

export type RulesAsked = { [Key in keyof CheckedRules]?: CheckedRules[Key] | undefined };

/**
 * Fills in the rules that the caller left out, from the world's. If the world's rules are off, it
 * uses those that the first run proposes.
 */
export function rulesToCheck(asked: RulesAsked = {}): CheckedRules {
  const world = worldRules();
  const usual = world.ruleset === "off" ? proposedRules() : { ...world, ruleset: world.ruleset };
  const { ruleset = usual.ruleset, houseRules = usual.houseRules } = asked;
  return { ruleset, houseRules };
}

/**
 * Throws for rules that no character could play by, so that the error does not blame the actor
 * being copied.
 */
export function requirePlayable({ ruleset, houseRules }: CheckedRules): void {
  if (!catalog().rulesets.some(({ name }) => name === ruleset))
    throw new TypeError(`There is no ruleset ${ruleset}.`);
  try {
    createCharacter({ ruleset: "buffer", hitPoints: 10, constitution: 10, houseRules });
  } catch (error) {
    throw Refusal.from(error);
  }
}
