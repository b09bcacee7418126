import { test } from "node:test";
import assert from "../../assert.js";
import { mergeObject } from "../../host/foundry/objects.js";
import { assertHas, ID, setRules } from "../../table.js";
import { presetRules } from "../../twins.js";
import { seatHero } from "../seat.js";
import { effect } from "../shared.js";
import {
  dccFixture,
  homebrewFixture,
  oseFixture,
  shadowdarkFixture,
  worldbuildingFixture,
} from "./fixture.js";
import { plainSystem } from "./index.js";

test("with no mapping, or one from a newer release, the system is on its own", async (t) => {
  const newer = { ...homebrewFixture.settings.mapping, version: 2 };
  for (const mapping of [{}, newer, { version: 1, fields: { hp: 5 } }]) {
    const { pc, gm, status } = await seatHero(t, homebrewFixture, { settings: { mapping } });
    await homebrewFixture.hit(pc(), 10);
    assert.deepEqual([status(), pc().system.life.value, pc().flags], [null, 30, {}]);
    assert.equal(gm.notifications.length, mapping.version ? 1 : 0);
    await setRules(gm, "mapping", homebrewFixture.settings.mapping);
    assertHas(status(), { stamina: 25, hp: 20 });
  }
});

test("a caller that writes the whole hit point object changes only what it edited", async (t) => {
  const { pc, status } = await seatHero(t, worldbuildingFixture, { start: { stamina: 9, hp: 15 } });
  const submit = (value, max) =>
    pc().update({ name: "Bran", "system.health.value": value, "system.health.max": max });
  await submit(24, 60);
  assertHas(status(), { stamina: 9, maxStamina: 40, hp: 15 });
  await submit(20, 60);
  assertHas(status(), { stamina: 5, maxStamina: 40, hp: 15 });
  await submit(20, 46);
  assertHas(status(), { stamina: 5, maxStamina: 46, hp: 15, maxHp: 20 });
  await submit(45, 66);
  assertHas(status(), { stamina: 30, maxStamina: 46, hp: 15 });
});

test("hit points inside a list are left to the system", async (t) => {
  const paths = { hp: "system.pools.0.value", max: "system.pools.0.max", constitution: "10" };
  const hero = () => ({ name: "Ash", type: "pc", system: { pools: [{ value: 9, max: 9 }] } });
  const settings = { mapping: { version: 1, fields: paths } };
  const { status } = await seatHero(t, { ...homebrewFixture, hero, settings });
  assert.equal(status(), null);
});

test("in Old-School Essentials a rolled maximum is kept, and the slow are not burdened", async (t) => {
  const options = { data: { max: 12, hd: "3d8" }, settings: { monsters: "stamina" } };
  const actors = { goblin: [oseFixture.monster()] };
  const { pc, goblin, gm, world, status } = await seatHero(t, oseFixture, { ...options, actors });
  world.faces.push(8, 8, 4);
  await pc().rollHP();
  await world.settle();
  assertHas(status(), { stamina: 20, maxStamina: 20 });
  await gm.api.apply(goblin(), { type: "exert", handledWell: true });
  assert.equal(status(goblin()).stamina, 6);
});

test("under pool only the system's own updates take hit points below 0", async (t) => {
  const { pc, gm } = await seatHero(t, worldbuildingFixture, { ruleset: "pool", data: { hp: 5 } });
  await worldbuildingFixture.hit(pc(), 9);
  assert.equal(pc().system.health.value, 0);
  await pc().update({ "system.health.value": -3 });
  await gm.api.apply(pc(), { type: "rest", hours: 1 });
  assert.equal(pc().system.health.value, -3);
});

test("Old-School Essentials gives the hit die, the speed lost and the save bonus", async (t) => {
  const data = { burden: 0.75, hd: "9d6+2", con: 14 };
  const { pc, gm, status } = await seatHero(t, oseFixture, { ruleset: "pool", data });
  await gm.api.apply(pc(), { type: "exert", handledWell: true });
  assertHas(status(), { maxSurges: 12, stamina: 41 });
  await setRules(gm, "ruleset", "buffer");
  await oseFixture.hit(pc(), 40);
  const { events } = await gm.api.apply(pc(), { type: "collapseSave" });
  assert.equal(events.find(({ type }) => type === "saved").bonus, 1);
});

test("what an actor lacks is named, and can be typed", async (t) => {
  const options = { ruleset: "pool", settings: { monsters: "stamina" } };
  const actors = { bare: [oseFixture.monster({ flags: {} })], goblin: [oseFixture.monster()] };
  const { bare, goblin, gm, status } = await seatHero(t, oseFixture, { ...options, actors });
  assert.deepEqual([status(bare()), status(goblin())], [null, null]);
  assert.equal(gm.notifications.length, 1);
  assert.match(gm.notifications[0].message, /Goblin.*Strength is missing/);
  await goblin().update({ [`flags.${ID}.typed`]: { strength: 8, wisdom: 7 } });
  assert.equal(status(goblin()).maxStamina, 25);
});

test("a maximum that is only a getter is left as it is", async (t) => {
  const system = plainSystem("homebrew", {
    extend: (Actor) =>
      class extends Actor {
        prepareData() {
          Object.defineProperty(this.system.life, "max", { get: () => 40, set: undefined });
        }
      },
  });
  const { pc, status } = await seatHero(t, homebrewFixture, { system });
  await homebrewFixture.hit(pc(), 43);
  assertHas(status(), { stamina: 0, maxStamina: 40, hp: 17 });
  assert.deepEqual([pc().system.life.value, pc().system.life.max], [17, 40]);
});

test("the rest of a sheet's update reaches the system with the keys that it was sent with", async (t) => {
  const { pc } = await seatHero(t, oseFixture);
  await pc().update({ "system.hp.value": 60, "system.hp.max": 60, "system.ac.value": 4 });
  assert.equal(pc()._source.system.aac.value, 15);
});

test("in Old-School Essentials the fallen stand at exactly 0, which its tracker tests for", async (t) => {
  const { pc, world, status } = await seatHero(t, oseFixture);
  await oseFixture.hit(pc(), 62);
  await world.settle();
  assert.deepEqual([status().hp, pc().system.hp.value], [-2, 0]);
});

test("a negative number is kept if it is typed or written", async (t) => {
  const { pc, world, status } = await seatHero(t, worldbuildingFixture);
  await pc().modifyTokenAttribute("health", -3, false);
  await pc().update({ "system.health.value": pc().system.health.value - 4 });
  await world.settle();
  assert.deepEqual([status().hp, pc().system.health.value], [-7, -7]);
});

const { mapping: RIGHT } = homebrewFixture.settings;
const WRONG = { ...RIGHT, fields: { ...RIGHT.fields, max: "system.stats.wits" } };

for (const [name, ruleset, houseRules] of [
  ["buffer with a preset", "buffer", presetRules("pathfinder")],
  ["buffer as written", "buffer", {}],
  ["pool", "pool", {}],
  ["marks", "marks", {}],
]) {
  for (const logged of [false, true]) {
    test(`a maximum that is mapped to 14 costs no health: ${name}, ${logged ? "with a" : "with no"} log`, async (t) => {
      const data = { hp: logged ? 40 : 31 };
      const actors = { other: [homebrewFixture.hero({ hp: 31 }), "ann"] };
      const options = { ruleset, data, actors, settings: { houseRules } };
      const { pc, other, gm, ann, world, status } = await seatHero(t, homebrewFixture, options);
      if (logged) await homebrewFixture.hit(pc(), 9);
      const [before, untouched] = [status(), status(other())];
      await setRules(gm, "mapping", WRONG);
      const { total } = status();
      await homebrewFixture.hit(pc(), 5);
      await world.settle();
      assert.deepEqual([gm.notifications.length, ann.notifications], [1, []]);
      assert.match(gm.notifications[0].message, /Brannoc has more hit points.*system\.stats\.wits/);

      await setRules(gm, "mapping", RIGHT);
      // As written, one with no log has joined at the share that the wrong maximum gave.
      assert.ok(logged || before.maxTotal === 40 ? total === before.total : total >= before.total);
      for (const page of [gm, ann, await world.connect("ann")]) {
        assertHas(page.api.status(pc(page)), { total: total - 5, maxTotal: before.maxTotal });
        assert.deepEqual(page.api.status(other(page)), untouched);
      }
      await gm.api.undo(pc());
      assert.equal(status().total, total);
      if (logged) assert.deepEqual(status(), before);
    });
  }
}

test("hit points above a maximum that is rightly mapped are kept, with no warning", async (t) => {
  const options = { ruleset: "pool", data: { hp: 45 } };
  const { pc, gm } = await seatHero(t, worldbuildingFixture, options);
  await pc().update({ "system.health.value": 43 });
  assertHas(pc().system.health, { value: 43, max: 40 });
  assert.deepEqual(gm.notifications, []);
});

/** What makes a hero or a monster of each system a caster of level 5. */
const CASTERS = [
  [oseFixture, { spells: { enabled: true }, details: { level: 5 } }],
  [oseFixture, { spells: { enabled: true }, hp: { hd: "5d8+1" } }, "monster"],
  [
    shadowdarkFixture,
    { level: { value: 5 } },
    "hero",
    [effect("Wizard", { "system.spellcasting.classes": "wizard" })],
  ],
  [shadowdarkFixture, { spellcasting: { ability: "int" }, level: { value: 5 } }, "monster"],
  [dccFixture, { details: { sheetClass: "Cleric", level: { value: 5 } } }],
  [dccFixture, { config: { showSpells: true }, details: { level: { value: 5 } } }],
  [
    dccFixture,
    { config: { showSpells: true }, attributes: { hitDice: { value: "5d6" } } },
    "monster",
  ],
];

for (const fixture of [oseFixture, shadowdarkFixture, dccFixture]) {
  test(`in ${fixture.name} a caster's level limits what stamina pays for in a day`, async (t) => {
    const casters = CASTERS.filter(([own]) => own === fixture).map(
      ([, system, kind, effects = []]) => {
        const data = fixture[kind ?? "hero"]({ max: 40 });
        return [mergeObject(data, { system, effects })];
      },
    );
    const actors = Object.fromEntries(casters.map((caster, index) => [`caster${index}`, caster]));
    const settings = { monsters: "stamina", houseRules: { paidLevelsPercent: 40 } };
    const table = await seatHero(t, fixture, { actors, settings });
    assert.equal(table.status().paidLevelsLeft, 0);
    for (const name of Object.keys(actors)) {
      const cast = (level) => table.gm.api.apply(table[name](), { type: "cast", level });
      assert.equal((await cast(1)).status.paidLevelsLeft, 1);
      await assert.rejects(cast(2), { code: "daily-limit" });
    }
  });
}

test("a caster level can be mapped", async (t) => {
  const mapping = { ...RIGHT, fields: { ...RIGHT.fields, casterLevel: "system.stats.wits" } };
  const settings = { mapping, houseRules: { paidLevelsPercent: 50 } };
  const { status } = await seatHero(t, homebrewFixture, { settings });
  assert.equal(status().paidLevelsLeft, 7);
});

test("a speed may be text with its unit", async (t) => {
  const { mapping } = homebrewFixture.settings;
  const speeds = { speed: "system.stats.pace", fullSpeed: "40 ft." };
  const settings = { mapping: { ...mapping, fields: { ...mapping.fields, ...speeds } } };
  const { pc, gm } = await seatHero(t, homebrewFixture, { settings });
  for (const [pace, cost] of [
    ["30'", 3],
    ["25’, fly 60’", 4],
    ["20 feet", 5],
    ["near", 1],
    ["9 m", 1],
  ]) {
    await pc().update({ "system.stats.pace": pace });
    const before = gm.api.status(pc()).stamina;
    const { status } = await gm.api.apply(pc(), { type: "exert", handledWell: true });
    assert.deepEqual([pace, before - status.stamina], [pace, cost]);
  }
});
