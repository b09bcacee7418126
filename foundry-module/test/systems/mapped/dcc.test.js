import { test } from "node:test";
import assert from "../../assert.js";
import { assertHas, ID } from "../../table.js";
import { presetRules } from "../../twins.js";
import { assertPassed, check } from "../check.js";
import { seatHero } from "../seat.js";
import { clickCard, item, rolled } from "../shared.js";
import { dccFixture as fixture } from "./fixture.js";

const sit = (t, options) => seatHero(t, fixture, { ruleset: "pool", ...options });
const withMonster = (data) => ({
  settings: { monsters: "stamina" },
  actors: { goblin: [fixture.monster(data)] },
});
const CLOCK = { settings: { "dcc.enableDeathClock": true } };
/** Read from the effects, since the system lists no statuses. */
const icons = (actor) =>
  actor.effects.contents
    .flatMap(({ statuses }) => [...statuses])
    .filter((id) => !id.startsWith(ID))
    .sort();
const stamina = (actor) => actor.system.abilities.sta.value;

test("the pool is Strength, Stamina and Personality, and armour costs speed", async (t) => {
  const items = [item("Half-plate", "armor", { equipped: true, speed: "-10" })];
  const { pc, gm, status } = await sit(t, { data: { con: 13, hd: "1d12", items } });
  await gm.api.apply(pc(), { type: "exert", handledWell: true });
  assertHas(status(), { maxStamina: 43, stamina: 40, maxSurges: 17 });
});

test("a slow monster with an odd die plays, and is not burdened", async (t) => {
  const { goblin, gm, status } = await sit(t, withMonster({ hd: "2d7+1", speed: "20'" }));
  await gm.api.apply(goblin(), { type: "exert", handledWell: true });
  assertHas(status(goblin()), { maxStamina: 40, stamina: 39, maxSurges: 10 });
  assert.deepEqual(gm.notifications, []);
});

test("a party is no creature", async (t) => {
  const { goblin: party, status } = await sit(t, withMonster({ type: "Party" }));
  assert.equal(status(party()), null);
});

test("the save is Fortitude", async (t) => {
  const options = { ruleset: "buffer", data: { con: 13 }, start: { stamina: 0 } };
  const { pc, gm } = await sit(t, options);
  const { events } = await gm.api.apply(pc(), { type: "collapseSave" });
  assert.equal(events.find(({ type }) => type === "saved").bonus, 2);
});

test("half damage rounds down, and healing counts up from below 0", async (t) => {
  const { pc } = await sit(t, { data: { hp: 2 } });
  await pc().applyDamage("15", 0.5);
  assert.equal(pc().system.attributes.hp.value, -5);
  await pc().applyDamage("3", -1);
  assert.equal(pc().system.attributes.hp.value, -2);
});

test("under buffer the death clock runs only with the game's own dying", async (t) => {
  for (const baseGameDying of [false, true]) {
    const settings = { ...CLOCK.settings, houseRules: { baseGameDying } };
    const { world, pc } = await sit(t, { ruleset: "buffer", settings });
    await pc().applyDamage("63", 1);
    await world.settle();
    assert.deepEqual(
      [pc().system.attributes.hp.value, icons(pc()).includes("dying")],
      [-3, baseGameDying],
    );
  }
});

test("Stamina burnt to 0 leaves the actor in the rules", async (t) => {
  const { pc, status } = await sit(t);
  await pc().update({ "system.abilities.sta.value": 0 });
  assert.equal(status().maxStamina, 31);
});

test("a logged loss of Stamina moves the system's own maximum, and so does its recovery", async (t) => {
  const { pc, world, status } = await sit(t, { ruleset: "buffer", start: { stamina: 30 } });
  for (const [change, expected] of [
    [-2, { stamina: 28, maxStamina: 38 }],
    [2, { stamina: 30, maxStamina: 40 }],
  ]) {
    const { value, max } = pc().system.attributes.hp;
    const changes = { "system.attributes.hp": { value: value + change, max: max + change } };
    await pc().update(changes, { dcc: { abilityLogged: true } });
    await world.settle();
    assertHas(status(), { ...expected, hp: 20 });
  }
});

test("a level, which the system adds to the numbers that it shows, counts once", async (t) => {
  const { pc, world, status } = await sit(t, { ruleset: "buffer", start: { stamina: 20 } });
  const hp = { value: 45, max: 65 };
  await pc().update({ "system.attributes.hp": hp, "system.details.level.value": 3 });
  await world.settle();
  assertHas(status(), { stamina: 25, maxStamina: 45, hp: 20 });
});

test("under the preset a hit starts the death clock, and a cure stops it as without the rules", async (t) => {
  const settings = { ...CLOCK.settings, houseRules: presetRules("oldSchool") };
  const { pc, world } = await sit(t, { ruleset: "buffer", settings });
  const seen = () => [pc().system.attributes.hp.value, icons(pc()), stamina(pc())];
  await fixture.hit(pc(), 55).then(() => world.settle());
  assert.deepEqual(seen(), [-15, ["dying", "unconscious"], 10]);
  await pc().applyDamage(17, -1);
  await world.settle();
  assert.deepEqual(seen(), [2, [], 9]);
});

test("a monster's rolled maximum is kept, even if it is the raised one", async (t) => {
  const options = { ruleset: "buffer", ...withMonster({ max: 4, hd: "3d8" }) };
  const { goblin, world, status } = await sit(t, options);
  world.faces.push(8, 8, 8);
  await goblin().rollHitDice();
  await world.settle();
  assertHas(status(goblin()), { stamina: 24, maxStamina: 24 });
});

test("the death clock runs for wounds, and a rescue costs Stamina where an undo does not", async (t) => {
  const { pc, gm, world } = await sit(t, CLOCK);
  for (const [stop, left] of [
    [() => gm.api.undo(pc()), 10],
    [() => pc().applyDamage(9, -1), 9],
  ]) {
    await fixture.hit(pc(), 42);
    await world.settle();
    assert.deepEqual(icons(pc()), ["dying", "unconscious"]);
    await stop();
    await world.settle();
    assert.deepEqual([icons(pc()), stamina(pc())], [[], left]);
  }
});

for (const level of [0, 2]) {
  test(`at level ${level} the death clock spares one who is down from hardship`, async (t) => {
    const { pc, gm, world, status } = await sit(t, { ...CLOCK, data: { level } });
    await gm.api.apply(pc(), { type: "set", stamina: 0 });
    await world.settle();
    assert.deepEqual([pc().system.attributes.hp.value, status().downBy], [0, "hardship"]);
    assert.deepEqual(icons(pc()), ["unconscious"]);
  });
}

test("under buffer the rules' death counts, and no clock starts", async (t) => {
  const { pc, world } = await sit(t, { ...CLOCK, ruleset: "buffer" });
  await fixture.hit(pc(), 63);
  await world.settle();
  assert.deepEqual(icons(pc()), ["unconscious"]);
});

test("a cure stops the death clock, though the cap holds it at 0", async (t) => {
  const { pc, gm, world } = await sit(t, CLOCK);
  await gm.api.apply(pc(), { type: "set", stamina: 0 });
  await fixture.hit(pc(), 1).then(() => world.settle());
  assert.deepEqual(icons(pc()), ["dying", "unconscious"]);
  for (const _again of [false, true]) {
    await pc()
      .applyDamage(8, -1)
      .then(() => world.settle());
    assert.deepEqual([icons(pc()), stamina(pc())], [["unconscious"], 9]);
  }
});

test("undoing a death at level 0 puts the character back in the fight", async (t) => {
  const { pc, gm, world } = await sit(t, { ...CLOCK, data: { level: 0, max: 2 } });
  await world.startCombat([pc().uuid]);
  const defeated = () => gm.game.combat.combatants.contents[0].defeated;
  await fixture.hit(pc(), 3).then(() => world.settle());
  assert.ok(defeated() && icons(pc()).includes("dead"));
  await gm.api.undo(pc()).then(() => world.settle());
  assert.deepEqual([icons(pc()), defeated()], [[], false]);
});

test("the check of a world passes in a funnel with the death clock on", async (t) => {
  const result = await check(await sit(t, { ...CLOCK, data: { level: 0, max: 2 } }));
  assertPassed(result, ["sheet", "temp", "shortRest", "longRest", "spend", "cast"]);
});

for (const monsters of ["off", "stamina"]) {
  test(`a card that was applied a while ago lends no dice, with monsters ${monsters}`, async (t) => {
    const options = { ...withMonster(), settings: { monsters }, start: { stamina: 0, hp: 5 } };
    const { pc, goblin, gm, world, status } = await sit(t, { ruleset: "buffer", ...options });
    clickCard(gm, await rolled(gm, "2d4", 1, 2));
    await goblin().applyDamage("3", 1);
    await world.settle();
    await new Promise((resolve) => gm.globals.setTimeout(resolve, 5000));
    await pc().applyDamage(-3, 1);
    assertHas(status(), { stamina: 3, hp: 5 });
  });
}
