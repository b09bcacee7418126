// Monsters that keep their total, and those below the rank from which the rules apply.

import { test } from "node:test";
import assert from "./assert.js";
import { fixture as dnd4e } from "./systems/dnd4e/fixture.js";
import { monster } from "./systems/dnd5e/actors.js";
import { fixture as dnd5e } from "./systems/dnd5e/fixture.js";
import { shownHp, withHero } from "./systems/dnd5e/table.js";
import { dccFixture, oseFixture, shadowdarkFixture } from "./systems/mapped/fixture.js";
import { fixture as pf1 } from "./systems/pf1/fixture.js";
import { seatHero } from "./systems/seat.js";
import { assertHas, ID, setRules } from "./table.js";

const actors = { goblin: [monster()], dragon: [monster({ name: "Dragon", max: 546, con: 29 })] };
const kept = (t, more) => withHero(t, { actors, settings: { monsters: "keepTotal" }, ...more });
const gauge = (actor) => [shownHp(actor).value, shownHp(actor).effectiveMax];

test("a monster that keeps its total falls to the same damage as before", async (t) => {
  const { world, goblin, dragon, status } = await kept(t, { tokens: { goblin: ["goblin"] } });
  assert.deepEqual(
    [gauge(goblin()), gauge(dragon())],
    [
      [7, 7],
      [546, 546],
    ],
  );
  await dragon().applyDamage(490);
  assertHas(status(dragon()), { stamina: 0, hp: 56, condition: "spent" });
  await goblin().applyDamage(6);
  assertHas(status(goblin()), { hp: 1, condition: "steady" });
  await goblin().applyDamage(1);
  await world.settle();
  assert.deepEqual([gauge(goblin()), status(goblin()).down], [[0, 7], true]);
});

test("each change of the choice keeps a monster's share of health", async (t) => {
  const { gm, dragon } = await kept(t);
  await dragon().applyDamage(273);
  const shown = { stamina: [302, 604], keepTotal: [273, 546], off: [273, 546] };
  for (const [use, expected] of Object.entries(shown)) {
    await setRules(gm, "monsters", use);
    assert.deepEqual(gauge(dragon()), expected, use);
  }
});

test("one wounded monster can keep its total in a world that never chose", async (t) => {
  const flags = { [ID]: { version: 2, use: "keepTotal" } };
  const ogre = [monster({ max: 59, hp: 50, con: 16, flags })];
  const table = await withHero(t, { actors: { ogre } });
  assertHas(table.status(table.ogre()), { hp: 32, stamina: 18 });
});

for (const [fixture, path, high] of [
  [dnd5e, "system.details.cr", 5],
  [dnd4e, "system.details.level", 5],
  [pf1, "system.details.cr.base", 5],
  [oseFixture, "system.hp.hd", "5d8+1"],
  [shadowdarkFixture, "system.level.value", 5],
  [dccFixture, "system.attributes.hitDice.value", "5d10"],
]) {
  test(`${fixture.name}: only monsters of the chosen rank play`, async (t) => {
    const { gm, goblin, status } = await seatHero(t, fixture, {
      settings: { monsters: "keepTotal", monstersFrom: 5 },
      actors: { goblin: [fixture.monster()] },
    });
    // Monsters in Old-School Essentials have no scores of their own.
    await goblin().update({ [`flags.${ID}`]: { version: 2, typed: { constitution: 10 } } });
    assert.equal(status(goblin()), null);
    await goblin().update({ [path]: high });
    assert.equal(status(goblin()).maxHp, 7);
    await setRules(gm, "monstersFrom", 6);
    assert.equal(status(goblin()), null);
    assert.ok(status());
  });
}
