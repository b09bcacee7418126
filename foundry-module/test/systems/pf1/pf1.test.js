import { test } from "node:test";
import assert from "../../assert.js";
import { assertHas, entryIds, setRules } from "../../table.js";
import { presetRules } from "../../twins.js";
import { seatHero } from "../seat.js";
import { item, rolled } from "../shared.js";
import { applyFromCard, cardOf, fixture, spell, usable, use } from "./fixture.js";
import { healthConfig } from "./index.js";

const HP = "system.attributes.hp";
const hp = (actor) => actor.system.attributes.hp;
const slots = (actor) => actor.system.attributes.spells.spellbooks.primary.spells.spell3.value;

test("a cure reaches every target, and nonlethal damage with it", async (t) => {
  const options = { start: { stamina: 5 }, data: { nonlethal: 7 } };
  const actors = { goblin: [fixture.monster({ hp: 1 })] };
  const { pc, goblin, gm, status } = await seatHero(t, fixture, { ...options, actors });
  await applyFromCard(gm, [pc(), goblin()], -5, { dualHeal: true });
  assert.deepEqual([status().stamina, hp(pc()).nonlethal, hp(goblin()).value], [10, 2, 6]);
  await gm.api.undo(pc());
  assert.deepEqual([status().stamina, hp(pc()).nonlethal], [5, 7]);
});

test("an actor under Wounds and Vigor is left alone, and the game master is told once", async (t) => {
  const settings = {
    "pf1.healthConfig": healthConfig({ pc: true }),
    monsters: "stamina",
  };
  const actors = { other: [fixture.hero(), "ann"], goblin: [fixture.monster()] };
  const { pc, goblin, gm, ann, status } = await seatHero(t, fixture, { settings, actors });
  assert.deepEqual([status(), hp(pc()).max, status(goblin()).stamina], [null, 40, 7]);
  assert.deepEqual([gm.notifications.length, ann.notifications.length], [1, 0]);
  assert.match(gm.notifications[0].message, /Wounds and Vigor/);
});

const sit = (t, options) => seatHero(t, fixture, options);

test("only the offset is stored, from the system's own maximum, and it can be updated", async (t) => {
  const { pc, status } = await sit(t);
  await pc().applyDamage(9);
  assert.deepEqual(pc()._source.system.attributes.hp, {
    base: 40,
    offset: 11,
    temp: 0,
    nonlethal: 0,
  });
  await pc().update({ [`${HP}.offset`]: hp(pc()).offset - 4 });
  assertHas(status(), { stamina: 27, hp: 20 });
});

test("a spent character stays spent as the offset follows a buff", async (t) => {
  const { pc, world, status } = await sit(t, { start: { stamina: 0, hp: 12 } });
  await fixture.setMax(pc(), 30);
  await world.settle();
  assertHas(status(), { stamina: 0, hp: 12, condition: "spent" });
  await fixture.setMax(pc(), 40);
  await world.settle();
  assertHas(status(), { stamina: 0, hp: 12, condition: "spent" });
});

test("a typed total in the bar includes temporary hit points, and a lower one takes them first", async (t) => {
  const { pc } = await sit(t, { data: { temp: 6 } });
  await pc().modifyTokenAttribute("attributes.hp", 64, false);
  assertHas(hp(pc()), { value: 60, temp: 4 });
  await pc().modifyTokenAttribute("attributes.hp", 4, false);
  assertHas(hp(pc()), { value: 4, temp: 0 });
});

test("under pool hit points go below 0, and healing counts up from there", async (t) => {
  const { pc, gm, status } = await sit(t, { ruleset: "pool", data: { hp: 5 } });
  await pc().applyDamage(13);
  assert.deepEqual([hp(pc()).value, status().hp], [-8, -8]);
  await applyFromCard(gm, [pc()], -3);
  assert.equal(hp(pc()).value, -5);
  await applyFromCard(gm, [pc()], -7);
  assert.equal(hp(pc()).value, 2);
});

test("ability damage lowers the score that the rules use", async (t) => {
  const { pc, status } = await sit(t);
  await pc().update({ "system.abilities.con.damage": 3 });
  assert.equal(status().maxHp, 14);
});

test("the Heal spell and a potion of vigor are recognised", async (t) => {
  const items = [spell("Heal", 6), item("Potion of Vigor", "consumable", usable())];
  const { pc, gm, world, status } = await sit(t, { start: { stamina: 0, hp: 2 }, data: { items } });
  const message = cardOf(await rolled(gm, "30"), pc().items.get(items[0]._id));
  await applyFromCard(gm, [pc()], -30, { message });
  assertHas(status(), { stamina: 30, hp: 9 });
  await use(pc(), "Potion of Vigor");
  await world.settle();
  assert.equal(status().stamina, 40);
});

test("a rest is hours of rest, sleep, bed rest or care, by its length", async (t) => {
  const { pc, gm, status } = await sit(t, { start: { stamina: 0, hp: 1 }, data: { con: 14 } });
  for (const [options, expected] of [
    [{ hours: 2 }, { stamina: 28, hp: 1 }],
    [{ hours: 8 }, { stamina: 40, hp: 1 }],
    [{ hours: 48 }, { stamina: 40, hp: 5 }],
    [
      { hours: 48, longTermCare: true },
      { stamina: 40, hp: 17 },
    ],
  ]) {
    await pc().performRest(options);
    assertHas({ ...status(), slots: slots(pc()) }, { ...expected, slots: 3 });
    await gm.api.undo(pc());
    assertHas({ ...status(), slots: slots(pc()) }, { stamina: 0, hp: 1, slots: 2 });
  }
  await pc().performRest({ restoreHealth: false });
  assert.equal(status().stamina, 0);
});

test("under pool a night's rest lifts the cap and heals what the system says", async (t) => {
  const { pc, status } = await sit(t, { ruleset: "pool", start: { stamina: 15 } });
  await pc().performRest({ hours: 8 });
  assertHas(status(), { stamina: 40, hp: 25 });
});

test("the save is Fortitude, and speed is lost to a load", async (t) => {
  const items = [item("Anvil", "loot", { quantity: 1, carried: true, weight: { value: 100 } })];
  const { pc, gm, world, status } = await sit(t, { data: { items }, start: { stamina: 3 } });
  await gm.api.apply(pc(), { type: "exert", handledWell: true });
  assertHas(status(), { stamina: 0, hp: 20 });
  world.faces.push(6);
  const { events } = await gm.api.apply(pc(), { type: "collapseSave" });
  assertHas(
    events.find(({ type }) => type === "saved"),
    { bonus: 4, passed: true },
  );
});

test("the die on a physical check or a save is its cost, and a cancelled roll is free", async (t) => {
  const { pc, ann, world, status } = await sit(t);
  const options = { spendStamina: true, skipDialog: true };
  world.faces.push(10, 4, 10, 3, 10, 2, 10);
  const messages = [
    await pc(ann).rollSkill("clm", options),
    await pc(ann).rollSavingThrow("will", options),
    await pc(ann).rollAbilityTest("str", options),
    await pc(ann).rollSkill("dip", options),
  ];
  ann.globals.foundry.applications.api.DialogV2.wait = async () => null;
  await pc(ann).rollSkill("clm", { ...options, skipDialog: false });
  await world.settle();
  assert.deepEqual(
    messages.map(({ rolls }) => rolls[0].total),
    [17, 16, 15, 10],
  );
  assert.equal(status().stamina, 31);
});

test("in a full attack with a critical hit each die is rolled and paid for once", async (t) => {
  const items = [item("Axe", "weapon", usable({ attacks: 2, damage: "1d8" }))];
  const { pc, world, status } = await sit(t, { data: { items } });
  world.faces.push(20, 5, 11, 8, 2, 7, 9, 6);
  const options = { staminaOnAttack: true, staminaOnDamage: true };
  const [first, second] = (await use(pc(), "Axe", options)).shared.chatAttacks;
  await world.settle();
  const rolls = [first.attack, first.critConfirm, second.attack];
  for (const { rolls: damage } of [first.damage, first.critDamage, second.damage])
    rolls.push(...damage);
  assert.deepEqual(
    rolls.map(({ total }) => total),
    [27, 13, 11, 10, 7, 6],
  );
  assert.equal(status().stamina, 33);
});

test("a known spontaneous spell is cast with stamina, at its own book's caster level", async (t) => {
  const items = [
    spell("Fireball", 3),
    spell("Sleep", 1, { spellbook: "secondary" }),
    spell("Bless", 1, { spellbook: "tertiary" }),
  ];
  const { pc, gm, world, status } = await sit(t, { data: { items } });
  const cast = async (name, ...metamagic) => {
    const used = await use(pc(), name, { castWithStamina: { metamagic } });
    await world.settle();
    return used;
  };
  world.faces.push(...Array(9).fill(2));
  await cast("Fireball", "maximize");
  assert.deepEqual([status().stamina, slots(pc())], [22, 2]);
  assert.equal(await cast("Sleep", "maximize"), undefined);
  assert.match(gm.notifications[0].message, /caster level/);
  await cast("Bless");
  assert.equal(pc().items.getName("Bless").system.preparation.value, 0);
  assert.equal(status().stamina, 22);
});

test("nonlethal damage turns lethal only past the maximum of the one number", async (t) => {
  const { pc, gm, status } = await sit(t, { data: { max: 80 } });
  await applyFromCard(gm, [pc()], 30, { asNonlethal: true });
  assert.deepEqual([hp(pc()).nonlethal, status().stamina], [30, 80]);
  await applyFromCard(gm, [pc()], 75, { asNonlethal: true });
  assert.deepEqual([hp(pc()).nonlethal, status().stamina], [100, 75]);
  await gm.api.undo(pc());
  assert.deepEqual([hp(pc()).nonlethal, status().stamina], [30, 80]);
});

test("a surge does not leap over negative hit points", async (t) => {
  const { pc, gm } = await sit(t, { ruleset: "pool", data: { hp: -30 } });
  const surge = { type: "surge", source: "social", description: "A song" };
  await assert.rejects(gm.api.apply(pc(), surge), { code: "unconscious" });
  assert.equal(hp(pc()).value, -30);
});

test("the copy that a level-up works on has the system's maximum", async (t) => {
  const { pc } = await sit(t);
  const copy = new (pc().constructor)(pc().toObject());
  assert.deepEqual([hp(pc()).max, hp(copy).max], [60, 40]);
});

test("hits and a cure float as themselves, and the cure's target is counted", async (t) => {
  const { pc, ann, world, status } = await sit(t, { data: { max: 48 } });
  for (const amount of [20, 5]) await pc().applyDamage(amount);
  assert.ok(await pc().applyDamage(-8));
  await world.settle();
  assert.deepEqual([ann.floated, status().stamina], [[-20, -5, 8], 31]);
});

test("what a monster loses to a cap does not float", async (t) => {
  const options = { ruleset: "pool", settings: { monsters: "stamina" } };
  const actors = { ogre: [fixture.monster({ max: 40 })] };
  const tokens = { token: ["ogre", { actorLink: true }] };
  const { ogre, gm, world } = await sit(t, { ...options, actors, tokens });
  await gm.api.apply(ogre(), { type: "set", stamina: 15 });
  await world.settle();
  assert.deepEqual([hp(ogre()).value, gm.floated], [20, []]);
});

test("the dice of a /heal card and of a healing link are counted", async (t) => {
  const { pc, gm, status } = await sit(t, { start: { stamina: 0, hp: 10 } });
  const message = { id: "card", rolls: [await rolled(gm, "2d8 + 5", 3, 4)] };
  await applyFromCard(gm, [pc()], -12, { message });
  assertHas(status(), { stamina: 12, hp: 12 });
  await pc().applyDamage(-9, { element: { dataset: { formula: "3d6" } } });
  assertHas(status(), { stamina: 21, hp: 15 });
});

test("an offset of 0 heals in full, unless it is the one from before a hit", async (t) => {
  const { pc, status } = await sit(t, { start: { stamina: 25, hp: 15 } });
  await pc().applyDamage(30);
  await pc().update({ [`${HP}.offset`]: hp(pc()).offset + 30 });
  assertHas(status(), { stamina: 25, hp: 15 });
  await pc().applyDamage(3);
  await pc().applyDamage(4);
  await pc().update({ [`${HP}.offset`]: 0 });
  assertHas(status(), { stamina: 40, hp: 20 });
});

test("wound thresholds and formulas go by the one number", async (t) => {
  const settings = { "pf1.healthConfig": healthConfig({ thresholds: 1 }) };
  const { pc, gm } = await sit(t, { settings, start: { stamina: 26 } });
  const level = () => pc().system.attributes.woundThresholds.level;
  assert.equal(level(), 0);
  await pc().applyDamage(1);
  assert.equal(level(), 1);
  assertHas(pc().getRollData().attributes.hp, { value: 45, max: 60 });
  await setRules(gm, "ruleset", "off");
  assertHas(pc().getRollData().attributes.hp, { value: 30, max: 40 });
});

test("a cast at its own caster level does not keep an earlier hit from being undone", async (t) => {
  const items = [spell("Sleep", 1)];
  const { pc, gm, world, status } = await sit(t, { data: { items } });
  const { id } = await gm.api.apply(pc(), { type: "damage", amount: 5 });
  const books = "system.attributes.spells.spellbooks";
  world.faces.push(...Array(9).fill(1));
  await use(pc(), "Sleep", { castWithStamina: { metamagic: ["maximize"] } });
  await world.settle();
  const cost = 35 - status().stamina;
  await pc().update({
    [`${books}.primary.cl.formula`]: "2",
    [`${books}.tertiary.cl.formula`]: "2",
  });
  await gm.api.undo(pc(), id);
  assert.deepEqual([cost > 0, status().stamina], [true, 40 - cost]);
});

test("a spell's own card gives its dice to the cure", async (t) => {
  const items = [spell("Cure Moderate Wounds", 1, { heals: "2d8 + 3" })];
  const options = { start: { stamina: 0, hp: 10 }, data: { items } };
  const { pc, gm, world, status } = await sit(t, options);
  world.faces.push(4, 5);
  const { message } = (await use(pc(), "Cure Moderate Wounds")).shared;
  await applyFromCard(gm, [pc()], -12, { message });
  assertHas(status(), { stamina: 12, hp: 12 });
});

for (const [camp, healed] of [
  ["good", 5],
  ["bad", 2],
]) {
  test(`a ${camp} night that the maximum cut short heals in full once a cure is undone`, async (t) => {
    const { pc, gm, world } = await sit(t, { ruleset: "pool", data: { hp: 12 } });
    await gm.api.apply(pc(), { type: "heal", amount: 27 });
    const [cure] = entryIds(pc());
    await gm.api.rest([pc()], { type: "sleep", poorly: camp === "bad" });
    await world.settle();
    await gm.api.undo(pc(), cure);
    assert.equal(hp(pc()).value, 12 + healed);
  });
}

test("under the preset stamina pays for spells until the day's levels are used, and a night gives them back", async (t) => {
  const houseRules = { ...presetRules("pathfinder"), paidLevelsPercent: 50 };
  const data = { items: [spell("Fireball", 3)] };
  const { pc, gm, world, status } = await sit(t, { data, settings: { houseRules } });
  const cast = () => use(pc(), "Fireball", { castWithStamina: {} }).finally(() => world.settle());
  await cast();
  const paid = status();
  assert.deepEqual([paid.paidLevelsLeft, slots(pc()), paid.total < 40], [2, 2, true]);
  assert.equal(await cast(), undefined);
  assert.deepEqual([status(), slots(pc()), gm.notifications.length], [paid, 2, 1]);
  await fixture.sleep(pc());
  assert.equal(status().paidLevelsLeft, 5);
});

test("under the preset hit points go below -10, and only the system's status is death", async (t) => {
  const { pc, world, status } = await sit(t, {
    settings: { houseRules: presetRules("pathfinder") },
  });
  await pc().applyDamage(55);
  await world.settle();
  assert.deepEqual([hp(pc()).value, status().condition], [-15, "unconscious"]);
  await pc().applyDamage(-16);
  await world.settle();
  assert.deepEqual([hp(pc()).value, status().down], [1, false]);
  await pc().toggleStatusEffect("dead", { active: true });
  assert.equal(status().condition, "dead");
});

test("the number from before a hit is plain healing once a buff has moved the hit points", async (t) => {
  const { pc, world } = await sit(t, { ruleset: "pool" });
  await pc().applyDamage(17);
  await fixture.setMax(pc(), 46);
  await world.settle();
  await pc().update({ [`${HP}.value`]: 40 });
  assertHas(hp(pc()), { value: 40, max: 46 });
});
