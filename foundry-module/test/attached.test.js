// What a game master attaches to the conditions.

import { test } from "node:test";
import assert from "./assert.js";
import { fixture as dnd4e } from "./systems/dnd4e/fixture.js";
import { monster } from "./systems/dnd5e/actors.js";
import { dnd5e } from "./systems/dnd5e/index.js";
import {
  levelUp,
  longRest,
  noDialog,
  shownHp,
  transform,
  withHero,
} from "./systems/dnd5e/table.js";
import { oseFixture } from "./systems/mapped/fixture.js";
import { fixture as pf1 } from "./systems/pf1/fixture.js";
import { seatHero } from "./systems/seat.js";
import { addEffect, effect } from "./systems/shared.js";
import { assertHas, icons, setRules } from "./table.js";

const LEVEL = "system.attributes.exhaustion";
const TIRING = { bloodied: { levels: 1 }, weary: { levels: 2 }, spent: { levels: 1 } };

const level = (actor) => actor.system.attributes.exhaustion;
const attachedTo = (actor) => actor.effects.get("staminaAttached0");

/** `set` gives the hero values, and `write` sets its exhaustion as the sheet's pips do. */
async function sit(t, conditionEffects, { fixture, settings, ...more } = {}) {
  const options = { ruleset: "marks", settings: { conditionEffects, ...settings }, ...more };
  const table = await (fixture ? seatHero(t, fixture, options) : withHero(t, options));
  const { gm, world, pc } = table;
  const settled = (work) => work.then(() => world.settle());
  return {
    ...table,
    settled,
    set: (values, actor = pc()) => settled(gm.api.apply(actor, { type: "set", ...values })),
    write: (to) => settled(pc().update({ [LEVEL]: to })),
  };
}

test("nothing is attached by default", async (t) => {
  const { pc, world } = await withHero(t, { ruleset: "marks" });
  await pc().applyDamage(35);
  await world.settle();
  assert.deepEqual([level(pc()), icons(pc()), pc().effects.size], [0, ["our weary"], 1]);
});

test("dnd5e: exhaustion follows the condition on every page, and the actor's own stays", async (t) => {
  const { gm, ann, pc, set, write, settled, world } = await sit(t, TIRING);
  await write(1);
  const seen = [];
  for (const hp of [30, 20, 5, 20]) {
    await set({ hp });
    seen.push(level(pc(ann)));
  }
  assert.deepEqual(seen, [1, 2, 3, 2]);
  assert.equal(attachedTo(pc()).name, "Bloodied: Exhaustion +1");
  assert.equal(level(pc(await world.connect("ann"))), 2);
  await settled(gm.api.undo(pc()));
  assert.equal(level(pc()), 3);
  await set({ hp: 40 });
  assert.deepEqual([level(pc()), attachedTo(pc())], [1, undefined]);
});

for (const [own, written, left] of [
  [0, 3, 1],
  [1, 4, 2],
  [2, 3, 1],
  [1, 2, 0],
  [1, 3, 1],
  [2, 0, 0],
]) {
  test(`dnd5e: with ${own} levels and 2 lent, setting ${written} leaves ${left}`, async (t) => {
    const { pc, set, write } = await sit(t, TIRING);
    await write(own);
    await set({ hp: 5 });
    await write(written);
    assert.equal(level(pc()), left + 2);
    await set({ hp: 40 });
    assert.equal(level(pc()), left);
  });
}

for (const own of [0, 1, 2]) {
  test(`dnd5e: a long rest takes one of ${own} own levels, and its undo gives that back`, async (t) => {
    const { gm, pc, set, write, settled } = await sit(t, TIRING, { ruleset: "buffer" });
    await write(own);
    await set({ stamina: 0 });
    await settled(longRest(pc()));
    assert.equal(level(pc()), Math.max(own - 1, 0));
    await settled(gm.api.undo(pc()));
    assert.equal(level(pc()), own + 1);
    await set({ stamina: 1 });
    assert.equal(level(pc()), own);
  });
}

for (const [hook, listener] of [
  [
    "dnd5e.preApplyDamage",
    (actor, _amount, updates) => void Object.assign(updates, { [LEVEL]: level(actor) + 1 }),
  ],
  [
    "preUpdateActor",
    (actor, { system }) => void Object.assign(system.attributes, { exhaustion: level(actor) + 1 }),
  ],
]) {
  test(`dnd5e: a level that another module adds to a hit in ${hook} is stored without the lent ones`, async (t) => {
    const { gm, pc, set, write, settled } = await sit(t, TIRING);
    await write(1);
    await set({ hp: 5 });
    gm.globals.Hooks.once(hook, listener);
    await settled(pc().applyDamage(1));
    assert.equal(pc()._source.system.attributes.exhaustion, 2);
  });
}

test("dnd5e: prepared data that is written back stores no lent level and no sum of bonuses", async (t) => {
  const { pc, set, write, settled } = await sit(t, TIRING);
  await write(1);
  await settled(addEffect(pc(), effect("Hardy", { "flags.staminaEngine.surges": 2 })));
  await set({ hp: 5 });
  const flags = { ...pc().flags, world: { seen: true } };
  await settled(pc().update({ flags, "system.abilities.str.value": 17, [LEVEL]: level(pc()) }));
  const { system, flags: stored } = pc()._source;
  assert.deepEqual(
    [system.attributes.exhaustion, stored.staminaEngine, stored.world],
    [1, undefined, { seen: true }],
  );
});

test("dnd5e: an undone knockout leaves nobody prone who was so only by their condition", async (t) => {
  const { gm, pc, set, settled } = await sit(t, { weary: { statuses: ["prone"] } });
  await set({ hp: 5 });
  await settled(pc().applyDamage(5));
  await settled(gm.api.undo(pc()));
  await set({ hp: 40 });
  assert.deepEqual(icons(pc()), []);
});

const needsTheRealOne = {
  skip: dnd5e.manifest.flags?.imitation && "it has no effect for exhaustion",
};

test(
  "dnd5e: the system applies lent levels, and its own toggle still adds one",
  needsTheRealOne,
  async (t) => {
    const { pc, set, settled, world } = await sit(t, TIRING);
    await settled(addEffect(pc(), effect("Legs", { "system.attributes.movement.walk": 30 })));
    await set({ hp: 5 });
    world.faces.push(10);
    const [roll] = await pc().rollAbilityCheck({ ability: "int" }, noDialog());
    assert.deepEqual([roll.total, pc().system.attributes.movement.speed], [6, 20]);
    await settled(pc().toggleStatusEffect("exhaustion", { active: true }));
    assert.equal(level(pc()), 3);
    await set({ hp: 40 });
    assert.equal(level(pc()), 1);
  },
);

test("dnd5e: a level, which writes all stored data back, takes no exhaustion", async (t) => {
  const { pc, set, write, settled } = await sit(t, TIRING);
  await write(1);
  await set({ hp: 2 });
  await settled(levelUp(pc(), 4));
  await set({ hp: 40 });
  assert.equal(level(pc()), 1);
});

test("dnd5e: a new shape does not keep what the old one's condition lent", async (t) => {
  const actors = { bear: [monster({ name: "Bear", max: 34 })] };
  const { gm, pc, bear, set, world } = await sit(t, TIRING, { actors });
  await set({ hp: 5 });
  const form = await transform(gm, pc(), bear());
  await world.settle();
  assert.deepEqual([level(form), level(pc())], [0, 2]);
});

test("dnd5e: lent levels never kill, and pass the immune by", async (t) => {
  const { pc, set, write, settled, status } = await sit(t, TIRING);
  await write(4);
  await set({ hp: 5 });
  assert.deepEqual([level(pc()), status().condition], [5, "weary"]);
  await write(0);
  await settled(pc().update({ "system.traits.ci.value": ["exhaustion"] }));
  assert.deepEqual([level(pc()), attachedTo(pc())], [0, undefined]);
});

test("dnd5e: under the 2014 rules, lent levels never halve the maximum", async (t) => {
  const settings = { "dnd5e.rulesVersion": "legacy" };
  const { pc, set, write, status, world } = await sit(t, TIRING, { settings });
  // The real system looks for these rules' spell lists, in a compendium that the host lacks.
  world.errors.push(...world.errors.splice(0).filter(({ message }) => !/spell list/.test(message)));
  await write(2);
  await set({ hp: 5 });
  assert.deepEqual([level(pc()), status().maxHp], [3, 40]);
});

test("dnd5e: exhaustion counts against the save to stay up", async (t) => {
  const { gm, pc, set, world, status } = await sit(t, TIRING, { ruleset: "buffer" });
  await set({ stamina: 0 });
  world.faces.push(11);
  await gm.api.apply(pc(), { type: "collapseSave" });
  assert.equal(status().condition, "unconscious");
});

test("a status that the actor has for another reason outlasts the condition", async (t) => {
  const { pc, set, settled } = await sit(t, { weary: { statuses: ["poisoned"] } });
  await set({ hp: 5 });
  assert.deepEqual(icons(pc()), ["our weary", "poisoned"]);
  await set({ hp: 40 });
  assert.deepEqual(icons(pc()), []);
  await set({ hp: 5 });
  await settled(pc().toggleStatusEffect("poisoned", { active: true }));
  await set({ hp: 40 });
  assert.deepEqual(icons(pc()), ["poisoned"]);
});

test("a change of the setting or of the rules reaches those who are in the condition", async (t) => {
  const { gm, pc, set } = await sit(t, {});
  await set({ hp: 5 });
  await setRules(gm, "conditionEffects", TIRING);
  assert.equal(level(pc()), 2);
  await setRules(gm, "ruleset", "off");
  assert.deepEqual([level(pc()), pc().effects.size], [0, 0]);
});

test("an effect that is switched off by hand stays off until the condition changes", async (t) => {
  const { pc, set, settled } = await sit(t, TIRING);
  await set({ hp: 5 });
  await settled(attachedTo(pc()).update({ disabled: true }));
  await set({ hp: 4 });
  assert.equal(level(pc()), 0);
  await set({ hp: 20 });
  assert.equal(level(pc()), 1);
});

test("a monster's token tires alone, and shows no status of ours", async (t) => {
  const { set, one, two } = await sit(t, TIRING, {
    settings: { monsters: "keepTotal" },
    actors: { ogre: [monster({ max: 59 })] },
    tokens: { one: ["ogre"], two: ["ogre"] },
  });
  await set({ hp: 5 }, one());
  assert.deepEqual([level(one()), level(two()), attachedTo(one()).statuses.size], [2, 0, 0]);
  await set({ hp: 59 }, one());
  assert.equal(level(one()), 0);
});

test("hits that overlap leave one effect", async (t) => {
  const { gm, ann, pc, settled } = await sit(t, TIRING, { latency: 50 });
  await settled(Promise.all([pc(gm).applyDamage(21), pc(ann).applyDamage(12)]));
  assert.deepEqual([level(pc(gm)), level(pc(ann)), pc().effects.size], [2, 2, 2]);
});

/** Makes an item in the sidebar, and attaches its effect to these conditions. */
async function attachOwn({ gm, settled }, adds, ...conditions) {
  const data = { name: "Hardships", type: "loot", effects: [effect("Aching", adds)] };
  const item = await gm.globals.CONFIG.Item.documentClass.create(data);
  const [source] = item.effects.contents;
  const attached = conditions.map((name) => [name, { effect: source.uuid }]);
  await settled(setRules(gm, "conditionEffects", Object.fromEntries(attached)));
  return source;
}

test("an effect of the game master's own is copied, and follows its original", async (t) => {
  const table = await sit(t, {});
  const { pc, set, settled, world } = table;
  const dex = () => pc().system.abilities.dex.value;
  const source = await attachOwn(table, { "system.abilities.dex.value": -2 }, "winded");
  await set({ hp: 30 });
  assert.deepEqual([dex(), attachedTo(pc()).name], [12, "Winded: Aching"]);
  const path = world.generation < 14 ? "changes" : "system.changes";
  const [change] = table.gm.globals.foundry.utils.getProperty(source.toObject(), path);
  await settled(source.update({ [path]: [{ ...change, value: "-4" }] }));
  assert.equal(dex(), 10);
  await settled(source.parent.delete());
  assert.deepEqual([dex(), attachedTo(pc())], [14, undefined]);
});

test("an effect that would end its own condition stays, and does not come and go", async (t) => {
  const table = await sit(t, {});
  const { pc, set } = table;
  await attachOwn(table, { "system.attributes.hp.tempmax": -20 }, "bloodied");
  await set({ hp: 20 });
  assertHas(shownHp(pc()), { value: 20, effectiveMax: 20 });
  await setRules(table.gm, "conditionEffects", {});
  assertHas(shownHp(pc()), { value: 20, effectiveMax: 40 });
});

test("a malformed setting attaches nothing, and death cannot be attached", async (t) => {
  const { gm, pc, set } = await sit(t, {});
  await set({ hp: 5 });
  const odd = { levels: "many", statuses: ["dead", "nonsense", 3], effect: "Item.gone" };
  for (const weary of [odd, "tired", null, { levels: -2, statuses: "prone", effect: 7 }]) {
    await setRules(gm, "conditionEffects", { weary });
    assert.deepEqual([icons(pc()), attachedTo(pc())], [["our weary"], undefined]);
  }
});

const LETHARGY = { bloodied: { statuses: ["fatigued"] }, weary: { statuses: ["exhausted"] } };
const strengthLost = (actor) => Math.abs(actor.system.abilities.str.penalty);

test("pf1: the system's fatigue applies, and costs no more stamina", async (t) => {
  const { pc, set, status } = await sit(t, LETHARGY, { fixture: pf1, ruleset: "pool" });
  await set({ stamina: 20 });
  assert.deepEqual([icons(pc()), strengthLost(pc())], [["fatigued", "our bloodied"], 2]);
  await set({ stamina: 3 });
  assert.deepEqual([icons(pc()), strengthLost(pc())], [["exhausted", "our weary"], 6]);
  assertHas(status(), { stamina: 3, maxStamina: 40 });
  await set({ stamina: 40, hp: 40 });
  assert.deepEqual([icons(pc()), strengthLost(pc())], [[], 0]);
});

for (const own of ["fatigued", "exhausted"]) {
  test(`pf1: one who is ${own} already is so afterwards, and the two never add up`, async (t) => {
    const { pc, set, settled } = await sit(t, LETHARGY, { fixture: pf1 });
    await settled(addEffect(pc(), effect("Rage ended", {}, { statuses: [own] })));
    await set({ hp: 20 });
    assert.equal(strengthLost(pc()), own === "fatigued" ? 2 : 6);
    await set({ hp: 5 });
    assert.equal(strengthLost(pc()), 6);
    await set({ hp: 40 });
    assert.deepEqual(icons(pc()), [own]);
  });
}

test("pf1: the immune are not fatigued", async (t) => {
  const { pc, set, settled } = await sit(t, LETHARGY, { fixture: pf1 });
  await settled(pc().update({ "system.traits.ci": ["fatigue"] }));
  await set({ hp: 20 });
  assert.deepEqual(icons(pc()), ["our bloodied"]);
});

for (const [fixture, status] of [
  [dnd4e, "slowed"],
  [oseFixture, "prone"],
]) {
  test(`${fixture.name}: a status comes and goes with the condition`, async (t) => {
    const { pc, set } = await sit(t, { weary: { statuses: [status] } }, { fixture });
    await set({ hp: 5 });
    assert.ok(pc().statuses.has(status));
    await set({ hp: 30 });
    assert.ok(!pc().statuses.has(status));
  });
}
