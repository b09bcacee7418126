// What the Lab starts from.

import type { HouseRules, Preset, Ruleset } from "stamina-engine/slim";
import { EASY_DAY, presetOf, presetRules } from "stamina-ui/text";
import { nightHealsAll } from "../../party/actions.js";
import type { Arms } from "../../party/fight.js";
import type { Profile } from "../../party/model.js";
import { type Hero, type Setup, STRAIGHT_ON } from "./setup.js";
import { foeNamed } from "./stock-foes.js";

/** The Lab starts with the 5th edition preset, because its stock foes are of that edition. */
const FIRST_PRESET: Preset = "fifthEdition";

export const startingRules = (): HouseRules => presetRules(FIRST_PRESET);

/**
 * Guesses the combat figures of a 5th edition character with these scores, for the user to correct.
 */
export function guessArms({ hitPoints, hitDie, casterLevel }: Hero["scores"]): Arms {
  const die = hitDie ?? 8;
  const level = Math.min(20, Math.max(1, Math.round(hitPoints / (die / 2 + 2))));
  const tier = 1 + Number(level >= 5) + Number(level >= 11);
  const bonus = `+${5 + Math.floor(level / 4)}`;
  return {
    armorClass: die <= 6 ? 13 : die === 8 ? 15 : 17,
    initiative: die >= 10 ? 1 : 2,
    attacks: die <= 6 ? `${bonus} ${tier}d10` : `${tier > 1 ? "2x " : ""}${bonus} 1d8+${2 + tier}`,
    cures: casterLevel ? 2 : 0,
    cure: "1d8+3",
  };
}

export function heroOf({ name, speedLost, saveBonus, sheet }: Profile): Hero {
  const { ruleset: _ruleset, houseRules: _houseRules, ...scores } = sheet;
  return { name, speedLost, saveBonus, scores, arms: guessArms(scores) };
}

export function bestCaster(party: Hero[]): number {
  const levels = party.map(({ scores }) => scores.casterLevel ?? 0);
  return levels.indexOf(Math.max(...levels));
}

/** A sample of a day that tells: a road, a halt, and then a marsh until after dark. */
const LONG_DAY = [
  { length: 4, hard: false, halt: true },
  { length: 8, hard: true, halt: false },
];

/** The presets for games in which a full attack takes two actions, so that the spent make only one. */
const COUNT_ACTIONS = ["pathfinder", "asWritten"];

export function firstSetup(party: Hero[], ruleset: Ruleset, houseRules: HouseRules): Setup {
  return {
    question: "fight",
    ruleset,
    risk: 5,
    party,
    houseRules,
    fights: [{ ...STRAIGHT_ON, foes: [foeNamed("Goblin", 14)] }],
    tactics: { targeting: "random", foesPlay: "plain" },
    spentLoses: COUNT_ACTIONS.includes(presetOf(houseRules) ?? "") ? "laterAttacks" : "move",
    journey: {
      days: [
        { times: 2, legs: EASY_DAY, camp: "good" },
        { times: 1, legs: LONG_DAY, camp: "bad" },
      ],
      poorly: [],
      hardships: 1,
      poorlyEvery: 0,
      nightHeals: nightHealsAll(houseRules) ? "all" : "none",
    },
    casting: { caster: bestCaster(party), level: 2, spells: 2, restEvery: 0 },
    metamagic: [],
  };
}
