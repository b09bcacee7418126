// A camp at which each eats a ration, or has a bad night.

import { test } from "node:test";
import assert from "./assert.js";
import { fixture as dnd4e } from "./systems/dnd4e/fixture.js";
import { hero, item, rations } from "./systems/dnd5e/actors.js";
import { fixture as dnd5e } from "./systems/dnd5e/fixture.js";
import { homebrewFixture, oseFixture } from "./systems/mapped/fixture.js";
import { fixture as pf1 } from "./systems/pf1/fixture.js";
import { seatHero } from "./systems/seat.js";
import { cards, textOf } from "./table.js";

const NIGHT = { type: "sleep" };

/** A hero with 40 stamina, who carries `items`. `camp` tires them to 20, and gives what they wake with. */
async function sit(t, fixture, items, options) {
  const table = await seatHero(t, fixture, { ruleset: "pool", latency: 30, ...options });
  const { world, gm, pc, status } = table;
  await pc().createEmbeddedDocuments("Item", items);
  const camp = async (night = NIGHT, how = { rations: true }) => {
    await gm.api.apply(pc(), { type: "set", stamina: 20 });
    await gm.api.rest([pc()], night, how);
    return status().stamina;
  };
  const stock = (name = items[0].name) => pc().items.getName(name).system;
  await world.forget();
  return { ...table, camp, stock };
}

const food = (name, system) => item(name, "consumable", { type: { value: "food" }, ...system });

for (const [fixture, pack] of [
  [dnd5e, rations(2)],
  [pf1, item("Trail Rations", "loot", { subType: "food", quantity: 2 })],
  [dnd4e, item("Trail Rations", "consumable", { consumableType: "food", quantity: 2 })],
  // A stack may hold more than the `max` of one bundle.
  [oseFixture, item("Rations (iron, 7 days)", "item", { quantity: { value: 2, max: 1 } })],
]) {
  test(`${fixture.name}: two rations are two good nights, and undo gives them back`, async (t) => {
    const { world, gm, pc, camp, stock } = await sit(t, fixture, [pack]);
    const left = () => stock().quantity.value ?? stock().quantity;
    assert.deepEqual([await camp(NIGHT, {}), left()], [40, 2]);
    assert.deepEqual([await camp(), left()], [40, 1]);
    assert.deepEqual([await camp({ ...NIGHT, poorly: true }), left()], [30, 0]);
    assert.deepEqual([await camp(), left()], [30, 0]);
    const afterUndos = [];
    for (let nights = 0; nights < 3; nights++) {
      await gm.api.undo(pc());
      await gm.api.undo(pc());
      await world.settle();
      afterUndos.push(left());
    }
    assert.deepEqual(afterUndos, [0, 1, 2]);
  });
}

test("one camp is good for the fed and bad for the hungry, on one card", async (t) => {
  const actors = { wren: [hero({ name: "Wren" }), "ann"] };
  const { world, gm, pc, wren, status } = await sit(t, dnd5e, [rations(1)], { actors });
  for (const actor of [pc(), wren()]) await gm.api.apply(actor, { type: "set", stamina: 20 });
  await world.forget();
  await gm.api.rest([pc(), wren()], NIGHT, { rations: true });
  await world.settle();
  assert.deepEqual([status().stamina, status(wren()).stamina], [40, 30]);
  const [card, ...others] = cards(world).map(textOf);
  assert.deepEqual(others, []);
  assert.match(card, /Brannoc.*Used up: Rations\./);
  assert.match(card, /Wren A hungry night .*no ration to eat/);
});

test("dnd5e: water and fodder are no meal, and a translated ration is one", async (t) => {
  const { camp, stock } = await sit(t, dnd5e, [
    food("Waterskin", { quantity: 1, uses: { max: "4", spent: 0 } }),
    food("Feed", { quantity: 3 }),
    food("Tagesverpflegung", { quantity: 1, identifier: "rations" }),
  ]);
  assert.deepEqual([await camp(), await camp()], [40, 30]);
  assert.deepEqual([stock().uses.value, stock("Feed").quantity], [4, 3]);
});

test("dnd5e: a ration with several uses feeds for that many nights", async (t) => {
  const box = food("Iron rations", {
    quantity: 2,
    uses: { max: "2", spent: 1, autoDestroy: true },
  });
  const { camp } = await sit(t, dnd5e, [box]);
  assert.deepEqual([await camp(), await camp(), await camp(), await camp()], [40, 40, 40, 30]);
});

test("ose: any gear that is tagged as a ration is one", async (t) => {
  const { camp } = await sit(t, oseFixture, [
    item("Decorations", "item", { quantity: { value: 5 } }),
    item("Hard tack", "item", { quantity: { value: 1 }, tags: [{ value: "Ration" }] }),
  ]);
  assert.deepEqual([await camp(), await camp()], [40, 30]);
});

test("a night that a listener cancels eats nothing", async (t) => {
  const { world, gm, camp, stock } = await sit(t, dnd5e, [rations(2)]);
  gm.globals.Hooks.on("staminaEngine.preApply", (_actor, { type }) => type !== "sleep");
  assert.equal(await camp(), 20);
  await world.settle();
  assert.equal(stock().quantity, 2);
});

test("options that cannot be followed are refused by name, and write nothing", async (t) => {
  const { world, gm, pc } = await seatHero(t, homebrewFixture);
  await world.forget();
  for (const [rest, options, message] of [
    [NIGHT, { ration: true }, /only option of a rest is rations/],
    [NIGHT, { rations: 2 }, /true or false/],
    [NIGHT, true, /only option/],
    [NIGHT, null, /only option/],
    [{ type: "rest" }, { rations: true }, /only for sleep/],
    [NIGHT, { rations: true }, /cannot count rations in this game system/],
  ])
    await assert.rejects(gm.api.rest([pc()], rest, options), { code: "invalid-input", message });
  assert.deepEqual(world.writes, []);
});
