import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { importFrom, projectWithPackage, root } from "../support/install.js";

const engine = await importFrom(projectWithPackage());
const { apply, catalog, createAtShare, createCharacter, Dice, status, Tracker, updateSheet } =
  engine;

const readJson = (...path) => JSON.parse(readFileSync(join(root, "tests", ...path), "utf8"));

function expect(character, expected = {}) {
  const found = status(character);
  assert.deepEqual(found, { ...found, ...expected });
}

const start = ({ sheet, share }) =>
  share ? createAtShare(sheet, share.hp, share.maxHp) : createCharacter(sheet);

/** The name of the function, and of the tracker's method, that a step's new sheet is for. */
const changeOf = (step) => ["resize", "convert"].find((name) => step[name]) ?? "updateSheet";

/** Takes an action by its own method, with its fields in the catalog's order. */
function byMethod(tracker, { type, ...fields }) {
  const names = catalog().actions.find((action) => action.name === type).fields;
  if (type === "set") tracker.set(fields);
  else tracker[type](...names.map(({ name }) => fields[name]));
}

function playOnTracker(scenario) {
  const tracker = new Tracker(start(scenario));
  for (const step of scenario.steps) {
    const { sheet, action, rolls, error, expect: expected } = step;
    const before = tracker.toJSON();
    const take = () => (sheet ? tracker[changeOf(step)](sheet) : tracker.apply(action, { rolls }));
    if (error) {
      assert.throws(take, { name: "StaminaError", code: error });
      assert.deepEqual(tracker.toJSON(), before);
    } else {
      take();
    }
    const found = tracker.status();
    const { hp, stamina, condition } = tracker;
    assert.deepEqual([hp, stamina, condition], [found.hp, found.stamina, found.condition]);
    assert.deepEqual(found, status(tracker.toJSON()));
    expect(tracker.toJSON(), expected);
    if (sheet || error) continue;
    assert.deepEqual(tracker.events(), apply(before, action, { rolls }).events);

    const twin = new Tracker(before, new Dice(1));
    byMethod(twin, action);
    const outcome = { character: twin.toJSON(), events: twin.events() };
    assert.deepEqual(outcome, apply(before, action, { dice: new Dice(1) }));
  }
}

for (const file of readdirSync(join(root, "tests/scenarios"))) {
  if (!file.endsWith(".json")) continue;
  for (const scenario of readJson("scenarios", file)) {
    test(scenario.name, () => {
      let character = start(scenario);
      expect(character, scenario.expect);
      for (const step of scenario.steps) {
        const { sheet, action, rolls, error, expect: expected } = step;
        const change = engine[changeOf(step)];
        const saved = JSON.stringify(character);
        const take = () =>
          sheet ? change(character, sheet) : apply(character, action, { rolls }).character;
        if (error) assert.throws(take, { name: "StaminaError", code: error });
        const next = error ? character : take();
        assert.equal(JSON.stringify(character), saved);
        character = JSON.parse(JSON.stringify(next));
        assert.deepEqual(character, next);
        expect(character, expected);
      }
    });
    test(`${scenario.name}, on a tracker`, () => playOnTracker(scenario));
  }
}

for (const version of [1, 2, 3]) {
  test(`characters stored in format version ${version} open whole`, () => {
    const stored = readJson("stored", `characters-v${version}.json`);
    assert.ok(stored.length >= 4);
    for (const { character, status: expected } of stored) {
      expect(character, expected);
      assert.equal(
        JSON.stringify(updateSheet(character, character.sheet)),
        JSON.stringify({ ...character, version: 3 }),
      );
    }
  });
}
