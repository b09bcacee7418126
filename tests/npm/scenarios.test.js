import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { importFrom, projectWithPackage, root } from "../support/install.js";

const { apply, createCharacter, resize, status, updateSheet } = await importFrom(
  projectWithPackage(),
);

const readJson = (...path) => JSON.parse(readFileSync(join(root, "tests", ...path), "utf8"));

function expect(character, expected = {}) {
  const found = status(character);
  assert.deepEqual(found, { ...found, ...expected });
}

for (const file of readdirSync(join(root, "tests/scenarios"))) {
  if (!file.endsWith(".json")) continue;
  for (const scenario of readJson("scenarios", file)) {
    test(scenario.name, () => {
      let character = createCharacter(scenario.sheet);
      expect(character, scenario.expect);
      for (const step of scenario.steps) {
        const { sheet, action, rolls, error, expect: expected } = step;
        const change = step.resize ? resize : updateSheet;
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
  }
}

for (const version of [1, 2]) {
  test(`characters stored in format version ${version} open whole`, () => {
    const stored = readJson("stored", `characters-v${version}.json`);
    assert.equal(stored.length, 4);
    for (const { character, status: expected } of stored) {
      expect(character, expected);
      assert.equal(
        JSON.stringify(updateSheet(character, character.sheet)),
        JSON.stringify(character),
      );
    }
  });
}
