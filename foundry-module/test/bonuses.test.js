// The keys through which active effects change an actor's numbers.

import { test } from "node:test";
import assert from "./assert.js";
import { fixture as dnd4e } from "./systems/dnd4e/fixture.js";
import { armour } from "./systems/dnd5e/actors.js";
import { shownHp, withHero } from "./systems/dnd5e/table.js";
import { fixture as pf1 } from "./systems/pf1/fixture.js";
import { seatHero } from "./systems/seat.js";
import { addEffect, effect, item, removeEffect } from "./systems/shared.js";
import { assertHas, cards, textOf } from "./table.js";

const bonus = (adds, name = "Boots") =>
  effect(
    name,
    Object.fromEntries(Object.entries(adds).map(([key, by]) => [`flags.staminaEngine.${key}`, by])),
  );

async function costOf({ gm, pc }, handledWell = false) {
  const { events } = await gm.api.apply(pc(), { type: "exert", handledWell });
  return events.find(({ type }) => type === "exerted").cost;
}

test("hardship costs add up, and stop at nothing", async (t) => {
  const effects = [bonus({ hardshipCost: "+2" }), bonus({ hardshipCost: "+1" }, "Curse")];
  const table = await withHero(t, { ruleset: "pool", data: { effects } });
  assert.equal(await costOf(table), 6);
  await addEffect(table.pc(), bonus({ hardshipCost: -20 }, "Endurance"));
  assert.equal(await costOf(table), 0);
});

test("a mount gives back the speed that armour takes, and no more", async (t) => {
  const items = [armour("Plate", "heavy", 65)];
  const table = await withHero(t, { ruleset: "pool", data: { items } });
  const [mud, mount] = [bonus({ speedLost: 10 }, "Mud"), bonus({ speedLost: -100 }, "Mount")];
  await addEffect(table.pc(), mud);
  assert.equal(await costOf(table), 6);
  await table.world.settle();
  assert.match(textOf(cards(table.world).at(-1)), /Plate: 5 ft\. Effects: 10 ft\./);
  await addEffect(table.pc(), mount);
  assert.equal(await costOf(table), 3);
});

test("more stamina comes and goes without a trace, and is part of the one number", async (t) => {
  const { pc, status, world } = await withHero(t, { start: { stamina: 30 } });
  const feat = bonus({ maxStamina: 5 });
  await addEffect(pc(), feat);
  await world.settle();
  assertHas(status(), { stamina: 35, maxStamina: 45 });
  assertHas(shownHp(pc()), { value: 55, effectiveMax: 65 });
  await removeEffect(pc(), feat);
  await world.settle();
  assertHas(shownHp(pc()), { value: 50, effectiveMax: 60 });
});

test("a wounded actor that was never touched keeps its bonus over a reload", async (t) => {
  const { pc, status, world } = await withHero(t, { data: { hp: 20 } });
  const before = status().stamina;
  await addEffect(pc(), bonus({ maxStamina: 10 }));
  await world.settle();
  const ann = await world.connect("ann");
  assert.equal(ann.api.status(pc(ann)).stamina, before + 10);
});

test("an item's effect adds surges on top of the house rule, and nothing is written", async (t) => {
  const items = [{ ...item("Hardy", "feat", {}), effects: [bonus({ surges: 2, maxStamina: 4 })] }];
  const settings = { houseRules: { surgePercent: 50 } };
  const { status, world } = await withHero(t, { ruleset: "pool", settings, data: { items } });
  assertHas(status(), { maxSurges: 9, surges: 9, maxStamina: 44 });
  assert.deepEqual(world.writes, []);
});

test("a save bonus keeps the spent on their feet", async (t) => {
  const data = { effects: [bonus({ saveBonus: 3 })] };
  const { gm, pc, status, world } = await withHero(t, { data, start: { stamina: 0 } });
  world.faces.push(7);
  await gm.api.apply(pc(), { type: "collapseSave" });
  assertHas(status(), { condition: "spent", saveDc: 15 });
});

test("what is no number counts as nothing, and a wild one as the limit", async (t) => {
  const effects = [bonus({ hardshipCost: "lots", maxStamina: 1e9, surges: -1e9 })];
  const table = await withHero(t, { ruleset: "pool", data: { effects } });
  assertHas(table.status(), { maxStamina: 1040, maxSurges: 0 });
  assert.equal(await costOf(table), 3);
});

test("dnd4e keeps its own count of surges", async (t) => {
  const { pc, status } = await seatHero(t, dnd4e, { ruleset: "pool" });
  const { maxSurges } = status();

  await addEffect(pc(), { ...bonus({ surges: 2, maxStamina: 4 }), system: {} });
  assertHas(status(), { maxSurges, maxStamina: 44 });
});

test("pf1 reads the dictionary flags of active items", async (t) => {
  const flags = { dictionary: { stamina_maxStamina: 6, stamina_hardshipCost: "-1" } };
  const items = [item("Second wind", "buff", { active: true, flags })];
  const table = await seatHero(t, pf1, { ruleset: "pool", data: { items } });
  assert.deepEqual([table.status().maxStamina, await costOf(table)], [46, 2]);
  await table.pc().items.getName("Second wind").update({ "system.active": false });
  assert.equal(table.status().maxStamina, 40);
});
