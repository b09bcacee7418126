// Random journeys, played in Foundry and at the playground's Table, beside the Lab's odds for them.

import { test } from "node:test";
import { catalog, diceFor, status } from "stamina-engine";
import { register } from "tsx/esm/api";
import assert from "./assert.js";
import { seeded } from "./host/utils.js";
import { armour, hero } from "./systems/dnd5e/actors.js";
import { withHero } from "./systems/dnd5e/table.js";

register();
const playground = (path) => import(`../../playground/src/${path}.ts`);
const { answerJourney } = await playground("lab/odds/journey");
const { firstSetup, heroOf } = await playground("lab/setup/defaults");
const { travel } = await playground("party/journey");
const { emptyParty } = await playground("party/model");
const { join } = await playground("party/party");
const { makeCamp } = await playground("party/play");

const { houseRules } = catalog().presets.find(({ name }) => name === "fifthEdition");
const NAMES = ["ada", "bo", "cy"];

function randomJourney(between) {
  const leg = () => ({
    ...(between(0, 2) ? { length: between(1, 12) } : { length: between(1, 2), hoursPerHex: 2 }),
    hard: between(0, 1) === 1,
    halt: between(0, 2) === 0,
  });
  const day = () => ({
    times: 1,
    legs: Array.from({ length: between(1, 4) }, leg),
    camp: ["good", "bad", "none"][between(0, 2)],
  });
  const poorly = [between(0, NAMES.length)];
  return { days: [day(), day(), day()], poorly, hardships: 1, poorlyEvery: 0, nightHeals: "all" };
}

function randomHero(name, between) {
  const [str, con, wis] = [between(8, 18), between(8, 18), between(8, 18)];
  const items = between(0, 1) ? [armour("Plate", "heavy", 1)] : [];
  return hero({ name, str, con, wis, max: between(25, 60), items });
}

/** The faces that Foundry has rolled for each hero, and a roller that hands them to the Table. */
function shareDice(gm) {
  const [faces, seen] = [Object.fromEntries(NAMES.map((name) => [name, []])), new Set()];
  gm.globals.Hooks.on("staminaEngine.applied", ({ name }, _action, { id, events }) => {
    if (!seen.has(name + id)) faces[name].push(...events.flatMap((event) => event.faces ?? []));
    seen.add(name + id);
  });
  const roller = (who, character, action) => {
    const count = diceFor(character, action).reduce((sum, set) => sum + set.count, 0);
    return { faces: faces[who].splice(0, count), exact: true };
  };
  return { roller, unused: () => Object.values(faces).flat() };
}

function labOdds(profiles, ruleset, journey) {
  const setup = { ...firstSetup(profiles.map(heroOf), ruleset, houseRules), journey };
  return [...answerJourney(setup)].at(-1).treks[ruleset];
}

for (const ruleset of ["buffer", "pool", "marks"]) {
  test(`Foundry, the Table and the Lab make the same journeys under ${ruleset}`, async (t) => {
    const endings = new Set();
    for (let seed = 1; seed <= 6; seed++) {
      const random = seeded(seed * 7919);
      const between = (min, max) => min + Math.floor(random() * (max - min + 1));
      const actors = NAMES.map((name) => [name, [randomHero(name, between), "ann"]]);
      const options = { ruleset, settings: { houseRules }, actors: Object.fromEntries(actors) };
      const { world, gm, ...seated } = await withHero(t, options);
      const heroes = NAMES.map((name) => seated[name]());
      const profiles = heroes.map((actor) => {
        const { character, speedLost, saveBonus } = structuredClone(gm.api.fighter(actor));
        return { name: actor.name, sheet: character.sheet, speedLost, saveBonus };
      });
      const [journey, dice] = [randomJourney(between), shareDice(gm)];
      const odds = labOdds(profiles, ruleset, journey);
      let party = profiles.reduce(
        (so, profile) => join(so, profile),
        emptyParty(ruleset, houseRules),
      );
      const atTable = () => party.members.map(({ character }) => status(character));
      const assertAlike = async () => {
        await world.settle();
        assert.deepEqual(heroes.map(gm.api.status), atTable(), `seed ${seed}`);
      };

      let [hours, arrivals] = [0, []];
      for (const { legs, camp } of journey.days) {
        const poorly = heroes.filter((_, at) => journey.poorly.includes(at));
        hours += (await gm.api.march(heroes, { legs, poorly })).hours;
        await world.settle();
        const ids = journey.poorly.map((at) => at + 1);
        party = travel(party, { legs, poorly: ids, absent: [] }, dice.roller);
        await assertAlike();
        arrivals = atTable();
        if (arrivals.some(({ down }) => down)) break;
        if (camp === "none") continue;
        await gm.api.rest(heroes, { type: "sleep", poorly: camp === "bad" });
        party = makeCamp(party, { poorly: camp === "bad", heals: true, absent: [] });
        await assertAlike();
      }
      assert.deepEqual(dice.unused(), []);

      // What happened must have been possible by the Lab's odds, and what they call certain must have.
      const fell = arrivals.some(({ down }) => down);
      const [before = 0, by] = [odds.anyDown[hours - 2], odds.anyDown[hours - 1]];
      assert.ok(fell ? by > before : by < 1, `seed ${seed}: ${before} and then ${by}`);
      if (ruleset !== "marks" && odds.anyDown.at(-1) === 0) {
        const pools = ({ condition, hp, stamina }) => [condition, hp, stamina];
        const expected = odds.travellers.map(({ arrival }) => pools(arrival));
        assert.deepEqual(arrivals.map(pools), expected, `seed ${seed}`);
      }
      endings.add(fell);
    }
    assert.equal(endings.size, 2, "The journeys should include a fall and an arrival.");
  });
}
