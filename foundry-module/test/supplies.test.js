// Rations and healer's kits are used up once, whatever becomes of the item.

import { test } from "node:test";
import assert from "./assert.js";
import { item, rations } from "./systems/dnd5e/actors.js";
import { fixture as dnd5e } from "./systems/dnd5e/fixture.js";
import { fixture as pf1 } from "./systems/pf1/fixture.js";
import { seatHero } from "./systems/seat.js";
import { cards, textOf } from "./table.js";

const meal = { type: "surge", source: "ration", description: "Figs" };
const tending = { type: "healersKit", check: 10 };
const quantity = (actor) => actor.items.getName("Rations").system.quantity;

async function afterThreeMeals(t) {
  const data = { max: 200, items: [rations(10)] };
  const table = await seatHero(t, dnd5e, { ruleset: "marks", start: { hp: 5 }, data });
  for (let meals = 0; meals < 3; meals++) await table.gm.api.apply(table.pc(), meal);
  await table.world.settle();
  assert.equal(quantity(table.pc()), 7);
  return table;
}

const restock = (actor, count) =>
  actor.createEmbeddedDocuments("Item", [rations(count)], { keepId: true });

test("rations that are made anew under the same id are not eaten again", async (t) => {
  const { world, pc, gm } = await afterThreeMeals(t);
  await pc().items.getName("Rations").delete();
  await restock(pc(), 7);
  await world.settle();
  assert.equal(quantity(pc()), 7);
  await gm.api.apply(pc(), meal);
  assert.equal(quantity(pc()), 6);
  await gm.api.undo(pc());
  await gm.api.undo(pc());
  assert.equal(quantity(pc()), 8);
});

test("nor are rations that lose their flags while the module is disabled", async (t) => {
  const { world, pc } = await afterThreeMeals(t);
  world.disconnect("ann");
  const without = await world.connect("gm", { enabled: false });
  await pc(without).items.getName("Rations").update({ flags: {} }, { recursive: false });
  const back = await world.connect("gm");
  await world.settle();
  assert.equal(quantity(pc(back)), 7);
});

test("an undo while the pack is gone adds nothing to a later one", async (t) => {
  const { world, pc, gm } = await afterThreeMeals(t);
  await pc().items.getName("Rations").delete();
  await gm.api.undo(pc());
  await restock(pc(), 4);
  await world.settle();
  assert.equal(quantity(pc()), 4);
});

const KITS = [
  {
    fixture: dnd5e,
    kit: (left, quantity) =>
      item("Healer's Kit", "consumable", {
        quantity,
        uses: { max: "10", spent: 10 - left, autoDestroy: true },
      }),
  },
  {
    fixture: pf1,
    kit: (value, quantity) =>
      item("Healer's Kit", "consumable", {
        quantity,
        uses: { per: "charges", value, max: 10, maxFormula: "10" },
      }),
  },
];

for (const { fixture, kit } of KITS) {
  async function wounded(t, ...items) {
    const table = await seatHero(t, fixture, { start: { hp: 5 }, data: { items } });
    const tend = () => table.gm.api.apply(table.pc(), tending).then(() => table.world.settle());
    const stock = () => {
      const { quantity, uses } = table.pc().items.getName("Healer's Kit").system;
      return [quantity, uses.value];
    };
    return { ...table, tend, stock };
  }

  test(`${fixture.name}: a healer's kit loses a use each time, and an undo gives it back`, async (t) => {
    const { world, gm, pc, tend, stock } = await wounded(t, kit(10, 1));
    for (let uses = 0; uses < 5; uses++) await tend();
    assert.deepEqual(stock(), [1, 5]);
    assert.match(textOf(cards(world).at(-1)), /Took a use from Healer's Kit/);
    await gm.api.undo(pc());
    assert.deepEqual(stock(), [1, 6]);
  });

  test(`${fixture.name}: the last use of one kit opens the next of the stack`, async (t) => {
    const { gm, pc, tend, stock } = await wounded(t, kit(1, 2));
    await tend();
    assert.deepEqual(stock(), [1, 10]);
    await gm.api.undo(pc());
    assert.deepEqual(stock(), [2, 1]);
  });

  test(`${fixture.name}: with an empty kit the wound is still tended, and the card says so`, async (t) => {
    const { world, tend, stock, status } = await wounded(t, kit(1, 1));
    await tend();
    await tend();
    assert.deepEqual([stock(), status().hp], [[1, 0], 7]);
    assert.match(textOf(cards(world).at(-1)), /no healer's kit/);
  });
}
