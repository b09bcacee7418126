// Roads, wildernesses, and regions that overlap. A hardship costs 1 stamina, or 3 if handled poorly.

import { test } from "node:test";
import assert from "./assert.js";
import { withHero } from "./systems/dnd5e/table.js";
import { cards, entryIds, ID, textOf } from "./table.js";

const HEXES = { units: "miles", distance: 6, isHexagonal: true };
const [road, wilderness, hard] = ["road", "wilderness", "hardGround"].map(
  (kind) =>
    (columns, system = {}, more = {}) => ({ type: `${ID}.${kind}`, columns, system, ...more }),
);

/** `go` moves the hero, and gives the hours and the stamina that it took. */
async function sit(t, regions, options) {
  const settings = { advanceTime: true, houseRules: { marchHours: 8 } };
  const table = await withHero(t, { ruleset: "pool", grid: HEXES, settings, ...options });
  const { world, pc, status } = table;
  for (const region of regions) world.drawRegion(region);
  const hours = () => world.store.data.time / 3600;
  const go = async (columns, how) => {
    const [hour, { stamina }] = [hours(), status()];
    await world.move(pc().uuid, columns, how);
    return [hours() - hour, stamina - status().stamina];
  };
  return { ...table, go, hours };
}

test("a road's hours are free until the day is used up, and undo gives them back", async (t) => {
  const { world, gm, pc, go, status, hours } = await sit(t, [road([1, 20])]);
  assert.deepEqual([await go([0, 3]), status().marchHoursLeft], [[6, 0], 2]);
  assert.deepEqual(await go([3, 5]), [4, 2 * 3]);
  assert.match(textOf(cards(world).at(-1)), /Marched 2 hexes \(4 hours\), forced from hour 3/);
  await gm.api.undoMarch(entryIds(pc()).at(-1));
  assert.deepEqual([hours(), status().marchHoursLeft, status().stamina], [6, 2, 40]);
});

test("one drag over a wilderness and a swamp in it is one march, at each one's pace", async (t) => {
  const regions = [wilderness([1, 20]), hard([2, 2], { hours: 3 })];
  const { world, go } = await sit(t, regions);
  assert.deepEqual(await go([0, 3]), [2 + 3 + 2, 3]);
  const [card, ...others] = cards(world).map(textOf);
  assert.deepEqual([card.match(/Hour \d/g), others], [["Hour 3", "Hour 4", "Hour 5"], []]);
});

test("whoever the party view has as handling hard going poorly does so on the map too", async (t) => {
  const { gm, go } = await sit(t, [hard([1, 9], { hours: 2 })]);
  assert.deepEqual(await go([0, 1]), [2, 2 * 1]);
  const [card] = cards(gm.world);
  const poorly = /_(\w{8})"/.exec(JSON.stringify(card.flags)).slice(1);
  await gm.game.settings.set(ID, "partyChoices", { poorly });
  assert.deepEqual(await go([1, 2]), [2, 2 * 3]);
});

for (const [name, regions, expected] of [
  ["a road carries over a swamp", [hard([1, 9], { hours: 4 }), road([1, 9])], [2, 0]],
  ["the quicker of two roads counts", [road([1, 9]), road([1, 9], { hours: 1 })], [1, 0]],
  ["the slower wilderness counts", [wilderness([1, 9]), wilderness([1, 9], { hours: 3 })], [3, 0]],
  [
    "the worse hard ground counts, once",
    [hard([1, 9]), hard([1, 9], { handledWell: false })],
    [0, 3],
  ],
  [
    "hard ground is walked by the hour on a map with a road",
    [hard([1, 9]), road([15, 20])],
    [2, 2],
  ],
  ["hard ground with hours needs no road", [hard([1, 9], { hours: 4 })], [4, 4]],
  ["a disabled road is none", [hard([1, 9]), road([1, 9], {}, { disabled: true })], [0, 1]],
]) {
  test(name, async (t) => {
    const { go } = await sit(t, regions);
    assert.deepEqual(await go([0, 1]), expected);
  });
}

test("on a map of one-mile squares an hour runs on from road to wilderness", async (t) => {
  const regions = [wilderness([1, 20]), road([2, 2]), road([4, 5])];
  const { go } = await sit(t, regions, { grid: { units: "mi", distance: 1 } });
  const hours = [];
  for (let at = 0; at < 7; at++) hours.push((await go([at, at + 1]))[0]);
  assert.deepEqual(hours, [1, 0, 0, 1, 0, 0, 1]);
});

test("hexes that measure a pixel long take no extra hour", async (t) => {
  const { go } = await sit(t, [wilderness([1, 20], { hours: 8 })], { data: { con: 200 } });
  assert.equal((await go([0, 1.01, 2.02, 3.03, 4.04]))[0], 32);
});

test("a flight takes no hours", async (t) => {
  const { world, go } = await sit(t, [wilderness([1, 20])]);
  assert.deepEqual([await go([0, 9], { action: "fly" }), cards(world)], [[0, 0], []]);
});

test("on a battle map a road takes no hours, and is a way over hard ground in combat too", async (t) => {
  const { world, pc, go, status } = await sit(t, [hard([1, 20]), road([1, 9])], { grid: {} });
  assert.deepEqual(
    [await go([0, 9]), await go([9, 10])],
    [
      [0, 0],
      [0, 1],
    ],
  );
  await world.startCombat([pc().uuid]);
  await go([0, 5]);
  await world.regionEvent(hard([1, 20]), "tokenTurnStart", pc().uuid, { round: 2 });
  assert.equal(status().stamina, 39);
});

test("a game master's two tabs move the clock once", async (t) => {
  const options = { online: ["gm", "gm#2", "ann"], latency: 40 };
  const { world, pc, status, hours } = await sit(t, [road([1, 20])], options);
  await Promise.all([0, 1, 2].map((at) => world.move(pc().uuid, [at, at + 1], { by: "ann" })));
  assert.deepEqual([hours(), status().marchHoursLeft], [6, 2]);
});
