// The check of a world: that it can fail, whom it copes with, and that it leaves nothing behind.

import { test } from "node:test";
import { catalog } from "stamina-engine";
import assert from "./assert.js";
import { assertPassed, check, named, outcomeOf, snapshot } from "./systems/check.js";
import { concentration, HP, hero, monster } from "./systems/dnd5e/actors.js";
import { transform, withHero } from "./systems/dnd5e/table.js";
import {
  homebrewAdapter,
  homebrewFixture,
  registeredFixture,
  withRegistration,
} from "./systems/mapped/fixture.js";
import { homebrew } from "./systems/mapped/index.js";
import { fixture as pf1 } from "./systems/pf1/fixture.js";
import { seatHero } from "./systems/seat.js";
import { effect } from "./systems/shared.js";
import { cards, ID, seat } from "./table.js";

const BAR_ONLY = ["sheet", "shortRest", "longRest", "cureDice", "spend", "cast"];

function withAdapter(t, parts) {
  const register = (api) => api.registerAdapter("homebrew", { ...homebrewAdapter(), ...parts });
  return seatHero(t, registeredFixture, { system: withRegistration(homebrew, register) });
}

const differences = (lines, name) =>
  outcomeOf(lines, name).differences.map(({ what, expected, got }) => [what, expected, got]);

const actorCount = (world) => Object.keys(world.store.data.actors).length;

test("an adapter that shows the wrong number fails, with what was expected and what was got", async (t) => {
  const overlay = (target, { hp }) => ({ target, values: { "system.life.value": hp } });
  const { lines, report } = await check(await withAdapter(t, { overlay }));
  assert.deepEqual(differences(lines, "hit"), [["maximum", 60, 40]]);
  assert.match(report, /Failed: A hit .*\n +Maximum on the sheet: expected 60, got 40\./);
});

test("an adapter that reads the wrong maximum does not set its own standard", async (t) => {
  function read(actor) {
    const creature = homebrewAdapter().read(actor);
    return { ...creature, sheet: { ...creature.sheet, hitPoints: creature.sheet.hitPoints + 1 } };
  }
  const { lines } = await check(await withAdapter(t, { read }));
  assert.deepEqual(differences(lines, "overflow").at(-1), ["hp", 17, 18]);
});

test("routes that miss the rules fail their own cases, and no others", async (t) => {
  const write = (actor, value) => actor.update({ "system.life.value": value });
  const routes = {
    cure: (actor, total) => write(actor, actor.system.life.value + total),
    shortRest: async () => {},
    longRest: (actor) => actor.modifyTokenAttribute("life", 99, false),
    spend: async () => undefined,
    spell: () => ({ cast: async () => {}, slots: () => 1 }),
  };
  const { lines } = await check(await withAdapter(t, { routes }));
  const failed = ["cureDice", "shortRest", "spend", "cast", "longRest"];
  assert.deepEqual(named(lines, "failed"), failed);
});

test("a module that halves damage is caught", async (t) => {
  const table = await withHero(t);
  table.gm.globals.Hooks.on("dnd5e.calculateDamage", (_actor, damages) => {
    if (damages.amount > 0) damages.amount = Math.floor(damages.amount / 2);
  });
  const { lines } = await check(table);
  assert.deepEqual(differences(lines, "hit")[0], ["sheet", 57, 59]);
  assert.equal(outcomeOf(lines, "healing").state, "passed");
});

const SPLIT = { bodyPercent: 25, hpPerConstitution: 1, hpPerCureDie: 2 };

test("it plays the world's house rules, or those that it is given", async (t) => {
  const table = await withHero(t, { settings: { houseRules: { hpPerConstitution: 3 } } });
  table.gm.globals.Hooks.on("dnd5e.calculateDamage", (_actor, damages) => {
    if (damages.amount > 0) damages.amount -= 1;
  });
  // The hero has 40 hit points and Constitution 10, and is hit for 3.
  for (const [options, left, rules] of [
    [{}, 67, "Body per Constitution 3"],
    [{ houseRules: {} }, 57, "As written"],
    [
      { houseRules: SPLIT },
      37,
      "Body per Constitution 1, Body per cure die 2, Body’s share (%) 25",
    ],
  ]) {
    const { lines, report } = await check(table, options);
    assert.deepEqual(differences(lines, "hit")[0], ["sheet", left, left + 1]);
    assert.ok(report.includes(`\nHouse rules: ${rules}\n`), report);
  }
});

test("with the rules off it plays what the first run proposes", async (t) => {
  const { lines, report } = await check(await withHero(t, { ruleset: "off" }));
  assert.match(report, /^House rules: 5th edition$/m);
  assert.equal(outcomeOf(lines, "ownMaximum").state, "passed");
});

test("with the split, a sheet that shows another maximum than the system's fails", async (t) => {
  const write = (_actor, { hp }) => ({ changes: { "system.life": { value: hp, max: 50 } } });
  const { lines } = await check(await withAdapter(t, { write }), { houseRules: SPLIT });
  assert.deepEqual(differences(lines, "ownMaximum").at(-1), ["maximum", 40, 50]);
});

for (const { name, houseRules } of catalog().presets) {
  test(`every ruleset passes under the preset ${name}`, async (t) => {
    const table = await withHero(t, { data: { caster: true } });
    const skipped = houseRules.highestPaidSpell === 0 ? ["sheet", "cast"] : ["sheet"];
    for (const ruleset of ["buffer", "pool", "marks"])
      assertPassed(await check(table, { ruleset, houseRules }), skipped);
  });
}

test("a case that odd house rules make impossible does not apply, and the rest pass", async (t) => {
  const table = await withHero(t);
  for (const [ruleset, houseRules, ruledOut] of [
    [
      "buffer",
      { highestPaidSpell: 0, restPercent: 0, deathAt: 0 },
      ["shortRest", "cast", "knockout"],
    ],
    ["buffer", { hpPerCureDie: 0, surgePercent: 0 }, ["cureDice", "pool/surge"]],
    ["buffer", { bodyPercent: 1, staminaDie: 20 }, ["overflow", "cureDice"]],
    ["buffer", { exertionWell: 100, surgesNeedRations: true }, []],
    ["pool", { sleepRestores: false, exertionWell: 0 }, ["cap", "longRest", "badCamp"]],
    ["pool", { staminaPercent: 10 }, []],
    ["marks", { marksBonus: -20 }, []],
    ["marks", { marksBonus: 20 }, []],
  ]) {
    const { lines, report } = await check(table, { ruleset, houseRules });
    assert.deepEqual(named(lines, "failed"), [], report);
    const excused = lines.filter(({ outcome }) => outcome.why === "rules");
    assert.deepEqual(named(excused, "skipped", ruleset), ruledOut);
    assert.equal(report.match(/^Not in these rules: /gm)?.length ?? 0, ruledOut.length);
  }
});

test("no house rule at either end of its range fails a case", async (t) => {
  const table = await withHero(t);
  const { houseRules: all } = catalog();
  for (const [turn, ruleset] of ["buffer", "buffer", "buffer", "pool", "marks"].entries()) {
    for (const ends of [
      ["min", "max"],
      ["max", "min"],
    ]) {
      const at = ({ name, ...rule }, index) => {
        const end = ends[(index >> (turn % 3)) & 1];
        return [name, typeof rule.default === "boolean" ? end === "max" : rule[end]];
      };
      const houseRules = Object.fromEntries(all.map(at));
      const { lines, report } = await check(table, { ruleset, houseRules });
      assert.deepEqual(named(lines, "failed"), [], report);
      assert.ok(named(lines, "passed").length >= 12, report);
    }
  }
});

test("a module on another page that answers a hit with a write of its own is caught", async (t) => {
  const table = await withHero(t, { users: ["gm", "gm2"], latency: 130 });
  table.gm2.globals.Hooks.on("updateActor", (actor, changes, _options, userId) => {
    const wasHit = userId === "gm" && changes.system?.attributes?.hp?.value === 57;
    if (wasHit) actor.update({ [`${HP}.value`]: 56 });
  });
  assert.deepEqual(differences((await check(table)).lines, "hit")[0], ["sheet", 57, 56]);
});

test("a module that forbids effects or cards fails the cases that need them", async (t) => {
  const table = await withHero(t);
  for (const hook of ["preCreateActiveEffect", "preCreateChatMessage"])
    table.gm.globals.Hooks.on(hook, () => false);
  const { lines } = await check(table);
  assert.deepEqual(named(lines, "failed"), [
    "card",
    "march",
    "icon",
    "knockout",
    "attached",
    "bonuses",
    "marks/marks",
  ]);
});

test("a case that hangs times out, and spoils nothing when it wakes", async (t) => {
  let wake;
  const shortRest = (actor) =>
    new Promise((resolve) => {
      wake = () => resolve(actor.update({ "system.life.value": 1 }));
    });
  const table = await withAdapter(t, { routes: { shortRest } });
  const onProgress = (lines) => {
    if (outcomeOf(lines, "shortRest").state !== "failed") return;
    table.world.clock.setTimeout(wake, 100);
    wake = () => {};
  };
  const { lines, ms } = await check(table, { onProgress });
  assert.deepEqual(named(lines, "failed"), ["shortRest"]);
  assert.equal(outcomeOf(lines, "shortRest").why, "hung");
  assert.ok(ms < 15_000, `${ms}`);
});

test("where every hit hangs the check still ends, and says what it left out", async (t) => {
  const table = await withAdapter(t, { routes: { hit: () => new Promise(() => {}) } });
  const { lines, ms } = await check(table);
  assert.ok(lines.some(({ outcome }) => outcome.why === "stopped"));
  assert.ok(ms < 30_000, `${ms}`);
});

test("the report has the versions and no name, even from an error", async (t) => {
  function hit() {
    const error = new TypeError("Brannoc's Sword of Secrets is cursed");
    error.stack += "\n at https://our-table.example/modules/lib-wrapper/main.js:1:1";
    throw error;
  }
  const register = (api) =>
    api.registerAdapter("homebrew", { ...homebrewAdapter(), routes: { hit } });
  const system = withRegistration(homebrew, register);
  const table = await seatHero(t, registeredFixture, { system, libWrapper: true });
  table.gm.game.modules.set("asleep", { id: "asleep", active: false });
  const { lines, report } = await check(table);
  assert.ok(table.world.errors.splice(0).every(({ message }) => /cursed/.test(message)));
  assert.match(outcomeOf(lines, "hit").message, /Sword of Secrets/);
  assert.match(report, /Foundry 14\.368\nhomebrew \d.*\nlib-wrapper [?\d.]+\nstamina-engine \d/);
  assert.match(report, /an error: TypeError, lib-wrapper$/m);
  assert.doesNotMatch(report, /Brannoc|Secrets|our-table|asleep|STAMINA\./);
});

test("a world that refuses new actors, or keeps them, is told so", async (t) => {
  const table = await withHero(t);
  const { Hooks } = table.gm.globals;
  const hook = Hooks.on("preCreateActor", () => false);
  assert.deepEqual(named((await check(table)).lines, "passed"), ["tidy"]);
  Hooks.off("preCreateActor", hook);
  Hooks.on("preDeleteActor", () => false);
  assert.deepEqual(differences((await table.gm.api.check()).lines, "tidy"), [["scraps", 0, 5]]);
});

test("players see nothing, and no other page writes, though modules there post about the copy", async (t) => {
  const options = { users: ["gm", "gm2", "ann"], settings: { advanceTime: true }, latency: 130 };
  const table = await withHero(t, options);
  const { world, gm, gm2, ann } = table;
  for (const { globals } of [gm, gm2, ann]) {
    globals.Hooks.on("updateActor", async ({ name }) => {
      const rolls = [await new globals.Roll("1d20").evaluate()];
      globals.ChatMessage.create({ content: `${name} has changed`, rolls });
    });
  }
  const seen = [];
  for (const hook of ["createActor", "createChatMessage"])
    ann.globals.Hooks.on(hook, ({ visible }) => seen.push(visible));
  assertPassed(await check(table), ["sheet"]);
  assert.deepEqual([...new Set(seen)], [false]);
  assert.deepEqual([ann.notifications, ann.floated, gm.notifications], [[], [], []]);
  assert.deepEqual([...new Set(world.writes.map(({ client }) => client))], ["gm"]);
  const touched = world.writes.flatMap(({ uuids }) => uuids);
  assert.ok(touched.every((uuid) => !uuid.startsWith(table.pc().uuid)));
});

test("play goes on during a check, and keeps its cards", async (t) => {
  // With no player online, nobody would post a lost card again.
  const { world, gm, pc, status } = await withHero(t, { online: ["gm"] });
  gm.globals.Hooks.once("dnd5e.applyDamage", () => pc().applyDamage(7));
  assertPassed(await gm.api.check(), ["sheet"]);
  await world.settle();
  assert.deepEqual([status().stamina, world.messages.length], [33, 1]);
  assert.deepEqual(Object.keys(cards(world)[0].flags[ID].entries).length, 1);
});

test("a dead, drained, concentrating character under house rules is copied as a sound one", async (t) => {
  const effects = [concentration, effect("Aid", { [`${HP}.tempmax`]: 5 })];
  const traits = { di: { value: ["slashing", "healing"] } };
  const settings = { houseRules: { hpPerConstitution: 3, staminaDie: 8 } };
  const table = await withHero(t, { data: { effects, traits, temp: 7 }, settings });
  await table.pc().update({ [`${HP}.tempmax`]: -38, "system.attributes.death.failure": 3 });
  await table.gm.api.apply(table.pc(), { type: "set", dead: true });
  assertPassed(await check(table), ["sheet"]);
});

test("a borrowed shape, or a monster that the rules leave alone, can be chosen", async (t) => {
  const table = await withHero(t, { actors: { wolf: [monster({ name: "Wolf", max: 5 })] } });
  const shape = await transform(table.gm, table.pc(), table.wolf());
  for (const actor of [shape, table.wolf()]) assertPassed(await check(table, { actor }), ["sheet"]);
});

test("by default it copies a player's own caster", async (t) => {
  const actors = {
    ogre: [monster({ max: 90 })],
    spare: [hero({ max: 80, caster: true })],
    mage: [hero({ max: 11, con: 7, caster: true }), "ann"],
  };
  const table = await withHero(t, { actors });
  assertPassed(await check(table), ["sheet"]);
  const [copy] = table.world.writes.find(({ type }) => type === "createActor").entries;
  assert.equal(copy.system.abilities.con.value, 7);
});

test("with no character, dnd5e makes one, and another system says what it needs", async (t) => {
  const table = await seat(t, { ruleset: "off" });
  assertPassed(await check(table, { houseRules: {} }), ["sheet"]);
  // The preset's daily limit follows the caster level, and this character has none.
  assertPassed(await check(table), ["sheet", "cast"]);
  const { gm } = await seat(t, { system: pf1.system });
  await assert.rejects(gm.api.check(), /needs a character/);
});

test("what a character lacks is said, and is no failure", async (t) => {
  const why = ({ lines }, name) => outcomeOf(lines, name).why;
  assert.equal(why(await check(await seatHero(t, pf1)), "cast"), "caster");
  assert.equal(why(await check(await seatHero(t, pf1, { data: { max: 3 } })), "hit"), "frail");

  const { wisdom: _, ...fields } = homebrewFixture.settings.mapping.fields;
  const options = { data: { max: 1 }, settings: { mapping: { version: 1, fields } } };
  const table = await seatHero(t, homebrewFixture, options);
  const result = await check(table);
  assertPassed(result, [...BAR_ONLY, "hit", "cap", "capHolds", "surge"]);
  assert.deepEqual([why(result, "cap"), table.gm.notifications], ["scores", []]);
  await assert.rejects(table.gm.api.check({ ruleset: "pool" }), /cannot play.*wisdom/i);
});

test("only a game master can check, one check at a time, and only what can be played", async (t) => {
  const { gm, ann } = await withHero(t);
  await assert.rejects(ann.api.check(), /Only a game master/);
  await assert.rejects(gm.api.check({ ruleset: "fate" }), /no ruleset fate/);
  await assert.rejects(gm.api.check({ houseRules: { saveDc: -1 } }), /^\w+: First save DC must be/);
  await assert.rejects(gm.api.check({ actor: {} }), { code: "left-alone" });
  const first = gm.api.check();
  await assert.rejects(gm.api.check(), /running already/);
  assertPassed(await first, ["sheet"]);
});

test("what a closed page left is removed at the next load", async (t) => {
  const { world, gm } = await withHero(t, { users: ["gm", "gm2", "ann"], latency: 130 });
  const before = snapshot(world);
  gm.api.check();
  await world.clock.wait(4000);
  world.disconnect("gm");
  await world.settle();
  assert.ok(actorCount(world) > 1 && world.messages.length > 0);
  await world.connect("gm");
  await world.settle();
  assert.deepEqual(snapshot(world), before);
});

test("scraps that are too old for any check to be running go at once", async (t) => {
  const { world, gm } = await withHero(t);
  gm.api.check();
  await world.clock.wait(300);
  world.disconnect("gm");
  await world.clock.wait(3_600_000);
  assert.equal(actorCount(world), 6);
  await world.connect("gm");
  await world.clock.wait(100);
  assert.deepEqual([actorCount(world), world.messages], [1, []]);
});

test("a tab that loads during a check leaves its copies alone", async (t) => {
  const { world, gm } = await withHero(t, { latency: 400 });
  const running = gm.api.check();
  await world.clock.wait(3000);
  const from = world.clock.now;
  await world.connect("gm#2");
  assertPassed(await running, ["sheet"]);
  assert.ok(world.clock.now - from > 20_000, "It outlasts the wait for silence.");
  await world.settle();
  assert.deepEqual([actorCount(world), world.messages], [1, []]);
});
