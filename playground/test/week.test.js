// The Lab's exact odds for a week's hex crawl, beside a thousand plays of it at the Table.

import assert from "node:assert/strict";
import { test } from "node:test";
import { apply, Dice, diceFor, status } from "stamina-engine";
import { extentOf, presetRules, stagesOf } from "stamina-ui/text";
import { answerJourney } from "../src/lab/odds/journey.ts";
import { heroOf } from "../src/lab/setup/defaults.ts";
import { travel } from "../src/party/journey.ts";
import { emptyParty } from "../src/party/model.ts";
import { join } from "../src/party/party.ts";
import { makeCamp } from "../src/party/play.ts";
import { setupOf } from "./setups.js";

const PLAYS = 1000;
const hexes = (length, hard = false, halt = false) => ({ length, hoursPerHex: 2, hard, halt });

/** The rations last four nights. The third day is a forced march, and the last two are a swamp. */
const RATIONS = 4;
const WEEK = [
  [hexes(4)],
  [hexes(4)],
  [hexes(3, false, true), hexes(2)],
  [hexes(4)],
  [hexes(4)],
  [hexes(2, true, true), hexes(2, true)],
  [hexes(6, true)],
];

const FOUR = [
  ["Ada", 28, 10, 15, 10, 4],
  ["Bo", 24, 8, 14, 0, 2],
  ["Cy", 21, 8, 12, 5, 1],
  ["Di", 17, 6, 12, 0, 1],
].map(([name, hitPoints, hitDie, constitution, speedLost, saveBonus]) => ({
  name,
  speedLost,
  saveBonus,
  rations: RATIONS,
  sheet: { hitPoints, hitDie, constitution, strength: 12, wisdom: 12 },
}));
/** The index of the one who handles hard going poorly. */
const CLUMSY = 3;

/** Plays a day and its night. Gives the hours walked, who fell, and whether any die was rolled. */
function playDay(before, legs, dice) {
  let rolled = false;
  const roller = (_who, character, action) => {
    if (diceFor(character, action).length === 0) return undefined;
    rolled = true;
    const { events } = apply(character, action, { dice });
    return { faces: events.flatMap(({ faces }) => faces ?? []), exact: true };
  };
  const evening = travel(before, { legs, absent: [], poorly: [CLUMSY + 1] }, roller);
  const { hours } = extentOf(stagesOf(legs).slice(0, evening.log.at(-1).deed.begun));
  const fallen = evening.members.map(({ character }) => status(character).down);
  const party = makeCamp(evening, { absent: [], poorly: false, heals: true, eats: true });
  return { party: { ...party, log: [] }, hours, fallen, rolled };
}

/**
 * Plays the week once. Gives the hour in which somebody fell, or infinity, and who did. A day that
 * rolled no dice goes the same way from the same start, and is kept in `certain` to save time.
 */
function play(start, dice, certain) {
  let [party, hour] = [start, 0];
  for (const [at, legs] of WEEK.entries()) {
    const key = JSON.stringify([at, party.members]);
    const day = certain.get(key) ?? playDay(party, legs, dice);
    if (!day.rolled) certain.set(key, day);
    [party, hour] = [day.party, hour + day.hours];
    if (day.fallen.includes(true)) return { hour, fallen: day.fallen };
  }
  return { hour: Infinity, fallen: [] };
}

for (const ruleset of ["buffer", "pool", "marks"]) {
  test(`the Lab's odds for a week under ${ruleset} are those of a thousand plays`, () => {
    const houseRules = presetRules("fifthEdition");
    const days = WEEK.map((legs, at) => ({ times: 1, legs, camp: at < RATIONS ? "good" : "bad" }));
    const journey = { days, poorly: [CLUMSY], hardships: 1, poorlyEvery: 0, nightHeals: "all" };
    const setup = setupOf(FOUR.map(heroOf), { ruleset, houseRules, journey });
    const odds = [...answerJourney(setup)].at(-1).treks[ruleset];

    const start = FOUR.reduce(
      (party, profile) => join(party, { ...profile, sheet: { ...profile.sheet, ruleset } }),
      emptyParty(ruleset, houseRules),
    );
    const [dice, certain] = [new Dice(7), new Map()];
    const plays = Array.from({ length: PLAYS }, () => play(start, dice, certain));
    const assertChance = (exact, happened, what) => {
      const sampled = plays.filter(happened).length / PLAYS;
      const margin = 3.5 * Math.sqrt((exact * (1 - exact)) / PLAYS) + 1e-9;
      assert.ok(Math.abs(sampled - exact) <= margin, `${what}: ${sampled} and ${exact}`);
    };
    for (const [at, chance] of odds.anyDown.entries())
      assertChance(chance, ({ hour }) => hour <= at + 1, `A fall by hour ${at + 1}`);
    for (const [at, { falls }] of odds.travellers.entries())
      assertChance(falls, ({ fallen }) => fallen[at], FOUR[at].name);
    assert.ok(odds.anyDown.at(-1) > 0.05, "The week should be hard enough to tell.");
  });
}
