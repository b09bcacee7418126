// A march, from a macro. The party view's is in browser/travel.test.js.

import { test } from "node:test";
import assert from "./assert.js";
import { armour, hero, monster, rations } from "./systems/dnd5e/actors.js";
import { withHero } from "./systems/dnd5e/table.js";
import { actorWrites, assertHas, cards, plainText, textOf } from "./table.js";

/** Brannoc has 40 stamina under `pool`. Wren has 24, and plate adds 1 to each of her hardships. */
const wren = hero({ name: "Wren", str: 8, con: 8, wis: 8, items: [armour("Plate", "heavy", 1)] });
const sit = (t, { actors, settings, ...options } = {}) =>
  withHero(t, {
    ruleset: "pool",
    users: ["gm", "ann", "bob"],
    actors: { wren: [wren, "bob"], ...actors },
    settings: { advanceTime: true, ...settings },
    ...options,
  });
const hours = (world) => world.store.data.time / 3600;
const unfolded = ({ content }) => textOf({ content: content.replace(/<ol>.*?<\/ol>/g, "") });

test("a march is one write for each, and one short card with a folded line for each hour", async (t) => {
  const { world, gm, wren, status } = await sit(t);
  const { legs, fallen } = await gm.api.march(gm.api.party(), { hours: 8 });
  await world.settle();
  assert.deepEqual([legs, fallen, hours(world)], [8, [], 8]);
  assert.deepEqual([status().stamina, status(wren()).stamina], [32, 8]);
  assert.deepEqual([actorWrites(world).length, world.messages.length], [2, 1]);
  const [card] = cards(world);
  assert.match(unfolded(card), /Wren Marched 8 hours Stamina.*24.*8/);
  assert.ok(unfolded(card).split(" ").length < 45, unfolded(card));
  const folded = card.content.match(/<ol>.*?<\/ol>/g).map((list) => list.split("<li>").length - 1);
  assert.deepEqual(folded, [8, 8]);
});

test("a day's easy hours are free, and its card has only the hours that cost something", async (t) => {
  const { world, gm, pc, wren, status } = await sit(t, {
    settings: { houseRules: { marchHours: 8 } },
  });
  const before = status();
  const legs = [
    { length: 3, hoursPerHex: 2, halt: true },
    { length: 1, hoursPerHex: 4, hard: true },
  ];
  const { id, ...day } = await gm.api.march([pc(), wren()], { legs, poorly: [wren()] });
  await world.settle();
  assert.deepEqual([day, hours(world)], [{ hours: 10, hexes: 4, fallen: [] }, 11]);
  assert.deepEqual([status().stamina, status(wren()).stamina], [40 - 2 * 1 - 2 * 3, 24 - 4 * 4]);
  assert.deepEqual([actorWrites(world).length, world.messages.length], [2, 1]);
  const text = textOf(cards(world)[0]);
  assert.match(text, /^Brannoc Marched 4 hexes \(10 hours\), forced from hour 9/);
  assert.deepEqual(text.split("Wren")[0].match(/Hour \d+|A forced march/g), [
    "Hour 7",
    "Hour 8",
    "Hour 9",
    "A forced march",
    "Hour 10",
  ]);
  await gm.api.undoMarch(id);
  assert.deepEqual([status(), hours(world)], [before, 0]);
});

test("at a day's halt the tired spend a surge, and keep their rations", async (t) => {
  const { world, gm, pc, status } = await sit(t, {
    data: { items: [rations(2)] },
    start: { stamina: 20 },
  });
  const { surges } = status();
  await gm.api.march([pc()], { legs: [{ length: 1, halt: true }] });
  await world.settle();
  assert.deepEqual(
    [status().surges, pc().items.getName("Rations").system.quantity],
    [surges - 1, 2],
  );
  assert.match(textOf(cards(world)[0]), /A halt: .*A drink and a breather/);
  assert.match(plainText(cards(world)[0].content), /\+10 stamina.*Spent a surge at a halt/);
});

test("a listener that cancels an actor's hardships, or its travel, leaves it out of a day", async (t) => {
  const { gm, pc, wren, status } = await sit(t);
  const cancelled = { Brannoc: "exert", Wren: "travel" };
  gm.globals.Hooks.on("staminaEngine.preApply", ({ name }, { type }) => cancelled[name] !== type);
  assert.equal(await gm.api.march([pc(), wren()], { legs: [{ length: 2, hard: true }] }), null);
  assert.deepEqual([status().stamina, status(wren()).stamina], [40, 24]);
});

test("it stops for all when one falls, and one undo takes it back with its time", async (t) => {
  const { world, gm, pc, wren, status } = await sit(t);
  const before = [status(), status(wren())];
  const { id, legs, fallen } = await gm.api.march([pc(), wren()], { hexes: 9, poorly: [wren()] });
  await world.settle();
  assert.deepEqual([legs, fallen.map(({ name }) => name), hours(world)], [6, ["Wren"], 12]);
  assert.equal(status().stamina, 34);
  assert.match(
    unfolded(cards(world)[0]),
    /6 hexes, poorly.*Fell in hex 6, and the march stopped 3 hexes short/,
  );
  assert.ok(wren().statuses.has("unconscious"));

  await gm.api.undoMarch(id);
  await world.settle();
  assert.deepEqual([status(), status(wren()), hours(world)], [...before, 0]);
  assert.deepEqual([wren().statuses.size, cards(world).length], [0, 2]);
  await assert.rejects(gm.api.undoMarch(id), { code: "nothing-to-undo" });
  assert.equal(hours(world), 0);
});

test("an undo that one marcher's later action forbids undoes nobody", async (t) => {
  const { world, gm, wren, status } = await sit(t);
  const { id } = await gm.api.march(gm.api.party(), { hours: 3 });
  await gm.api.apply(wren(), { type: "surge", source: "beauty", description: "The view" });
  const message = /^Wren: .*undo that first: Surge: Beauty\./;
  await assert.rejects(gm.api.undoMarch(id), { code: "cannot-undo", message });
  assert.deepEqual([status().stamina, Math.floor(hours(world))], [37, 3]);
});

test("nor is it undone for the others once one marcher's log has forgotten it", async (t) => {
  const { world, gm, wren, status } = await sit(t, { online: ["gm"] });
  const { id } = await gm.api.march(gm.api.party(), { hours: 3 });
  await world.settle();
  for (let count = 0; count < 45; count++)
    await gm.api.apply(wren(), { type: "set", tempHp: count + 1 });
  await assert.rejects(gm.api.undoMarch(id), { code: "nothing-to-undo", message: /^Wren: / });
  assert.deepEqual([status().stamina, hours(world)], [37, 3]);
});

test("those who are down, or whom a hook spares, stop nobody and are not written", async (t) => {
  const actors = { golem: [hero({ name: "Golem", str: 1, con: 1, wis: 1 }), "bob"] };
  const { world, gm, wren, status } = await sit(t, { actors });
  await gm.api.apply(wren(), { type: "set", stamina: 0 });
  gm.globals.Hooks.on("staminaEngine.preApply", ({ name }) => name !== "Golem");
  await world.forget();
  assert.equal((await gm.api.march(gm.api.party(), { hours: 5 })).legs, 5);
  assert.deepEqual([status().stamina, actorWrites(world).length], [35, 1]);
  assert.equal(await gm.api.march([wren()], { hours: 5 }), null);
  assert.equal(hours(world), 5);
});

test("under buffer the spent save before each hour, and share the card with those who do not", async (t) => {
  // The first save cannot be missed, and the second cannot be met.
  const houseRules = { saveDc: 0, saveDcStep: 50, hardshipWounds: false };
  const options = { ruleset: "buffer", settings: { houseRules }, start: { stamina: 0 } };
  const { world, gm, status } = await sit(t, options);
  assert.equal((await gm.api.march(gm.api.party(), { hours: 8 })).legs, 2);
  await world.settle();
  assert.deepEqual([status().condition, world.messages.length], ["unconscious", 1]);
});

test("under marks every page sees the same dice, after a reload too", async (t) => {
  const { world, gm, pc, status } = await sit(t, { ruleset: "marks" });
  await gm.api.march([pc()], { hours: 31, poorly: [pc()] });
  assert.notEqual(status().condition, "fresh");
  const ann = await world.connect("ann");
  assert.deepEqual(ann.api.status(pc(ann)), status());
});

test("a monster's march is in no message, and a clock that is off stays", async (t) => {
  const settings = { monsters: "keepTotal", advanceTime: false };
  const { world, gm, pc, mule } = await sit(t, {
    settings,
    actors: { mule: [monster({ name: "Mule" })] },
  });
  await gm.api.march([pc(), mule()], { hours: 2 });
  await world.settle();
  assert.doesNotMatch(JSON.stringify(world.messages), /Mule/);
  assert.equal(hours(world), 0);
});

test("a player marches only their own, and moves no clock", async (t) => {
  const { world, ann, pc, wren, status } = await sit(t);
  await assert.rejects(ann.api.march([pc(ann), wren(ann)], { hours: 2 }), { code: "not-allowed" });
  await ann.api.march([pc(ann), pc(ann)], { hours: 2 });
  await world.settle();
  assertHas(status(), { stamina: 38 });
  assert.equal(hours(world), 0);
});

test("a march that cannot be read is refused by name, and writes nothing", async (t) => {
  const { world, gm, pc } = await sit(t);
  for (const [actors, options, message] of [
    [[], { hours: 1 }, /at least one actor/],
    [pc(), { hours: 1 }, /list/],
    [[pc()], {}, /either hours or hexes/],
    [[pc()], { hours: 1, hexes: 1 }, /either hours or hexes/],
    [[pc()], { hours: 1, badly: [] }, /either hours or hexes/],
    [[pc()], { hours: 101 }, /^hours .* 1 to 100/],
    [[pc()], { hexes: 1.5 }, /^hexes /],
    [[pc()], { hexes: 1, hoursPerHex: 0 }, /^hoursPerHex /],
    [[pc()], { legs: [{ length: 1 }], hours: 1 }, /needs legs, or either/],
    [[pc()], { legs: [{ length: 1 }], hoursPerHex: 2 }, /needs legs, or either/],
    [[pc()], { legs: 8 }, /1 to 24 legs/],
    [[pc()], { legs: [{ length: 1, hrad: true }] }, /may have hoursPerHex, hard and halt/],
    [[pc()], { legs: [{ length: 51, hoursPerHex: 2 }] }, /102 hours/],
  ])
    await assert.rejects(gm.api.march(actors, options), { code: "invalid-input", message });
  assert.deepEqual(world.writes, []);
});
