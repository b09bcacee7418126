// What is particular to JavaScript: its odd values, its dice and its memory.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { importFrom, projectWithPackage } from "../support/install.js";

const project = projectWithPackage();
const engine = await importFrom(project, "stamina-engine/slim");
const { apply, createCharacter, Dice, diceFor, forecast, StaminaError, status } = engine;
const {
  describeEvent,
  describeEvents,
  parseAction,
  parseCharacter,
  parseSheet,
  simulate,
  Tracker,
} = engine;

const sheet = { ruleset: "buffer", constitution: 14, hitPoints: 60, casterLevel: 7 };
for (const tooEarly of [() => createCharacter(sheet), () => new Dice(1), () => new Tracker()]) {
  assert.throws(tooEarly, StaminaError);
  assert.throws(tooEarly, { code: "not-loaded", message: /call init or initSync first/ });
}

// The engine keeps its memory to itself, so it is caught as the instance is made.
let memory;
const { Instance } = WebAssembly;
WebAssembly.Instance = new Proxy(Instance, {
  construct(_, args) {
    const instance = new Instance(...args);
    memory = instance.exports.memory;
    return instance;
  },
});
engine.initSync(
  readFileSync(join(project, "node_modules/stamina-engine/bindings/wasm/pkg/stamina.wasm")),
);
WebAssembly.Instance = Instance;

const caster = createCharacter(sheet);
const hit = { type: "damage", amount: 9 };
const fireball = { type: "cast", level: 3, metamagic: ["maximize"] };
const faces = (options) => apply(caster, fireball, options).events[0].faces;
const hero = new Tracker(caster);
const working = apply(caster, hit).events;
const fighter = { character: caster, armorClass: 15, attacks: [{ bonus: 5, damage: "1d8+3" }] };
const skirmish = { party: [fighter], encounters: [{ foes: [fighter] }], runs: 200, seed: 1 };

const revoked = Proxy.revocable({}, {});
revoked.revoke();
const cyclic = { ...sheet };
cyclic.houseRules = cyclic;
const throwing = Object.defineProperty({ ...hit }, "bypassStamina", {
  enumerable: true,
  get: assert.fail,
});

const frozen = new Dice(1);
Object.values(frozen).forEach(Object.freeze);

const BAD = [
  ["sheet", () => createCharacter()],
  ["sheet", () => createCharacter([])],
  ["sheet", () => createCharacter(JSON.stringify(sheet))],
  ["sheet", () => createCharacter(revoked.proxy)],
  ["hitpoints", () => createCharacter({ ruleset: "buffer", constitution: 9, hitpoints: 5 })],
  ["saveDC", () => createCharacter({ ...sheet, houseRules: { saveDC: 12 } })],
  ["houseRules", () => createCharacter({ ...sheet, houseRules: new Map([["saveDc", 12]]) })],
  ["ruleset", () => createCharacter(cyclic)],
  ["ruleset", () => createCharacter({ ...sheet, ruleset: "buffer".repeat(1e6) })],
  ["maxStamina", () => createCharacter({ ...sheet, maxStamina: Number.NaN })],
  ["character", () => status(null)],
  ["character", () => status("a character")],
  ["version", () => status(sheet)],
  ["version", () => status(apply(caster, hit))],
  ["name", () => status({ ...caster, name: "Wren" })],
  ["action", () => apply(caster)],
  ["type", () => apply(caster, { type: "constructor" })],
  ["type", () => apply(caster, { type: 0 })],
  ["__proto__", () => apply(caster, JSON.parse('{ "type": "sleep", "__proto__": 1 }'))],
  ["hours", () => apply(caster, { type: "sleep", hours: 8 })],
  ["bypass", () => apply(caster, Object.assign(Object.create(hit), { bypass: true }))],
  ["bypassStamina", () => apply(caster, throwing)],
  ...["9", 9n, 0.5, Number.NaN, Number.POSITIVE_INFINITY, 2 ** 32 + 9, true, [9], {}, Symbol()].map(
    (amount) => ["amount", () => apply(caster, { ...hit, amount })],
  ),
  ["metamagic", () => diceFor(caster, { ...fireball, metamagic: new Array(2 ** 32 - 1) })],
  ["metamagic", () => diceFor(caster, { ...fireball, metamagic: new Array(2) })],
  ["description", () => apply(caster, { type: "surge", source: "social", description: 7 })],
  ["options", () => apply(caster, fireball, [1, 2, 3])],
  ["seed", () => apply(caster, fireball, { seed: 1 })],
  ["rolls", () => apply(caster, fireball, { rolls: 9 })],
  ["rolls", () => apply(caster, hit, { rolls: [], dice: new Dice(1) })],
  ["dice", () => apply(caster, fireball, { dice: 7 })],
  ["dice", () => apply(caster, fireball, { dice: {} })],
  ["state", () => apply(caster, fireball, new Dice(1))],
  ["dice", () => apply(caster, fireball, { dice: frozen })],
  ["seed", () => new Dice()],
  ["seed", () => new Dice(0.5)],
  ["state", () => Dice.fromJSON([0, 0, 0, 0])],
  ["actions", () => forecast(caster, hit)],
  ["amount", () => forecast(caster, [hit, { type: "heal" }])],
  ["metamagic", () => apply(caster, { ...fireball, metamagic: revoked.proxy })],
  ["action", () => parseAction("sleep")],
  ["amout", () => parseAction({ type: "damage", amout: 9 })],
  ["level", () => parseAction({ type: "cast", level: 11 })],
  ["amount", () => apply(caster, { ...hit, amount: "2d" })],
  ["hpAtMos", () => forecast(caster, [{ ...hit, when: { hpAtMos: 1 } }])],
  ["simulation", () => simulate(revoked.proxy)],
  ["count", () => simulate({ ...skirmish, party: [{ ...fighter, count: 0 }] })],
  ["event", () => describeEvent(null)],
  ["events", () => describeEvents(new Array(2 ** 32 - 1))],
  ["hideTotal", () => describeEvents(working, { hideTotal: true })],
  ["translate", () => describeEvents(working, { translate: "fr" })],
  ["translate", () => describeEvents(working, { translate: () => undefined })],
  ["character", () => new Tracker()],
  ["dice", () => new Tracker(caster, 7)],
  ["dice", () => new Tracker(caster, revoked.proxy)],
  ["dice", () => new Tracker(caster, { state: [1n, 2n, 3n, 4n] })],
  ["amount", () => hero.damage()],
  ["bypassStamina", () => hero.damage(9, { bypassStamina: true })],
  ["metamagic", () => hero.cast(3, revoked.proxy)],
  ["fields", () => hero.set(5)],
  ["stamna", () => hero.set({ stamna: 5 })],
  ["type", () => hero.set({ type: "sleep" })],
  ["bypassStamina", () => hero.apply(throwing)],
  ["hpLost", () => parseCharacter({ ...caster, hpLost: -1 })],
  ["constitution", () => parseSheet({ ...sheet, constitution: 0 })],
  ["\ufffd🎲é", () => parseSheet({ ...sheet, "\ud83c🎲é": 1 })],
];

test("bad input is a StaminaError that names the field, and the engine works afterwards", () => {
  for (const [field, call] of BAD) {
    assert.throws(call, StaminaError, String(call));
    assert.throws(call, { code: "invalid-input", field, message: new RegExp(field) }, String(call));
    assert.equal(status(apply(caster, hit).character).stamina, 51);
  }
});

test("a description is measured in characters, however large it is", () => {
  const hurt = apply(createCharacter({ ...sheet, ruleset: "marks", hitDie: 8 }), hit).character;
  const surge = (description) => () =>
    apply(hurt, { type: "surge", source: "social", description });
  assert.doesNotThrow(surge("🎲".repeat(2000)));
  for (const tooLong of ["🎲".repeat(2001), "x".repeat(2001), "x".repeat(2 ** 28)]) {
    assert.throws(surge(tooLong), { code: "invalid-input", field: "description" });
  }
});

test("an object that will not list its fields is refused", () => {
  const secretive = new Proxy(Object.create(hit), { ownKeys: assert.fail });
  assert.throws(() => apply(caster, secretive), { code: "invalid-input" });
});

test("parsing gives a plain copy, without the fields that say nothing", () => {
  assert.deepEqual(parseSheet(Object.create({ ...sheet, wisdom: null })), sheet);
  assert.deepEqual(parseCharacter(new Proxy({ ...caster, marks: undefined }, {})), caster);
  assert.deepEqual(parseAction({ ...fireball, casterLevel: null }), fireball);
  const cure = { type: "heal", amount: 7 };
  assert.deepEqual(parseAction({ ...cure, dice: 0 }), cure);
  const hitDice = { type: "heal", amount: "2d8", dice: 0, hitDice: 2 };
  assert.deepEqual(parseAction(hitDice), hitDice);
  const speech = { type: "surge", source: "social", description: "\ufeffé🎲" };
  assert.deepEqual(parseAction(speech), speech);
  assert.equal(parseAction({ ...speech, description: "\udfb2!" }).description, "\ufffd!");
});

test("objects of any make read as plain ones do", () => {
  class Hit {
    type = "damage";
    get amount() {
      return 9;
    }
  }
  const makes = [
    new Hit(),
    new Proxy(hit, {}),
    Object.defineProperty({ amount: 9 }, "type", { value: "damage", enumerable: false }),
    Object.freeze({ ...hit, bypassStamina: undefined }),
    Object.assign(Object.create(null), hit),
    runInNewContext(`(${JSON.stringify(hit)})`),
  ];
  for (const made of makes) assert.deepEqual(apply(caster, made, null), apply(caster, hit));
  assert.deepEqual(faces({ rolls: new Uint8Array(9).fill(2), dice: null }), Array(9).fill(2));
});

test("a getter may itself call the engine", () => {
  const nested = {
    get amount() {
      return status(apply(caster, hit).character).stamina;
    },
    type: "damage",
  };
  assert.equal(status(apply(caster, nested).character).stamina, 9);
});

test("what comes back shares nothing with what went in", () => {
  const { character } = apply(caster, hit);
  character.sheet.hitPoints = 1;
  assert.equal(caster.sheet.hitPoints, 60);
  assert.equal(apply(caster, hit).character.sheet.hitPoints, 60);
});

test("seeded dice repeat, move on, and can be saved", () => {
  const dice = new Dice(1);
  assert.deepEqual(faces({ dice }), [2, 2, 6, 4, 4, 5, 6, 2, 1]);
  const restored = Dice.fromJSON(JSON.parse(JSON.stringify(dice)));
  assert.throws(() => apply(caster, { ...fireball, metamagic: [8] }, { dice }), {
    code: "metamagic-limit",
  });
  const next = faces({ dice });
  assert.deepEqual(faces({ dice: restored }), next);
  assert.notDeepEqual(faces({ dice: new Dice(1) }), next);
});

test("unseeded dice differ from one engine to the next", async () => {
  const other = await importFrom(projectWithPackage());
  const day = (roll) => Array.from({ length: 5 }, () => roll(caster, fireball).events[0].faces);
  assert.notDeepEqual(day(apply), day(other.apply));
});

test("a forecast is plain data, and a refusal of one is too-large", () => {
  const odds = forecast(caster, [{ ...fireball, metamagic: ["maximize", "quicken"] }]);
  assert.deepEqual(JSON.parse(JSON.stringify(odds)), odds);
  assert.equal(odds.steps[0].conditions.dead.toFixed(6), "0.000894");
  assert.deepEqual(odds.hp[0], { value: -10, probability: odds.steps[0].conditions.dead });
  assert.throws(() => forecast(caster, new Array(2 ** 32 - 1)), { code: "too-large" });
});

test("a forecast takes attacks, formulas and steps that depend on the character", () => {
  const { steps } = forecast(caster, [
    { type: "attack", bonus: 0, armorClass: 11, damage: "1d2+200" },
    { type: "damage", amount: "1d2", when: { conditions: ["steady"] } },
  ]);
  const rounded = (step) => [step.everDown, step.refused].map((chance) => +chance.toFixed(9));
  assert.deepEqual(steps.map(rounded), [
    [0.5, 0],
    [0.5, 0],
  ]);
});

test("a simulation's report is plain data, and follows its seed", () => {
  const report = simulate(skirmish);
  assert.deepEqual(JSON.parse(JSON.stringify(simulate(skirmish))), report);
  assert.notDeepEqual(simulate({ ...skirmish, seed: 2 }), report);
  const [{ wins, margin }] = report.encounters;
  assert.ok(Math.abs(wins - 0.5) < 2 * margin, "twins are evenly matched");
});

test("calls, failing ones included, do not grow memory", () => {
  const dice = new Dice(1);
  const round = () => {
    for (const [, call] of BAD) assert.throws(call, StaminaError);
    status(apply(caster, fireball, { dice }).character);
    forecast(caster, [fireball]);
    hero.cast(3, ["maximize"]);
    hero.events();
    hero.set({ stamina: 60 });
    assert.throws(() => describeEvents(working, { translate: () => assert.fail() }));
  };
  round();
  const before = memory.buffer.byteLength;
  for (let count = 0; count < 1500; count++) round();
  assert.equal(memory.buffer.byteLength, before);
});

// Last, as the room that it leaves would hide a leak from the test above.
test("the memory of forgotten trackers is used again", async () => {
  setFlagsFromString("--expose-gc");
  const collectGarbage = runInNewContext("gc");
  const round = async () => {
    for (let count = 0; count < 1000; count++) new Tracker(caster, new Dice(1)).cast(3);
    collectGarbage();
    await setTimeout(5);
  };
  const before = memory.buffer.byteLength;
  for (let count = 0; count < 30; count++) await round();
  // Each is about 2 kB, so without freeing they would come to 60 MB.
  assert.ok(memory.buffer.byteLength - before < 10e6);
});
