import { test } from "node:test";
import assert from "../../assert.js";
import { getProperty } from "../../host/utils.js";
import { assertHas, cards, entryIds, textOf } from "../../table.js";
import { presetRules } from "../../twins.js";
import { seatHero } from "../seat.js";
import { clickCard, item, rolled } from "../shared.js";
import { fixture } from "./fixture.js";
import { PATHS } from "./system/paths.js";

const sit = (t, options) => seatHero(t, fixture, { ruleset: "pool", ...options });
const sheet = (actor) =>
  Object.fromEntries(Object.entries(PATHS).map(([key, path]) => [key, getProperty(actor, path)]));
const SURGE = { surgeAmount: 1, surgeValueAmount: 1 };

async function usePower(client, actor, name, use = SURGE) {
  clickCard(client, await rolled(client, "1d6", 4), { flavor: `${name} - Healing Roll (Healing)` });
  await actor.applyDamage(4, -1, use);
  await client.world.settle();
}

/** What the sheet's healing dialog does when it is submitted. */
async function healFromDialog(actor, bonus) {
  await actor.applyDamage(actor.system.details.surgeValue + bonus, -1);
  await actor.update({ [PATHS.surges]: sheet(actor).surges - 1 });
}

const systemCard = (world) =>
  textOf(world.messages.findLast((one) => !cards(world).some(({ id }) => id === one.id)));

test("there is one count of surges, with the system's own value", async (t) => {
  const { pc, gm, status } = await sit(t, { data: { hp: 10, surges: 4, surgeBonus: 3 } });
  assertHas(status(), { surges: 4, maxSurges: 9 });
  await gm.api.apply(pc(), { type: "surge", source: "beauty", description: "Dawn" });
  assertHas(sheet(pc()), { hp: 23, surges: 3 });
});

test("a surge that is lost restores nothing, and stays lost through an undo", async (t) => {
  const { pc, gm, world, status } = await sit(t, { start: { stamina: 35, hp: 10 } });
  await usePower(gm, pc(), "Healing Word");
  await pc().update({ [PATHS.surges]: 7 });
  await world.settle();
  assertHas(status(), { surges: 7, hp: 24 });
  await gm.api.undo(pc());
  assertHas(status(), { surges: 8, hp: 10, stamina: 35 });
  assert.equal(sheet(pc()).surges, 8);
});

test("a power's surge restores stamina at full hit points, and is described by the power", async (t) => {
  const { pc, ann, world, status } = await sit(t, { start: { stamina: 31 } });
  await usePower(ann, pc(ann), "Word - of Mending");
  assertHas(status(), { stamina: 40, hp: 40, surges: 8 });
  assert.match(textOf(cards(world)[0]), /Healing surge “Word - of Mending”/);
  assert.doesNotMatch(textOf(cards(world)[0]), /turn/);
  assert.deepEqual(ann.notifications, []);
});

test("a power's surge lifts the cap first, and heals what the power says", async (t) => {
  const { pc, gm, status } = await sit(t, { start: { stamina: 20 } });
  await usePower(gm, pc(), "Potion", { surgeAmount: 1 });
  assertHas(status(), { stamina: 30, hp: 24, surges: 8 });
  await usePower(gm, pc(), "Healing Word");
  assertHas(status(), { stamina: 40, hp: 38, surges: 7 });
  await usePower(gm, pc(), "Cure Light Wounds", { surgeValueAmount: 1 });
  assertHas(status(), { hp: 40, surges: 7 });
});

test("a surge that would restore nothing is kept, and one that is not there is refused", async (t) => {
  const { pc, gm, world } = await sit(t);
  await usePower(gm, pc(), "Healing Word");
  await pc().secondWind({}, {});
  await healFromDialog(pc(), 0);
  await world.settle();
  assert.deepEqual([sheet(pc()).surges, pc().effects.size], [9, 0]);
  assert.doesNotMatch(world.messages.map(textOf).join(), /second wind/i);
  await pc().update({ [PATHS.surges]: 0, [PATHS.hp]: 5 });
  await usePower(gm, pc(), "Healing Word");
  assert.equal(sheet(pc()).hp, 5);
  assert.deepEqual(
    gm.notifications.map(({ type }) => type),
    ["warn", "warn", "warn", "error"],
  );
});

test("the healing dialog's surge restores stamina, and what the cap kept back", async (t) => {
  const { pc, status } = await sit(t, { start: { stamina: 25, hp: 27 } });
  await healFromDialog(pc(), 1);
  assertHas(status(), { stamina: 35, hp: 38, surges: 8 });
});

test("under buffer the system's surges heal stamina, and undo gives one back", async (t) => {
  const { pc, gm, world, status } = await sit(t, { ruleset: "buffer", start: { stamina: 5 } });
  await usePower(gm, pc(), "Healing Word");
  assert.deepEqual([status().stamina, sheet(pc()).surges], [19, 8]);
  await gm.api.undo(pc());
  assert.deepEqual([status().stamina, sheet(pc()).surges], [5, 9]);
  world.faces.push(5);
  await pc().secondWind({}, { bonus: "1d6" });
  assert.deepEqual([status().stamina, sheet(pc()).surges], [22, 8]);
});

for (const ruleset of ["pool", "marks"]) {
  test(`under ${ruleset} the system keeps its negative hit points`, async (t) => {
    const { pc, gm, ann, world, status } = await sit(t, { ruleset, data: { hp: 5 } });
    await Promise.all([pc().applyDamage(8), pc(ann).applyDamage(6)]);
    assert.deepEqual([sheet(pc()).hp, status().hp, status().downBy], [-9, -9, "wounds"]);
    await pc().applyDamage(50);
    assert.equal(sheet(pc()).hp, -20);
    await world.settle();
    assert.equal(status().condition, "dead");
    assert.match(textOf(cards(world).at(-1)), /-9 → -20.*→ Dead.*death by the game's own rules/);
    const fallen = () => ["dead", "unconscious"].filter((id) => pc().statuses.has(id));
    assert.deepEqual(fallen(), ["dead"]);
    await gm.api.undo(pc());
    assert.deepEqual(fallen(), ["unconscious"]);
    await gm.api.apply(pc(), { type: "rest", hours: 1 });
    assert.equal(sheet(pc()).hp, -9);
    await pc().applyDamage(3, -1);
    assert.equal(sheet(pc()).hp, 3);
    await gm.api.undo(pc());
    assert.equal(sheet(pc()).hp, -9);
  });
}

test("negative hit points can be typed, and an older hit undone beneath them", async (t) => {
  const { pc, gm } = await sit(t, { data: { hp: 5 } });
  const { id } = await gm.api.apply(pc(), { type: "damage", amount: 8 });
  await pc().applyDamage(7);
  await gm.api.undo(pc(), id);
  assert.equal(sheet(pc()).hp, -2);
  await pc().modifyTokenAttribute("attributes.hp", -12, false);
  assert.equal(sheet(pc()).hp, -12);
  await pc().update({ [PATHS.hp]: -4 });
  assert.equal(sheet(pc()).hp, -4);
});

test("death saves are for those down from wounds", async (t) => {
  const { pc, world } = await sit(t, { start: { stamina: 0 } });
  const saves = () => world.messages.filter(({ flavor }) => /Death Sav/.test(flavor)).length;
  // The form comes before the options, except in older releases.
  const options = { save: 0 };
  const roll = () =>
    pc()
      .rollDeathSave({}, options, options)
      .then(() => world.settle());
  await roll();
  assert.equal(saves(), 0);
  await pc().applyDamage(2);
  await roll();
  assert.deepEqual([saves(), sheet(pc()).hp], [1, -2]);
});

test("a second wind is a surge with its bonuses, and undo gives it back", async (t) => {
  const { pc, gm, world, status } = await sit(t, { start: { stamina: 25, hp: 20 } });
  world.faces.push(3);
  await pc().secondWind({}, { bonus: "1d6" });
  assertHas(status(), { stamina: 35, hp: 35, surges: 8 });
  await world.settle();
  assertHas(sheet(pc()), { hp: 35, surges: 8 });
  assert.deepEqual(
    pc().effects.map(({ name }) => name),
    ["Second Wind"],
  );
  await gm.api.undo(pc());
  assertHas(sheet(pc()), { hp: 20, surges: 9 });
  assert.equal(status().stamina, 25);
});

test("a short rest spends only the surges that restore something", async (t) => {
  const { pc, gm, status } = await sit(t, { start: { stamina: 22 }, data: { temp: 4 } });
  await pc().shortRest({}, { surge: 5, bonus: "" });
  assertHas(status(), { stamina: 40, hp: 40, surges: 7 });
  assert.equal(sheet(pc()).rested, false);
  await gm.api.undo(pc());
  assertHas(sheet(pc()), { hp: 30, surges: 9, temp: 4, rested: true });
});

test("a hit during a rest is still a hit", async (t) => {
  const { pc, status } = await sit(t);
  await Promise.all([pc().shortRest({}, { surge: 0 }), pc().applyDamage(6)]);
  assert.equal(status().hp, 34);
});

test("an extended rest lifts the cap, heals from below 0, and gives the system's surges", async (t) => {
  const { pc, gm, status } = await sit(t, { start: { stamina: 5, surges: 1 } });
  await pc().applyDamage(15);
  await pc().longRest({}, { envi: "false" });
  assertHas(status(), { stamina: 40, hp: 40, surges: 6 });
  await gm.api.undo(pc());
  assertHas(sheet(pc()), { hp: -5, surges: 1 });
});

test("squares lost to armour and a heavy load cost 1 each, and a surge eats a ration", async (t) => {
  const armour = { movePen: true, movePenValue: 1 };
  const plate = item("Plate", "equipment", { equipped: true, armour, quantity: 1, weight: 170 });
  const food = item("Trail Rations", "consumable", { consumableType: "food", quantity: 2 });
  const { pc, gm, status } = await sit(t, { data: { items: [plate, food] } });
  await gm.api.apply(pc(), { type: "exert", handledWell: true });
  assert.equal(status().stamina, 35);
  await gm.api.apply(pc(), { type: "surge", source: "ration", description: "Bread" });
  assert.equal(pc().items.get(food._id).system.quantity, 1);
});

test("under buffer a sheet that sends back what it shows does not store the rules' maximum", async (t) => {
  const { pc, status } = await sit(t, { ruleset: "buffer", start: { stamina: 9, hp: 15 } });
  await pc().update({ name: "Bran", [PATHS.hp]: 24, "system.attributes.hp.max": 60 });
  assertHas(status(), { stamina: 9, maxStamina: 40, hp: 15 });
  assert.equal(pc().name, "Bran");
});

test("under marks the healing dialog's surge can be undone", async (t) => {
  const { pc, gm } = await sit(t, { ruleset: "marks", data: { hp: 10 } });
  await healFromDialog(pc(), 0);
  assertHas(sheet(pc()), { hp: 20, surges: 8 });
  await gm.api.undo(pc());
  await gm.api.undo(pc());
  assertHas(sheet(pc()), { hp: 10, surges: 9 });
});

test("under buffer bloodied goes by the one number, and the surge value does not", async (t) => {
  const { pc } = await sit(t, { ruleset: "buffer", start: { stamina: 11 } });
  assertHas(pc().system.details, { isBloodied: false, bloodied: 30, surgeValue: 10 });
  await pc().applyDamage(1);
  assertHas(pc().system.details, { isBloodied: true, bloodied: 30, surgeValue: 10 });
});

test("regeneration, which the system cuts down to what is missing, restores stamina", async (t) => {
  const { pc, status } = await sit(t, { ruleset: "buffer", start: { stamina: 10 } });
  const { value, max } = pc().system.attributes.hp;
  await pc().applyDamage(-Math.min(5, max - value));
  assertHas(status(), { stamina: 15, hp: 20 });
});

for (const ruleset of ["buffer", "pool"]) {
  test(`under ${ruleset} the healing dialog heals when only stamina is missing`, async (t) => {
    const { pc, gm, status } = await sit(t, { ruleset, start: { stamina: 31 } });
    const dialog = new gm.globals.dnd4e.applications.apps.HealMenuDialog({ document: pc() });
    assert.equal(dialog._prepareContext().hpMax, false);
    await healFromDialog(pc(), 0);
    assert.deepEqual([status().stamina, sheet(pc()).surges], [40, 8]);
    assert.equal(dialog._prepareContext().hpMax, true);
  });
}

for (const [ruleset, start, expected] of [
  ["buffer", { stamina: 5 }, /regaining 12 hp/],
  ["buffer", { stamina: 37, hp: 5 }, /regaining 3 hp/],
  ["pool", { stamina: 31 }, /regaining 0 hp.*Stamina regained: 9\./],
]) {
  test(`a second wind's card says what it restored: ${ruleset}, ${start.stamina} stamina`, async (t) => {
    const { pc, world } = await sit(t, { ruleset, start });
    await pc().secondWind({}, {});
    await world.settle();
    assert.match(systemCard(world), expected);
  });
}

test("a short rest's card counts only the surges that were spent", async (t) => {
  const { pc, world } = await sit(t, { ruleset: "marks", data: { hp: 25 } });
  await pc().shortRest({}, { surge: 5, bonus: "" });
  await world.settle();
  assert.match(systemCard(world), /spending 2 healing surges to recover 15 hit points/);
});

test("a hostile night costs the system's own surge value for each surge that is lacking", async (t) => {
  for (const [ruleset, hp] of Object.entries({ buffer: 50, pool: 30 })) {
    const { pc } = await sit(t, { ruleset, data: { hostility: 10 } });
    await pc().longRest({}, { envi: "false" });
    assertHas(sheet(pc()), { hp, surges: 0 });
  }
});

test("under buffer the rules' death counts, and not a small creature's minus bloodied", async (t) => {
  const { pc, world, status } = await sit(t, { ruleset: "buffer", data: { max: 12 } });
  await pc().applyDamage(40);
  await world.settle();
  assertHas(status(), { hp: -8, condition: "unconscious" });
  assert.equal(sheet(pc()).hp, -5);
});

for (const [place, envi, hp] of [
  ["safe", "true", 40],
  ["hostile", "false", 20],
]) {
  test(`a night in a ${place} place ends on the same number once a cure is undone`, async (t) => {
    const { pc, gm, world } = await sit(t, { data: { hp: 4, hostility: 11 } });
    await gm.api.apply(pc(), { type: "heal", amount: 30 });
    const cure = entryIds(pc()).at(-1);
    await pc().longRest({}, { envi });
    await world.settle();
    assert.equal(sheet(pc()).hp, hp);
    await gm.api.undo(pc(), cure);
    assert.equal(sheet(pc()).hp, hp);
  });
}

test("with the split each surge is a hit die, however it is spent", async (t) => {
  const houseRules = { bodyPercent: 50, hpPerHitDie: 3, hpPerCureDie: 1 };
  const options = { ruleset: "buffer", settings: { houseRules }, start: { stamina: 0, hp: 2 } };
  const { pc, gm, world, status } = await sit(t, options);
  const submit = (checked) => {
    const dialog = new gm.globals.dnd4e.applications.apps.HealMenuDialog({ document: pc() });
    const currentTarget = { elements: { namedItem: () => ({ checked }) } };
    return dialog._onSubmitForm({ handler: () => pc().applyDamage(10, -1) }, { currentTarget });
  };
  for (const [spend, stamina, hp] of [
    [() => submit(true), 7, 5],
    [() => submit(false), 8, 4],
    [() => pc().secondWind({}, { bonus: "" }), 9, 5],
    [() => pc().applyDamage(0, -1, SURGE), 7, 5],
    [() => usePower(gm, pc(), "Healing Word"), 10, 6],
    [() => pc().shortRest({}, { surge: 2, bonus: "" }), undefined, 8],
  ]) {
    await spend();
    await world.settle();
    assertHas(status(), { hp, ...(stamina && { stamina }) });
    await gm.api.undo(pc());
  }
});

test("under buffer with the preset, healing starts from 0 and minus bloodied is dead", async (t) => {
  const settings = { houseRules: presetRules("fourthEdition") };
  const { pc, gm, world, status } = await sit(t, { ruleset: "buffer", settings });
  await pc().applyDamage(55);
  await world.settle();
  assert.deepEqual([sheet(pc()).hp, status().condition], [-15, "unconscious"]);
  await pc().applyDamage(3, -1);
  assert.equal(sheet(pc()).hp, 3);
  await pc().applyDamage(50);
  await world.settle();
  assert.deepEqual([sheet(pc()).hp, status().condition, gm.notifications], [-20, "dead", []]);
});
