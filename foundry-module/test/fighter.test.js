// The body that the module gives a fighter, and the API's refusals.

import { test } from "node:test";
import { simulate, status } from "stamina-engine";
import assert from "./assert.js";
import { group, monster, sword } from "./systems/dnd5e/actors.js";
import { withHero } from "./systems/dnd5e/table.js";
import { fixture as pf1 } from "./systems/pf1/fixture.js";
import { seatHero } from "./systems/seat.js";

const RESTED = { rested: true };

test("a hero fights as it is now, or at full strength, and nothing is written", async (t) => {
  const { world, gm, pc, foe } = await withHero(t, {
    data: { items: [sword] },
    start: { stamina: 3 },
    actors: { foe: [monster({ items: [sword] })] },
  });
  const [now, rested] = [gm.api.fighter(pc()), gm.api.fighter(pc(), RESTED)];
  assert.deepEqual([status(now.character).stamina, status(rested.character).stamina], [3, 40]);
  assert.deepEqual([now.saveBonus, now.speedLost, now.hitPoints], [0, 0, undefined]);

  const encounters = [{ foes: [{ ...gm.api.fighter(foe()), count: 3 }] }];
  const wins = (hero) =>
    simulate({ party: [hero], encounters, runs: 500, seed: 1 }).encounters[0].wins;
  assert.ok(wins(rested) > wins(now) + 0.1);

  now.character.sheet.hitPoints = 1;
  assert.equal(gm.api.fighter(pc()).character.sheet.hitPoints, 40);
  assert.deepEqual(world.writes, []);
});

test("an actor that is left alone has plain hit points, and at 0 is out of the fight", async (t) => {
  const { world, gm, foe } = await withHero(t, { actors: { foe: [monster({ hp: 4 })] } });
  const both = () => [{}, RESTED].map((when) => gm.api.fighter(foe(), when)?.hitPoints ?? null);
  assert.deepEqual(both(), [4, 7]);
  await foe().update({ "system.attributes.hp.temp": 5 });
  assert.deepEqual(both(), [9, 7]);
  await foe().update({ "system.attributes.hp": { value: 0, temp: 0 } });
  assert.deepEqual(both(), [null, 7]);
  await foe().toggleStatusEffect("dead", { active: true });
  await world.settle();
  assert.deepEqual(both(), [null, null]);
});

test("the dead and what is no creature give no fighter", async (t) => {
  const { gm, pc, band } = await withHero(t, { actors: { band: [group("Band")] } });
  await pc().toggleStatusEffect("dead", { active: true });
  for (const actor of [pc(), band()]) {
    assert.deepEqual([gm.api.fighter(actor, RESTED), gm.api.unread(actor)], [null, []]);
  }
});

test("bad arguments are refused by name", async (t) => {
  const { gm, pc } = await withHero(t);
  assert.throws(() => gm.api.unread(undefined), { code: "invalid-input", message: /an actor/ });
  for (const options of [true, null, { rested: 1 }, { fresh: true }]) {
    assert.throws(() => gm.api.fighter(pc(), options), {
      code: "invalid-input",
      message: /rested/,
    });
  }
});

test("a system whose adapter reads no fighters says so", async (t) => {
  const { gm, pc } = await seatHero(t, pf1);
  assert.throws(() => gm.api.fighter(pc()), { code: "no-fighters", message: /this game system/ });
});
