// Setups for the Lab's tests. None takes a preset's numbers, which may be tuned.

import "stamina-engine";
import { readFile } from "node:fs/promises";
import { fromEvenJourney } from "../src/lab/setup/days.ts";
import { firstSetup, heroOf } from "../src/lab/setup/defaults.ts";
import { writeLink } from "../src/lab/setup/link.ts";
import { STRAIGHT_ON } from "../src/lab/setup/setup.ts";
import { foeNamed } from "../src/lab/setup/stock-foes.ts";
import { SAMPLE_PROFILES } from "../src/party/sample.ts";

export const stored = async (name) =>
  JSON.parse(await readFile(new URL(`../../tests/stored/${name}.json`, import.meta.url), "utf8"));

export const SAMPLES = SAMPLE_PROFILES.map(heroOf);

/**
 * House rules that split hit points into stamina and body, and limit spells by the day. The sample
 * caster Ilse then has 36 stamina, 12 body and 5 spell levels a day.
 */
export const SPLIT = {
  bodyPercent: 25,
  hpPerConstitution: 1,
  baseGameDying: true,
  paidLevelsPercent: 50,
  hpPerCureDie: 2,
};

export const LADEN = {
  name: "Hild",
  speedLost: 20,
  saveBonus: 9,
  sheet: { ruleset: "pool", hitPoints: 52, hitDie: 10, strength: 16, constitution: 14, wisdom: 11 },
};

/**
 * Four low-level heroes. By an independent model, their chance to beat six goblins is 0.530 in the
 * plain game and 0.798 under `buffer`.
 */
export const RECRUITS = ["Ada", "Bo", "Cy", "Di"].map((name) => ({
  name,
  speedLost: 0,
  saveBonus: 3,
  scores: { hitPoints: 11, hitDie: 8, strength: 12, constitution: 14, wisdom: 10 },
  arms: { armorClass: 15, initiative: 1, cures: 0, cure: "1d8+3", attacks: "+5 1d8+3" },
}));

export const fightWith = (name, count, approach) => ({
  ...STRAIGHT_ON,
  foes: [foeNamed(name, count)],
  ...approach,
});

/** A journey whose days are all alike and all hard going. By default it has no rest of any kind. */
export const trudge = (changes) =>
  fromEvenJourney({
    days: 1,
    hours: 24,
    hardships: 1,
    poorlyEvery: 0,
    haltEvery: 0,
    camp: "none",
    nightHeals: "none",
    ...changes,
  });

export const setupOf = (party, changes) => ({ ...firstSetup(party, "buffer", {}), ...changes });
export const linkTo = (party, changes) => `#lab?${writeLink(setupOf(party, changes))}`;
