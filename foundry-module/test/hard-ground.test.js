// Hard ground on a map that counts no hours. The region covers columns 1 to 20 of the grid.

import { test } from "node:test";
import assert from "./assert.js";
import { group, hero } from "./systems/dnd5e/actors.js";
import { withHero } from "./systems/dnd5e/table.js";
import { cards, ID, textOf } from "./table.js";

const HEXES = { units: "miles", distance: 6, isHexagonal: true };
const ground = (system = {}) => ({ type: `${ID}.hardGround`, system });

/** `cost` walks the hero through some columns, and gives the stamina that it took. */
async function sit(t, system, options) {
  const table = await withHero(t, { ruleset: "pool", ...options });
  const { world, pc, status } = table;
  const cost = async (columns, how) => {
    const before = status().stamina;
    await world.walk(ground(system), pc().uuid, columns, how);
    return before - status().stamina;
  };
  const stepByStep = async (from, to) => {
    const costs = [];
    for (let at = from; at < to; at++) costs.push(await cost([at, at + 1]));
    return costs;
  };
  return { ...table, cost, stepByStep };
}

test("on a travel map each hex is a hardship, and one drag is one card", async (t) => {
  const { world, cost } = await sit(t, {}, { grid: HEXES, settings: { advanceTime: true } });
  assert.equal(await cost([-5, 25]), 20);
  assert.match(textOf(cards(world)[0]), /Marched 20 hexes/);
  assert.deepEqual([cards(world).length, world.store.data.time], [1, 0]);
  assert.deepEqual(
    [await cost([21, 20]), await cost([20, 19, 18]), await cost([18, 22])],
    [1, 2, 2],
  );
});

test("a move that is halted at the region's edge, and goes on, costs no more", async (t) => {
  const { cost } = await sit(t, {}, { grid: HEXES });
  assert.deepEqual([await cost([0, 0.5]), await cost([0.5, 1]), await cost([1, 3.01])], [1, 0, 2]);
});

test("on a battle map it is every thirty feet, in single steps as in one drag", async (t) => {
  const { cost, stepByStep } = await sit(t);
  assert.deepEqual(await stepByStep(0, 8), [1, 0, 0, 0, 0, 0, 1, 0]);
  assert.deepEqual([await cost([8, 0]), await cost([0, 8])], [1, 2]);
});

test("a region can have a distance of its own, and be handled poorly", async (t) => {
  const { cost } = await sit(t, { distance: 20, handledWell: false });
  assert.equal(await cost([0, 12]), 9);
});

test("a teleport is free, and in combat distance is too", async (t) => {
  const { world, pc, cost } = await sit(t, {}, { grid: HEXES });
  assert.equal(await cost([0, 9], { action: "blink" }), 0);
  await world.startCombat([pc().uuid]);
  assert.deepEqual([await cost([9, 0]), await cost([0, 9])], [0, 1]);
  await world.endCombat();
  assert.equal(await cost([9, 12]), 3);
});

test("flying and jumping are free, and swimming and climbing are not", async (t) => {
  const { cost } = await sit(t, {}, { grid: HEXES });
  const costs = [];
  for (const action of ["fly", "jump", "swim", "climb"]) costs.push(await cost([0, 2], { action }));
  assert.deepEqual(costs, [0, 0, 2, 2]);
});

test("ground that tires flyers charges them by distance, of which a teleport has none", async (t) => {
  const { cost } = await sit(t, { tiresFlyers: true }, { grid: HEXES });
  const costs = [];
  for (const action of ["fly", "jump", "blink"]) costs.push(await cost([0, 2], { action }));
  assert.deepEqual(costs, [2, 2, 0]);
});

for (const [tiresFlyers, expected] of [
  [false, { walk: [1, 1], fly: [0, 0], jump: [0, 1], blink: [0, 1] }],
  [true, { walk: [1, 1], fly: [1, 1], jump: [1, 1], blink: [1, 1] }],
]) {
  test(`in combat, entering and then a turn there, with tiresFlyers ${tiresFlyers}`, async (t) => {
    const { world, pc, status, cost } = await sit(t, { tiresFlyers });
    await world.startCombat([pc().uuid]);
    const costs = {};
    for (const [round, action] of Object.keys(expected).entries()) {
      const entering = await cost([0, 3], { action });
      const { stamina } = status();
      await world.regionEvent(ground({ tiresFlyers }), "tokenTurnStart", pc().uuid, { round });
      costs[action] = [entering, stamina - status().stamina];
    }
    assert.deepEqual(costs, expected);
  });
}

test("a page that is loaded on the way falls into step, and charges nothing twice", async (t) => {
  const { world, stepByStep } = await sit(t, {}, { online: ["ann", "gm"] });
  await stepByStep(0, 3);
  await world.connect("gm");
  assert.deepEqual((await stepByStep(3, 15)).join(""), "000100000100");
});

test("quick moves stop with the one who falls", async (t) => {
  const options = { grid: HEXES, ruleset: "buffer", start: { stamina: 1, hp: 1 }, latency: 100 };
  const { world, pc, status } = await sit(t, {}, options);
  await Promise.all([0, 2, 4].map((at) => world.walk(ground(), pc().uuid, [at, at + 2])));
  assert.deepEqual([status().condition, status().hp >= 0], ["unconscious", true]);
});

for (const online of [
  ["gm", "ann", "bob"],
  ["ann", "bob"],
]) {
  test(`a group's token exerts its members once each, with ${online} at the table`, async (t) => {
    const actors = { wren: [hero({ name: "Wren" }), "bob"], home: [hero(), "bob"] };
    const table = await sit(t, {}, { grid: HEXES, actors, users: ["gm", "ann", "bob"] });
    const { world, gm, ann, pc, wren, home } = table;
    const data = { ...group("The company", pc(), wren()), ownership: { ann: 3 } };
    const { uuid } = await gm.globals.CONFIG.Actor.documentClass.create(data);
    if (!online.includes("gm")) world.disconnect("gm");
    await world.walk(ground(), uuid, [0, 5], { by: "ann" });
    const stamina = [pc, wren, home].map((actor) => ann.api.status(actor(ann)).stamina);
    assert.deepEqual(stamina, [35, 35, 40]);
    assert.equal(cards(world).length, online.includes("gm") ? 1 : 2);
  });
}
