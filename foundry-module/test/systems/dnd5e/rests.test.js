import { test } from "node:test";
import assert from "../../assert.js";
import { assertHas, cards, entryIds, ID, icons, textOf } from "../../table.js";
import { addEffect, effect, removeEffect } from "../shared.js";
import { armour, doing, HP, item, load, rations } from "./actors.js";
import {
  activityOf,
  beginLevelUp,
  classOf,
  levelUp,
  longRest,
  shortRest,
  shownHp,
  storedHp,
  withHero,
} from "./table.js";

const hitDiceSpent = (actor) => classOf(actor).system.hd.spent;
const itemOf = (actor, name) => actor.items.find((candidate) => candidate.name === name).system;

test("a short rest is an hour of rest, or as many as it takes", async (t) => {
  const { pc, ann, status } = await withHero(t, { start: { stamina: 1, hp: 9 } });
  await shortRest(pc(ann));
  assertHas(status(), { stamina: 11, hp: 9 });
  await shortRest(pc(ann), { duration: 120 });
  assertHas(status(), { stamina: 31, hp: 9 });
});

test("under buffer a long rest refills stamina and not hit points", async (t) => {
  const { pc, ann, status } = await withHero(t, { start: { stamina: 3, hp: 9 } });
  const result = await longRest(pc(ann));
  assertHas(status(), { stamina: 40, hp: 9 });
  assert.deepEqual([result.dhp, storedHp(pc()).value], [37, 49]);
});

test("under pool a long rest lifts the cap before it heals", async (t) => {
  const { pc, status } = await withHero(t, { ruleset: "pool", start: { stamina: 5, surges: 2 } });
  await longRest(pc());
  assertHas(status(), { stamina: 40, hp: 40, surges: 14 });
});

test("the game master sees a mistaken rest, and undoing it takes back all that it gave", async (t) => {
  const options = { start: { stamina: 3 }, data: { caster: true, temp: 4 } };
  const { world, pc, gm, ann, status } = await withHero(t, options);
  await pc().update({ "system.spells.spell3.value": 0 });
  await classOf(pc()).update({ "system.hd.spent": 3 });
  await longRest(pc(ann));
  await world.settle();
  const [card] = cards(world);
  assert.ok(gm.game.messages.get(card.id).isContentVisible);
  assert.match(textOf(card), /Brannoc Sleep Long rest\..*Stamina: 3 → 40/);

  await gm.api.undo(pc());
  assert.deepEqual(
    [status().stamina, pc().system.spells.spell3.value, hitDiceSpent(pc()), shownHp(pc()).temp],
    [3, 0, 3, 4],
  );
});

test("a hit die is healing without dice, and undo gives it back", async (t) => {
  const { world, pc, ann, status } = await withHero(t, { start: { stamina: 3, hp: 19 } });
  world.faces.push(8);
  await pc(ann).rollHitDie();
  assertHas(status(), { stamina: 11, hp: 19 });
  assert.equal(hitDiceSpent(pc()), 1);
  await ann.api.undo(pc(ann));
  assert.deepEqual([status().stamina, hitDiceSpent(pc())], [3, 0]);
});

test("hit dice are spent automatically on the stamina that the rest will not restore", async (t) => {
  const { world, pc, gm, status } = await withHero(t);
  for (const [start, faces, stamina] of [
    [{ stamina: 30, hp: 10 }, [], 40],
    [{ stamina: 5, hp: 20 }, [9, 9, 5], 38],
  ]) {
    await gm.api.apply(pc(), { type: "set", ...start });
    world.faces.push(...faces);
    await shortRest(pc(), { autoHD: true });
    assert.deepEqual([hitDiceSpent(pc()), status().stamina], [faces.length, stamina]);
  }
});

test("a hit die that would restore nothing is not spent", async (t) => {
  const { pc } = await withHero(t, { start: { hp: 5 } });
  assert.deepEqual([await pc().rollHitDie(), hitDiceSpent(pc())], [null, 0]);
});

test("undoing a rest restores what was stored, not what effects and the rules showed", async (t) => {
  const charges = { max: "3", spent: 2, recovery: [{ period: "lr", type: "recoverAll" }] };
  const wand = item("Wand", "equipment", doing("utility", { uses: charges }));
  const effects = [effect("Aid", { [`${HP}.tempmax`]: 5 })];
  for (const ruleset of ["buffer", "pool"]) {
    const { pc, gm } = await withHero(t, { ruleset, data: { effects, items: [wand] } });
    await pc().update({ [`${HP}.tempmax`]: -10 });
    await longRest(pc());
    const uses = () => activityOf(pc(), "Wand").uses.spent;
    assert.deepEqual([storedHp(pc()).tempmax, uses()], [0, 0]);
    await gm.api.undo(pc());
    assert.deepEqual([storedHp(pc()).tempmax, uses()], [-10, 2]);
  }
});

test("a surge lifts the cap before it heals, posts its description and eats a ration", async (t) => {
  const options = { ruleset: "pool", start: { stamina: 25 }, data: { items: [rations(1)] } };
  const { world, pc, ann, status } = await withHero(t, options);
  assertHas(status(), { hp: 30, hpCap: 30 });
  await ann.api.apply(pc(ann), { type: "surge", source: "ration", description: "Hard cheese" });
  await world.settle();
  assertHas(status(), { hp: 40, stamina: 35, surges: 13 });
  assert.equal(itemOf(pc(), "Rations").quantity, 0);
  assert.match(textOf(cards(world)[0]), /Food or water Used up: Rations\. “Hard cheese”/);
  await ann.api.undo(pc(ann));
  assert.deepEqual([status().surges, itemOf(pc(), "Rations").quantity], [14, 1]);
});

test("a waterskin loses a serving, and other sources use nothing up", async (t) => {
  const uses = { max: "4", spent: 0, autoDestroy: false };
  const skin = item("Waterskin", "consumable", { type: { value: "food" }, quantity: 1, uses });
  const options = { ruleset: "marks", data: { hp: 5, items: [rations(0), skin] } };
  const { pc, gm } = await withHero(t, options);
  for (const source of ["ration", "beauty"]) {
    await gm.api.apply(pc(), { type: "surge", source, description: "A cold spring" });
  }
  assert.equal(itemOf(pc(), "Waterskin").quantity, 1);
  assertHas(itemOf(pc(), "Waterskin").uses, { ...uses, max: 4, spent: 1, value: 3 });
});

test("with an empty pack a surge on food or water says so", async (t) => {
  const { world, pc, gm, status } = await withHero(t, { ruleset: "marks", data: { hp: 5 } });
  await gm.api.apply(pc(), { type: "surge", source: "ration", description: "A stream" });
  await world.settle();
  assert.equal(status().hp, 15);
  assert.match(textOf(cards(world)[0]), /pack holds no food or water/);
});

test("speed lost comes from armour and load, in any units, unless it is overridden", async (t) => {
  const plate = armour("Plate", "heavy", 30);
  const [rule, tiers] = [(name) => ({ "dnd5e.encumbrance": name }), { load: "tiers" }];
  for (const [{ settings, ...data }, cost, note] of [
    [{ items: [armour("Leather", "light", 10)] }, 1, /well Costs 1/],
    [{ items: [load(300)] }, 1, /well Costs 1/],
    [{ items: [plate, load(60)], settings: rule("normal") }, 2, /Plate: 5 ft\. Costs/],
    [{ items: [load(300)], settings: rule("normal") }, 6, /Over carrying capacity: 25 ft\./],
    [{ items: [load(90)], settings: rule("variant") }, 3, /Encumbered: 10 ft\./],
    [{ items: [plate, load(60)], settings: tiers }, 4, /Plate: 5 ft\. Encumbered: 10 ft\./],
    [
      { items: [plate, load(60)], settings: { ...tiers, "dnd5e.metricWeightUnits": true } },
      6,
      /Heavily encumbered: 20 ft\./,
    ],
    [{ items: [plate], flags: { [ID]: { version: 1, speedLost: 10 } } }, 3, /as set: 10 ft\./],
  ]) {
    const { world, pc, gm, status } = await withHero(t, { ruleset: "pool", data, settings });
    await gm.api.apply(pc(), { type: "exert", handledWell: true });
    await world.settle();
    assert.equal(status().stamina, 40 - cost);
    assert.match(textOf(cards(world)[0]), note);
  }
});

test("a level raises stamina with its maximum and heals nothing", async (t) => {
  for (const start of [undefined, { stamina: 30, hp: 12 }]) {
    const { world, pc, ann, status } = await withHero(t, { start, data: { hp: 33 } });
    await levelUp(pc(ann), 6);
    await world.settle();
    assertHas(status(), { stamina: 36, maxStamina: 46, hp: start?.hp ?? 20 });
    assertHas(storedHp(pc()), { value: 36 + status().hp, max: null });
    assert.deepEqual(cards(world), []);
  }
});

test("a level writes the number that its dialog began with, as it does without the rules", async (t) => {
  const { world, pc, ann, status } = await withHero(t, { start: { stamina: 30 } });
  const finish = await beginLevelUp(pc(ann), 6);
  await pc().applyDamage(10);
  await finish();
  await world.settle();
  assertHas(status(), { stamina: 36, maxStamina: 46 });
});

test("under pool a level's hit points stop at the cap", async (t) => {
  const { world, pc, status } = await withHero(t, { ruleset: "pool", start: { stamina: 25 } });
  await levelUp(pc(), 8);
  await world.settle();
  assertHas(status(), { hp: 36, maxHp: 48, hpCap: 36 });
  assert.equal(shownHp(pc()).value, 36);
});

for (const ruleset of ["buffer", "pool"]) {
  test(`under ${ruleset} a drained ability leaves no trace once it passes`, async (t) => {
    const start = { stamina: 22, hp: ruleset === "pool" ? 28 : 6 };
    const { world, pc, status } = await withHero(t, { ruleset, start });
    const [before, stored] = [status(), storedHp(pc()).value];
    const key = `system.abilities.${ruleset === "pool" ? "str" : "con"}.value`;
    const drain = effect("Drain", { [key]: -8 });
    await addEffect(pc(), drain);
    await world.settle();
    assert.equal(shownHp(pc()).value, ruleset === "pool" ? 20 : 0);
    assert.ok(icons(pc()).includes(ruleset === "pool" ? "our bloodied" : "unconscious"));
    await removeEffect(pc(), drain);
    await world.settle();
    assert.deepEqual([status(), storedHp(pc()).value], [before, stored]);
    assert.ok(!icons(pc()).includes("unconscious"));
  });
}

test("the form that configures hit points neither hurts nor heals", async (t) => {
  for (const start of [undefined, { stamina: 30, hp: 12 }]) {
    const { world, pc, status } = await withHero(t, { start, data: { hp: 33 } });
    const { value } = storedHp(pc());
    await pc().update({ [HP]: { value, max: null, temp: 3 } });
    await pc().update({ [HP]: { value: storedHp(pc()).value + 10, max: 50 } });
    await world.settle();
    assertHas(status(), { stamina: 40, maxStamina: 50, hp: start?.hp ?? 20 });
    assertHas(storedHp(pc()), { value: 40 + status().hp, max: 50, temp: 3 });
  }
});

test("a number that code writes beside an unchanged maximum is damage or healing", async (t) => {
  const { pc, status } = await withHero(t, { start: { stamina: 30, hp: 5 } });
  for (const [value, left] of [
    [25, { stamina: 20, hp: 5 }],
    [50, { stamina: 40, hp: 5 }],
  ]) {
    await pc().update({ [HP]: { value, max: null } });
    assertHas(status(), left);
  }
});

test("a rest stays a full one when an earlier cure is undone", async (t) => {
  const { pc, gm, status } = await withHero(t, { ruleset: "pool", data: { max: 33, hp: 12 } });
  const { id } = await gm.api.apply(pc(), { type: "heal", amount: 15 });
  await longRest(pc());
  await gm.api.undo(pc(), id);
  assert.equal(status().hp, 33);
});

test("an undo takes no count below 0, whatever has been spent or regained since", async (t) => {
  const { world, pc, gm } = await withHero(t, { start: { stamina: 3 }, data: { caster: true } });
  await pc().update({ "system.spells.spell3.value": 0 });
  await pc().rollHitDie();
  await longRest(pc());
  const [, hitDie, rest] = entryIds(pc());
  await gm.api.undo(pc(), hitDie);
  assert.equal(hitDiceSpent(pc()), 0);
  await pc().update({ "system.spells.spell3.value": 0 });
  await gm.api.undo(pc(), rest);
  await world.settle();
  assert.equal(pc()._source.system.spells.spell3.value, 0);
});

test("automatic hit dice stop at the cap", async (t) => {
  const { world, pc, status } = await withHero(t, {
    ruleset: "pool",
    start: { stamina: 25, hp: 22 },
  });
  world.faces.push(6, 6, 6);
  await shortRest(pc(), { autoHD: true });
  assert.deepEqual([status().hp, hitDiceSpent(pc())], [28, 1]);
});
