// What a tracker adds to the plain functions. `scenarios.test.js` plays the rules through one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { importFrom, projectWithPackage } from "../support/install.js";

const engine = await importFrom(projectWithPackage());
const { apply, createCharacter, Dice, diceFor, forecast, status, Tracker } = engine;

const sheet = { ruleset: "buffer", constitution: 14, hitPoints: 60, casterLevel: 7 };
const caster = createCharacter(sheet);
const fireball = { type: "cast", level: 3, metamagic: ["maximize"] };
const saved = (...values) => JSON.stringify(values);

test("it starts as the character, with no events, and leaves the original alone", () => {
  const hero = new Tracker(caster);
  assert.deepEqual([hero.toJSON(), hero.sheet, hero.events()], [caster, sheet, []]);
  hero.damage(65);
  assert.deepEqual([hero.hp, hero.stamina, hero.condition], [23, 0, "spent"]);
  assert.equal(status(caster).stamina, 60);
  assert.deepEqual(new Tracker(JSON.parse(JSON.stringify(hero))).status(), hero.status());
});

test("reset gives it another character and no events, and its dice carry on", () => {
  const [hero, alone] = [new Tracker(caster, new Dice(1)), new Dice(1)];
  const novice = createCharacter({ ...sheet, hitPoints: 20 });
  hero.apply(fireball);
  apply(caster, fireball, { dice: alone });
  hero.reset(novice);
  assert.deepEqual([hero.toJSON(), hero.events()], [novice, []]);
  hero.apply(fireball);
  assert.deepEqual(hero.events(), apply(novice, fireball, { dice: alone }).events);
});

test("arguments may be left out or null, and an amount may be a formula", () => {
  const hero = new Tracker(caster, null);
  hero.damage("2d1+3", true);
  hero.heal(2, undefined, "hp", null);
  hero.set({ stamina: 7, hp: null });
  const actions = [
    { type: "damage", amount: "2d1+3", bypassStamina: true },
    { type: "heal", amount: 2, to: "hp" },
    { type: "set", stamina: 7 },
  ];
  const expected = actions.reduce((last, action) => apply(last, action).character, caster);
  assert.deepEqual(hero.toJSON(), expected);
  assert.equal(hero.stamina, 7);
});

test("a night takes `poorly` first, and the base game's healing after it", () => {
  const hero = new Tracker(createCharacter({ ...sheet, ruleset: "marks", hitDie: 8 }));
  hero.set({ hp: 10, marks: 8 });
  hero.sleep(true);
  assert.deepEqual([hero.hp, hero.status().marks], [10, 4]);
  hero.sleep(false, 5);
  assert.deepEqual([hero.hp, hero.status().marks], [15, 0]);
});

test("trackers and plain calls share the dice that they are given", () => {
  const [shared, alone] = [new Dice(1), new Dice(1)];
  const next = () => apply(caster, fireball, { dice: alone }).events;
  const party = [new Tracker(caster, shared), new Tracker(caster, shared)];
  for (const hero of party) {
    hero.cast(3, ["maximize"]);
    assert.deepEqual(hero.events(), next());
  }
  assert.deepEqual(apply(caster, fireball, { dice: shared }).events, next());
  assert.deepEqual(shared.toJSON(), alone.toJSON());
});

test("rolls or dice for one action stand in for its own dice", () => {
  const own = new Dice(1);
  const hero = new Tracker(caster, own);
  hero.apply({ type: "cast", level: 2 }, { rolls: [6, 5] });
  assert.equal(hero.stamina, 49);
  hero.apply({ type: "cast", level: 3 }, { dice: new Dice(1) });
  assert.deepEqual(own.toJSON(), new Dice(1).toJSON());
  hero.apply({ type: "cast", level: 3 }, {});
  assert.equal(hero.stamina, 29);
});

test("a refusal changes neither the character, its events nor its dice", () => {
  const dice = new Dice(1);
  const hero = new Tracker(caster, dice);
  hero.cast(1);
  const before = saved(hero, hero.events(), dice);
  const refusals = [
    ["metamagic-limit", () => hero.cast(3, [8])],
    ["unsupported-action", () => hero.surge("power")],
    ["invalid-input", () => hero.reset(sheet)],
    ["wrong-rolls", () => hero.apply(fireball, { rolls: [1] })],
    ["invalid-input", () => hero.set({ stamina: 1, hp: 999 })],
    ["invalid-input", () => hero.updateSheet({ ...sheet, ruleset: "marks", hitDie: 8 })],
    ["invalid-input", () => hero.resize({ ...sheet, hitPoints: 0 })],
  ];
  for (const [code, refused] of refusals) {
    assert.throws(refused, { name: "StaminaError", code });
    assert.equal(saved(hero, hero.events(), dice), before);
  }
  Object.values(dice).forEach(Object.freeze);
  assert.throws(() => hero.cast(1), { field: "dice" });
  assert.equal(saved(hero, hero.events(), dice), before);
});

test("its questions are asked of the character as it stands, and change nothing", () => {
  const hero = new Tracker(caster);
  hero.damage(50);
  const hurt = hero.toJSON();
  assert.deepEqual(hero.diceFor(fireball), diceFor(hurt, fireball));
  assert.deepEqual(hero.forecast([fireball]), forecast(hurt, [fireball]));
  assert.deepEqual(hero.toJSON(), hurt);
});

test("a getter may use the same tracker, and what it does comes first", () => {
  const hero = new Tracker(caster);
  const meddling = (fields, name, value) => {
    const get = () => {
      hero.damage(1);
      hero.events();
      return value;
    };
    return Object.defineProperty(fields, name, { get, enumerable: true });
  };
  hero.apply(meddling({ type: "damage" }, "amount", 10));
  assert.equal(hero.stamina, 49);
  hero.apply({ type: "cast", level: 1 }, meddling({}, "rolls", [4]));
  assert.equal(hero.stamina, 44);
  hero.updateSheet(meddling({ ...sheet }, "hitPoints", 70));
  assert.equal(hero.stamina, 53);
  hero.set(meddling({}, "tempHp", 5));
  assert.deepEqual([hero.stamina, hero.status().tempHp], [52, 5]);
});
