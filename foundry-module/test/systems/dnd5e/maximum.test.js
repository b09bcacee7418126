// What moves the system's maximum, or reads it.

import { test } from "node:test";
import assert from "../../assert.js";
import { actorWrites, assertHas, cards, entryIds, setRules, textOf } from "../../table.js";
import { presetRules } from "../../twins.js";
import { addEffect, effect, idOf, removeEffect } from "../shared.js";
import { doing, HP, heals, monster, spell } from "./actors.js";
import {
  applyHealing,
  levelUp,
  longRest,
  rollCard,
  shortRest,
  shownHp,
  storedHp,
  summon,
  withHero,
} from "./table.js";

const drain = (actor, hit, value) =>
  actor.applyDamage([{ value: hit }, { type: "maximum", value }]);
const aided = effect("Aid", { [`${HP}.tempmax`]: 5 }, { transfer: false });

for (const ruleset of ["buffer", "pool"]) {
  test(`under ${ruleset} a life drain leaves what the system would, and undo gives both back`, async (t) => {
    const { world, pc, gm, status } = await withHero(t, { ruleset });
    const left = () => {
      const { hp, maxHp, stamina, maxStamina } = status();
      return ruleset === "buffer" ? [stamina, maxStamina] : [hp, maxHp];
    };
    await drain(pc(), 10, 10);
    await world.settle();
    assert.deepEqual([left(), actorWrites(world).length], [[30, 30], 1]);
    assert.match(textOf(cards(world)[0]), /Hit for 10\..*The maximum falls by 10\./);
    await pc().applyDamage(12);
    await drain(pc(), 0, 5);
    assert.deepEqual(left(), [18, 25]);
    await Promise.all([drain(pc(), 3, 3), drain(pc(), 2, 2)]);
    await world.settle();
    assert.deepEqual(left(), [13, 20]);
    for (let count = 0; count < 5; count++) await gm.api.undo(pc());
    await world.settle();
    assert.deepEqual([left(), storedHp(pc()).tempmax], [[40, 40], 0]);
  });
}

test("two drains at one moment both count, though neither moves the hit points", async (t) => {
  const { world, pc, ann } = await withHero(t, { ruleset: "pool", data: { hp: 20 } });
  await pc().applyDamage(1);
  await world.settle();
  await Promise.all([drain(pc(), 0, 3), drain(pc(ann), 0, 2)]);
  await world.settle();
  assertHas(shownHp(pc()), { value: 19, effectiveMax: 35 });
});

test("a first hit that drains is not forgotten, and a drain that has passed is not given back", async (t) => {
  const { world, pc, gm, status } = await withHero(t);
  await drain(pc(), 50, 10);
  await world.settle();
  assertHas(status(), { stamina: 0, maxStamina: 30, hp: 10 });
  const [hit] = entryIds(pc());
  await longRest(pc());
  await gm.api.undo(pc(), hit);
  assertHas(status(), { stamina: 40, maxStamina: 40, hp: 20 });
});

test("an effect raises only the maximum of an actor that has no record yet", async (t) => {
  const { world, pc, ann, status } = await withHero(t);
  await addEffect(pc(ann), aided);
  await world.settle();
  assertHas(status(), { stamina: 40, maxStamina: 45 });
  const later = await world.connect("gm");
  assert.deepEqual(later.api.status(pc(later)), ann.api.status(pc(ann)));
  await removeEffect(pc(ann), aided);
  await world.settle();
  assertHas(ann.api.status(pc(ann)), { stamina: 40, maxStamina: 40 });
});

const aid = { ...spell("Aid", 2, heals("5", { effects: [{ _id: aided._id }] })), effects: [aided] };

/** The parts of Aid, and a hit of 3 that may come between them. */
const AID = {
  card: async (actor) => applyHealing(actor, await rollCard(actor, "Aid")),
  healing: (actor) => actor.applyDamage([{ type: "healing", value: 5 }]),
  macro: (actor) => actor.update({ [`${HP}.value`]: shownHp(actor).value + 5 }),
  effect: (actor) => addEffect(actor, aided),
  hit: (actor) => actor.applyDamage(3),
};

for (const ruleset of ["buffer", "marks"]) {
  for (const parts of [
    ["card", "effect"],
    ["card", "hit", "effect"],
    ["healing", "effect"],
    ["macro", "effect"],
  ]) {
    test(`under ${ruleset} Aid as ${parts.join(", ")}, or the other way round, gives what it does without the rules`, async (t) => {
      async function gain(order, missing, rules) {
        const options = { ruleset: rules, users: ["gm"], data: { items: [aid] } };
        const { world, pc } = await withHero(t, options);
        await pc().applyDamage(missing);
        const before = shownHp(pc()).value;
        for (const part of order) await AID[part](pc()).then(() => world.settle());
        return shownHp(pc()).value - before;
      }
      for (const order of [parts, parts.toReversed()]) {
        assert.equal(await gain(order, 20, ruleset), parts.includes("hit") ? 2 : 5, `${order}`);
        assert.equal(await gain(order, 2, ruleset), await gain(order, 2, "off"), `${order}`);
      }
    });
  }

  test(`under ${ruleset} a drain that an effect wards off is only a hit, and is undone as one`, async (t) => {
    const changes = [{ key: `${HP}.tempmax`, mode: 5, value: "0" }];
    const data = { effects: [effect("Aura of Life", {}, { changes })] };
    const { world, pc, gm } = await withHero(t, { ruleset, data });
    const full = shownHp(pc()).value;
    await drain(pc(), 10, 10);
    await pc().applyDamage(4);
    await world.settle();
    assertHas(shownHp(pc()), { value: full - 14, effectiveMax: full });
    await gm.api.undo(pc(), entryIds(pc())[0]);
    await world.settle();
    assertHas(shownHp(pc()), { value: full - 4, effectiveMax: full });
    assertHas(storedHp(pc()), { value: full - 4, tempmax: 0 });
  });

  test(`under ${ruleset} undoing a rest gives back a raised maximum, and what it held`, async (t) => {
    const { world, pc, gm } = await withHero(t, { ruleset });
    await pc().applyDamage([{ type: "maximum", value: 5 }], { only: "healing" });
    await pc().applyDamage(2);
    const { value, effectiveMax } = shownHp(pc());
    await longRest(pc());
    await gm.api.undo(pc());
    await world.settle();
    assertHas(shownHp(pc()), { value, effectiveMax, tempmax: 5 });
  });
}

test("a summon is made from the system's hit points, its own and its caster's", async (t) => {
  const options = { settings: { monsters: "stamina" }, actors: { hand: [monster({ max: 7 })] } };
  const { pc, hand, status } = await withHero(t, options);
  const profiles = [{ _id: idOf("profile"), uuid: hand().uuid }];
  const summons = doing("summon", { profiles, bonuses: { hp: "@attributes.hp.max" } });
  await pc().createEmbeddedDocuments("Item", [spell("Arcane Hand", 5, summons)]);
  const summoned = await summon(pc(), "Arcane Hand");
  assertHas(storedHp(summoned), { value: 47, max: 47 });
  assertHas(status(summoned), { stamina: 47, maxStamina: 47 });
  assert.equal(pc().system.attributes.hp.max, 60);
});

test("outside a summons, roll data holds the one number", async (t) => {
  const { pc } = await withHero(t);
  await pc().update({ [`${HP}.value`]: pc().getRollData().attributes.hp.value - 5 });
  assertHas(pc().getRollData().attributes.hp, { value: 55, max: 60 });
});

const drained = effect("Life Drain", { [`${HP}.tempmax`]: -15 }, { transfer: false });
const byField = (tempmax) => (actor) => actor.update({ [`${HP}.tempmax`]: tempmax });
const DRAINS = {
  "an effect": [(actor) => addEffect(actor, drained), (actor) => removeEffect(actor, drained)],
  "the sheet's field": [byField(-15), byField(0)],
};

for (const [name, [begin, end]] of Object.entries(DRAINS)) {
  test(`a drain by ${name} does not repeat its hit, and its end heals nothing`, async (t) => {
    const { world, pc, status } = await withHero(t);
    await pc().applyDamage(15);
    await begin(pc()).then(() => world.settle());
    assertHas(status(), { stamina: 25, maxStamina: 25 });
    await pc().applyDamage(2);
    await end(pc()).then(() => world.settle());
    assertHas(status(), { stamina: 23, maxStamina: 40 });
  });
}

test("healing of a level's own size counts, just before it and just after", async (t) => {
  const { world, pc, status } = await withHero(t);
  await pc().applyDamage(30);
  await pc().applyDamage(-6);
  await levelUp(pc(), 6).then(() => world.settle());
  await pc().applyDamage(-6);
  assertHas(status(), { stamina: 28, maxStamina: 46 });
});

test("healing from an item that is not Aid counts, though a buff of its size came first", async (t) => {
  const { pc, status } = await withHero(t, { data: { items: [spell("Mend", 1, heals("5"))] } });
  await pc().applyDamage(20);
  await addEffect(pc(), aided);
  await applyHealing(pc(), await rollCard(pc(), "Mend"));
  assertHas(status(), { stamina: 25, maxStamina: 45 });
});

test("Aid by macro counts once, though it writes the number from before the last hit", async (t) => {
  const { world, pc, status } = await withHero(t);
  for (const amount of [20, 5]) await pc().applyDamage(amount);
  for (const part of ["macro", "effect"]) await AID[part](pc()).then(() => world.settle());
  assertHas(status(), { stamina: 20, maxStamina: 45 });
});

/** From a monster that stores 59 and shows 91: what is written in turn, the stored maximum and the number. */
const MAXIMUMS = {
  "the raised maximum": [[{ max: 91, value: 80 }], 59, 80],
  "a maximum a little below that": [[{ max: 81 }], 81, 91],
  "a maximum a little above it": [[{ max: 96 }], 96, 91],
  "a maximum that is too low for the number": [[{ max: 40 }], 40, 72],
  "as much onto both, when hurt": [[{ value: 80 }, { max: 69, value: 90 }], 69, 90],
  "rolled hit points": [[{ max: 80, value: 80 }], 80, 112],
};

for (const [name, [writes, max, value]] of Object.entries(MAXIMUMS)) {
  test(`a macro writes ${name}`, async (t) => {
    const actors = { ogre: [monster({ max: 59, con: 16 })] };
    const { world, ogre } = await withHero(t, { settings: { monsters: "stamina" }, actors });
    for (const hp of writes)
      await ogre()
        .update({ [HP]: hp })
        .then(() => world.settle());
    assert.deepEqual([storedHp(ogre()).max, shownHp(ogre()).value], [max, value]);
  });
}

test("a number counts beside a maximum that is overridden, derived again or given a bonus", async (t) => {
  const { world, pc } = await withHero(t);
  for (const [hp, shown] of [
    [{ max: 50, value: 10 }, 70],
    [{ max: null, value: 32 }, 60],
    [{ bonuses: { overall: "-5" }, value: 12 }, 55],
  ]) {
    await pc()
      .update({ [HP]: hp })
      .then(() => world.settle());
    assertHas(shownHp(pc()), { value: hp.value, max: shown });
  }
});

const SPLIT = { houseRules: presetRules("fifthEdition") };

for (const [name, settings] of Object.entries({ "with the split": SPLIT, "as written": {} })) {
  test(`${name}, Aid that ends takes nothing from one who is below the maximum`, async (t) => {
    const { world, pc } = await withHero(t, { settings, data: { max: 49 } });
    const full = shownHp(pc()).value;
    await pc().applyDamage([{ type: "maximum", value: 10 }], { only: "healing" });
    await pc().applyDamage(14);
    await byField(0)(pc()).then(() => world.settle());
    assertHas(shownHp(pc()), { value: full - 4, effectiveMax: full });
  });

  test(`${name}, what a fallen maximum hides shows again when it rises`, async (t) => {
    const { world, pc } = await withHero(t, { settings });
    await pc().applyDamage(2);
    const { value } = shownHp(pc());
    await addEffect(pc(), drained).then(() => world.settle());
    await pc().applyTempHP(5);
    assert.equal(shownHp(pc()).value, value - 13);
    await removeEffect(pc(), drained).then(() => world.settle());
    assert.deepEqual([shownHp(pc()).value, storedHp(pc()).value], [value, value]);
  });

  test(`${name}, a night fills the maximum that is left when several drains have ended`, async (t) => {
    const { world, pc, status } = await withHero(t, { settings });
    await drain(pc(), 5, 5);
    await addEffect(pc(), drained);
    await longRest(pc());
    await removeEffect(pc(), drained).then(() => world.settle());
    assert.equal(status().total, status().maxTotal);
  });
}

test("with the split, a maximum that code writes is stored as it is", async (t) => {
  const { world, pc } = await withHero(t, { settings: SPLIT, data: { max: 49 } });
  await pc().update({ [`${HP}.max`]: 62 });
  await world.settle();
  assertHas(storedHp(pc()), { value: 49, max: 62 });
  assertHas(shownHp(pc()), { value: 49, max: 62 });
});

test("a night that ends the exhaustion which halved the maximum leaves one rested", async (t) => {
  const settings = { ...SPLIT, "dnd5e.rulesVersion": "legacy" };
  const { world, pc, status } = await withHero(t, { settings });
  // The real system looks for these rules' spell lists, in a compendium that the host lacks.
  world.errors.push(...world.errors.splice(0).filter(({ message }) => !/spell list/.test(message)));
  await pc().update({ "system.attributes.exhaustion": 4 });
  await world.settle();
  await pc().applyDamage(3);
  assert.equal(shownHp(pc()).max, 20);
  await longRest(pc()).then(() => world.settle());
  assertHas(status(), { total: 40, maxTotal: 40 });
});

test("a number above the maximum is stored as the system stores it, and its card stops at the maximum", async (t) => {
  const { world, pc, gm } = await withHero(t, { settings: SPLIT, start: { stamina: 1 } });
  const { maxStamina } = gm.api.status(pc());
  async function write(value) {
    await pc().update({ [`${HP}.value`]: value });
    await world.settle();
    assert.deepEqual([shownHp(pc()).value, storedHp(pc()).value], [40, value]);
  }
  await write(999);
  assert.match(textOf(cards(world)[0]), new RegExp(`Stamina: 1 → ${maxStamina}\\b`));
  await gm.api.undo(pc());
  assert.equal(gm.api.status(pc()).stamina, 1);
  await write(40);
  await world.forget();
  await write(50);
  assert.deepEqual(cards(world), []);
});

test("a drain that the system stops short leaves its number, and is undone whole", async (t) => {
  for (const [hp, size] of [
    [14, 10],
    [14, 20],
    [39, 25],
  ]) {
    const [plain, ruled] = await Promise.all(
      ["off", "buffer"].map((ruleset) => withHero(t, { ruleset, settings: SPLIT, data: { hp } })),
    );
    for (const { world, pc } of [plain, ruled])
      await drain(pc(), size, size).then(() => world.settle());
    assertHas(shownHp(ruled.pc()), { value: shownHp(plain.pc()).value, effectiveMax: 40 - size });
    await ruled.gm.api.undo(ruled.pc());
    await ruled.world.settle();
    assertHas(shownHp(ruled.pc()), { value: hp, effectiveMax: 40 });
  }
});

const KEEP_THE_SURPLUS = {
  "a short rest": ({ pc }) => shortRest(pc()),
  "a change of ruleset": ({ gm }) => setRules(gm, "ruleset", "pool"),
};

for (const [name, happen] of Object.entries(KEEP_THE_SURPLUS)) {
  test(`what a fallen maximum hides outlasts ${name}`, async (t) => {
    const table = await withHero(t, { settings: SPLIT, start: { tempHp: 1 } });
    const { world, pc } = table;
    await addEffect(pc(), drained).then(() => world.settle());
    await happen(table).then(() => world.settle());
    await removeEffect(pc(), drained).then(() => world.settle());
    assert.equal(shownHp(pc()).value, 40);
  });
}

test("a token with only temporary hit points of its own still follows its base actor", async (t) => {
  const settings = { ...SPLIT, monsters: "stamina" };
  const options = { settings, actors: { goblin: [monster()] }, tokens: { one: ["goblin"] } };
  const { world, goblin, one, status } = await withHero(t, options);
  await one().applyTempHP(1);
  await goblin().update({ [HP]: { value: 30, max: 30 } });
  await world.settle();
  assertHas(status(one()), { total: 30, maxTotal: 30, tempHp: 1 });
});
