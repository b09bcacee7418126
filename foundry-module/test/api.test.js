import { test } from "node:test";
import assert from "./assert.js";
import { armour, monster } from "./systems/dnd5e/actors.js";
import { longRest, withHero } from "./systems/dnd5e/table.js";
import { assertHas, cards } from "./table.js";

test("apply resolves to the status and the events, and rejects with the engine's codes", async (t) => {
  const { pc, goblin, ann } = await withHero(t, { actors: { goblin: [monster(), "ann"] } });
  const { status, events } = await ann.api.apply(pc(ann), { type: "damage", amount: 43 });
  assert.deepEqual(status, ann.api.status(pc(ann)));
  assertHas(events[0], { type: "damaged", absorbed: 40, overflow: 3 });
  for (const [action, code, message = /./] of [
    [{ type: "damage", amount: Number.NaN }, "invalid-input", /Amount/],
    [{ type: "heal", amount: 1, dcie: 2 }, "invalid-input", /dcie/],
    [undefined, "invalid-input"],
    [{ type: "surge", source: "beauty", description: "Dawn" }, "unsupported-action"],
    [{ type: "cast", level: 1, metamagic: [1] }, "metamagic-limit"],
  ]) {
    await assert.rejects(ann.api.apply(pc(ann), action), { name: "StaminaError", code, message });
  }
  for (const actor of [goblin(ann), undefined]) {
    assert.equal(ann.api.status(actor), null);
    await assert.rejects(ann.api.apply(actor, { type: "sleep" }), { code: "left-alone" });
  }
});

test("preApply can cancel, and applied reports, for a macro and for the system alike", async (t) => {
  const { pc, ann, status } = await withHero(t);
  const heard = [];
  ann.globals.Hooks.on("staminaEngine.preApply", (_actor, { amount }) => amount !== 13);
  ann.globals.Hooks.on("staminaEngine.applied", (actor, action, result) => {
    heard.push([actor.name, action.amount, result.status.stamina]);
  });
  assert.equal(await ann.api.apply(pc(ann), { type: "damage", amount: 13 }), null);
  await pc(ann).applyDamage(13);
  await pc(ann).applyDamage(2);
  assert.deepEqual([status().stamina, heard], [38, [["Brannoc", 2, 38]]]);
});

test("forecast gives the odds for the actor as it is, and writes nothing", async (t) => {
  const data = { items: [armour("Plate", "heavy", 65)] };
  const { world, pc, gm } = await withHero(t, { data, start: { stamina: 5 } });
  const plan = [
    { type: "exert", handledWell: true },
    { type: "augment", roll: "save" },
  ];
  const { steps } = gm.api.forecast(pc(), plan);
  assert.equal(steps[0].meanStamina, 3);
  assert.ok(Math.abs(steps[1].conditions.spent - 4 / 6) < 1e-12);
  assert.throws(() => gm.api.forecast(pc(), plan[0]), { code: "invalid-input" });
  assert.deepEqual(world.writes, []);
});

test("dice are Foundry rolls, in the order that the rules ask for", async (t) => {
  const { world, pc, gm, status } = await withHero(t, { ruleset: "marks", start: { marks: 9 } });
  world.faces.push(20, 3, 6);
  await gm.api.apply(pc(), { type: "exert", handledWell: false });
  await world.settle();
  assertHas(status(), { hp: 30, marks: 0 });
  assert.equal(cards(world)[0].rolls[0].formula, "2d20 + 1d10");
});

test("only a game master revives the dead", async (t) => {
  const { pc, gm, ann, status } = await withHero(t, { start: { stamina: 0, hp: -10 } });
  await assert.rejects(ann.api.apply(pc(ann), { type: "set", hp: 1 }), { code: "only-gm-revives" });
  await gm.api.apply(pc(), { type: "set", hp: 1 });
  assert.equal(status().condition, "spent");
  assert.ok(!pc().statuses.has("dead"));
});

test("by option, a game master's timed actions advance the clock", async (t) => {
  for (const advanceTime of [false, true]) {
    const { world, pc, gm, ann } = await withHero(t, { settings: { advanceTime } });
    await gm.api.apply(pc(), { type: "rest", hours: 2 });
    await ann.api.apply(pc(ann), { type: "sleep" });
    await longRest(pc());
    assert.equal(world.store.data.time, advanceTime ? 7200 : 0);
  }
});
