// Every stored format opens whole. The samples are never edited.

import { readFileSync } from "node:fs";
import { test } from "node:test";
import assert from "./assert.js";
import { HP, hero, monster, rations } from "./systems/dnd5e/actors.js";
import { shownHp, storedHp, withHero } from "./systems/dnd5e/table.js";
import { effect } from "./systems/shared.js";
import { assertHas, ID, setRules } from "./table.js";

const sample = (version) => ({
  [ID]: JSON.parse(
    readFileSync(new URL(`../../tests/stored/actor-flags-v${version}.json`, import.meta.url)),
  ),
});
/** A table in a world that has not changed its rules since format 1. */
const inOldWorld = (t, options) => withHero(t, { ...options, settings: { switched: [] } });
const quantity = (actor) => actor.items.getName("Rations").system.quantity;

test("format 1 opens with its log, is written only when played, and then survives a reload", async (t) => {
  const { world, pc, gm, status } = await inOldWorld(t, { data: { hp: 1, flags: sample(1) } });
  assertHas(status(), { stamina: 0, hp: 15, condition: "spent", saveDc: 15 });
  assert.deepEqual([shownHp(pc()).value, world.writes], [15, []]);
  await gm.api.undo(pc());
  assertHas(pc().flags[ID], { version: 3, use: "stamina", speedLost: 10, ledgers: [] });

  const later = await world.connect("gm");
  await later.api.undo(pc(later), "VivvGrdy1CnIIIHI");
  assertHas(later.api.status(pc(later)), { stamina: 34, hp: 20, tempHp: 3 });
  await later.api.undo(pc(later));
  assertHas(storedHp(pc(later)), { value: 58, temp: 3 });
});

test("a hook that holds the hit points at 1 wins on the first hit after format 1", async (t) => {
  const { world, pc, gm, status } = await inOldWorld(t, { data: { hp: 1, flags: sample(1) } });
  gm.globals.Hooks.once("preUpdateActor", (_actor, changes) => {
    gm.globals.foundry.utils.setProperty(changes, `${HP}.value`, 1);
  });
  await pc().applyDamage(50);
  await world.settle();
  assertHas(status(), { hp: 1, condition: "spent" });
  await gm.api.undo(pc());
  assert.equal(status().hp, 15);
});

test("a copy that a macro puts back does not store format 1's ledgers again", async (t) => {
  const { pc } = await inOldWorld(t, { data: { hp: 1, flags: sample(1) } });
  const copy = pc().toObject();
  await pc().applyDamage(5);
  await pc().update(copy);
  assert.deepEqual(pc().flags[ID].ledgers, []);
});

test("format 1 opens under pool, with its ration, its choices and its drain", async (t) => {
  const data = { hp: 38, flags: sample(1), items: [rations(2)] };
  const { pc, gm, status } = await inOldWorld(t, { ruleset: "pool", data });
  assertHas(status(), { hp: 38, stamina: 40, surges: 13 });
  await gm.api.undo(pc());
  assertHas(status(), { stamina: 35, surges: 14 });
  assert.equal(quantity(pc()), 3);
  await gm.api.apply(pc(), { type: "exert", handledWell: true });
  assert.equal(status().stamina, 32);
  for (let count = 0; count < 4; count++) await gm.api.undo(pc());
  assertHas(status(), { stamina: 38, hp: 33, maxHp: 45 });
});

test("an actor that format 1 never touched stands as it did, until the rules are switched", async (t) => {
  const actors = { hurt: [hero({ hp: 13 })], ogre: [monster({ max: 59, hp: 4, con: 16 })] };
  const { world, gm, hurt, ogre, status } = await inOldWorld(t, { actors });
  assertHas(status(hurt()), { stamina: 13, hp: 20 });
  await setRules(gm, "monsters", "stamina");
  const later = await world.connect("ann");
  assert.deepEqual(
    [hurt, ogre].map((actor) => shownHp(actor(later)).value),
    [33, 6],
  );
});

test("format 1 converts by share when the rules are switched off, and comes back whole", async (t) => {
  const { pc, gm, status } = await inOldWorld(t, { data: { hp: 1, flags: sample(1) } });
  const before = status();
  await setRules(gm, "ruleset", "off");
  assert.equal(storedHp(pc()).value, 10);
  await setRules(gm, "ruleset", "buffer");
  assert.deepEqual(status(), before);
});

test("format 1's wounds are gone from one who was healed in full without the module", async (t) => {
  const actors = { tended: [hero({ hp: 9, flags: sample(1) })] };
  const { tended, status } = await inOldWorld(t, { data: { hp: 40, flags: sample(1) }, actors });
  assertHas(status(), { stamina: 40, hp: 20 });
  assertHas(status(tended()), { stamina: 9, hp: 15 });
});

test("an unlinked token's format 1 stays its own when its base actor moves on", async (t) => {
  const delta = { flags: sample(1), system: { attributes: { hp: { value: 1 } } } };
  const { pc, token, status } = await inOldWorld(t, { tokens: { token: ["pc", { delta }] } });
  await pc().applyDamage(2);
  await token().applyDamage(1);
  assert.deepEqual([status().stamina, status(token()).hp], [38, 14]);
});

test("format 2 opens with its checkpoint, its log and its choices", async (t) => {
  const data = { hp: 14, flags: sample(2) };
  const settings = { houseRules: { saveDc: 12 } };
  const { world, pc, gm, status } = await withHero(t, { data, settings });
  assertHas(status(), { stamina: 0, hp: 14, tempHp: 0, saveDc: 17 });
  assert.deepEqual(
    world.writes.filter(({ type }) => type === "updateActor"),
    [],
  );
  for (let count = 0; count < 4; count++) await gm.api.undo(pc());
  assertHas(status(), { stamina: 37, hp: 20, tempHp: 3 });
  await gm.api.apply(pc(), { type: "exert", handledWell: true });
  assert.equal(status().stamina, 34);
});

/** The hero of the samples after a level, as the system stores it. */
const levelled = (data) => ({ max: 46, levels: 6, ...data });

test("format 2 opens with the stamina that a level and a buff gave it, and undoes as it did", async (t) => {
  const effects = [effect("Aid", { [`${HP}.tempmax`]: 5 }, { transfer: false })];
  const data = levelled({ hp: 22, effects, flags: sample("2-moved-maximum") });
  const { world, pc, status } = await withHero(t, { data });
  assertHas(status(), { hp: 17, stamina: 5, maxStamina: 51 });
  const later = await world.connect("gm");
  assertHas(later.api.status(pc(later)), { hp: 17, stamina: 5 });
  for (const stamina of [21, 51]) {
    await later.api.undo(pc(later));
    assertHas(later.api.status(pc(later)), { hp: 20, stamina });
  }
  await assert.rejects(later.api.undo(pc(later)), { code: "nothing-to-undo" });
});

test("format 2 keeps its share when the world takes a preset that splits", async (t) => {
  const settings = { houseRules: { saveDc: 12 } };
  const { world, pc, gm } = await withHero(t, { data: { hp: 14, flags: sample(2) }, settings });
  await setRules(gm, "houseRules", { bodyPercent: 25 });
  const later = await world.connect("ann");
  for (const client of [gm, later]) assertHas(shownHp(pc(client)), { value: 9, max: 40 });
  assert.equal(storedHp(pc()).value, 9);
});

test("format 3 opens with its conversion, its level, its drain and its day", async (t) => {
  const data = levelled({ hp: 7, caster: true, flags: sample(3) });
  const split = { bodyPercent: 25, hpPerConstitution: 1, baseGameDying: true };
  const houseRules = { ...split, paidLevelsPercent: 50, marchHours: 8 };
  const { pc, gm, status } = await withHero(t, { data, settings: { houseRules } });
  await pc().update({ [`${HP}.tempmax`]: -4 });
  assertHas(status(), { hp: 7, stamina: 0, maxTotal: 42, paidLevelsLeft: 1, marchHoursLeft: 7 });
  for (let count = 0; count < 3; count++) await gm.api.undo(pc());
  assertHas(status(), { total: 39, maxTotal: 46, paidLevelsLeft: 3 });
});
