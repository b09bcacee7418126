// Camps, surges at a halt, and going on with no stamina.

import { test } from "node:test";
import assert from "./assert.js";
import { hero, monster } from "./systems/dnd5e/actors.js";
import { withHero } from "./systems/dnd5e/table.js";
import { assertHas, cards, ID, textOf } from "./table.js";

const song = { type: "surge", source: "social", description: "A song" };
const climb = { type: "exert", handledWell: true };
const slots = (actor) => actor.system.spells.spell3.value;
const prompts = (world) => cards(world).filter(({ flags }) => flags[ID].save);

test("a bad camp is the system's long rest, and its card says what was really healed", async (t) => {
  const options = {
    ruleset: "marks",
    data: { caster: true },
    start: { hp: 9, marks: 8, surges: 0 },
  };
  const { world, gm, pc, status } = await withHero(t, options);
  await pc().update({ "system.spells.spell3.value": 0 });
  const healed = [];
  gm.globals.Hooks.on("dnd5e.restCompleted", (_actor, { dhp }) => healed.push(dhp));
  await gm.api.rest([pc()], { type: "sleep", poorly: true });
  await world.settle();
  assertHas(status(), { hp: 24, marks: 4, surges: 5 });
  assert.deepEqual([healed, slots(pc())], [[15], 2]);
  assert.match(textOf(cards(world).at(-1)), /^Brannoc Sleep, in a bad camp Long rest/);

  await pc().longRest({ dialog: false });
  assertHas(status(), { hp: 40, marks: 0 });
});

test("under gritty realism a camp is a short rest, an hour is none, and a week is a long one", async (t) => {
  const settings = { "dnd5e.restVariant": "gritty" };
  const { gm, pc, status } = await withHero(t, { settings, start: { stamina: 0 } });
  const taken = [];
  gm.globals.Hooks.on("dnd5e.restCompleted", (_actor, _result, { type }) => taken.push(type));
  await gm.api.rest([pc()], { type: "rest", hours: 1 });
  assert.deepEqual([status().stamina, taken], [10, []]);
  await gm.api.rest([pc()], { type: "sleep", poorly: true });
  assert.deepEqual([status().stamina, taken], [25, ["short"]]);
  await gm.api.rest([pc()], { type: "bedRest", days: 7 });
  assert.deepEqual([status().stamina, taken], [40, ["short", "long"]]);
});

test("a rest that the rules refuse for one is taken by nobody", async (t) => {
  const actors = { wren: [hero({ name: "Wren" }), "ann"] };
  const { world, gm, pc, wren } = await withHero(t, { actors });
  await gm.api.apply(wren(), { type: "set", dead: true });
  await world.forget();
  await assert.rejects(gm.api.rest([pc(), wren()], { type: "sleep" }), { message: /^Wren: / });
  await assert.rejects(gm.api.rest([pc()], { type: "vigor" }), { code: "invalid-input" });
  await assert.rejects(gm.api.rest([pc()], { type: "rest", hours: -1 }), { code: "invalid-input" });
  await assert.rejects(gm.api.offerSurges([pc()]), { message: /no surges/ });
  assert.deepEqual(world.writes, []);
});

test("in a combat that has begun, only a power spends a surge", async (t) => {
  const { world, gm, pc, status } = await withHero(t, { ruleset: "pool", start: { hp: 1 } });
  await world.startCombat([pc().uuid], [0, null]);
  await gm.api.apply(pc(), song);
  await world.startCombat([pc().uuid]);
  await assert.rejects(gm.api.apply(pc(), song), { code: "in-combat" });
  await assert.rejects(gm.api.offerSurges([pc()]), { code: "in-combat" });
  await gm.api.apply(pc(), { type: "surge", source: "power" });
  await world.endCombat();
  await gm.api.apply(pc(), song);
  assert.equal(status().hp, 31);
});

test("one who goes on while spent is asked for the save, after the card of what they did", async (t) => {
  const { world, ann, pc } = await withHero(t, { start: { stamina: 1 } });
  const asked = async (action) => {
    await world.forget();
    await ann.api.apply(pc(ann), action);
    await world.settle();
    return prompts(world).length;
  };
  assert.deepEqual([await asked(climb), await asked({ type: "damage", amount: 1 })], [0, 0]);
  assert.deepEqual([await asked({ type: "augment", roll: "skill" }), await asked(climb)], [1, 1]);
  const [done, prompt] = world.messages.map(textOf);
  assert.match(done, /Hardship/);
  assert.match(prompt, /Going on with no stamina left\. Save against DC 10/);
  // A turn asks for it there.
  await world.startCombat([pc().uuid]);
  assert.equal(await asked(climb), 0);
});

test("a monster that goes on has its save rolled", async (t) => {
  const settings = { monsters: "stamina", houseRules: { saveDc: 50 } };
  const { world, gm, rat, status } = await withHero(t, { settings, actors: { rat: [monster()] } });
  await rat().applyDamage(7);
  await gm.api.apply(rat(), climb);
  await world.settle();
  assert.deepEqual([status(rat()).condition, prompts(world)], ["unconscious", []]);
});
