import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { catalog, status } from "stamina-engine";
import { compileAndRun, root, run } from "../../bindings/c/tests/tools.js";
import { play } from "./play.js";
import { c, cpp, source } from "./source.js";
import { steps } from "./steps.js";

const generated = `${root}build/c/tests`;
const expected = play(steps);
const parse = (output) =>
  output
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

function check(lines) {
  assert.equal(lines.length, steps.length);
  for (const [index, { name, expect, error }] of steps.entries()) {
    const line = lines[index];
    if (expect || error) {
      assert.deepEqual(
        [name, line.error, line.status],
        [name, error, { ...line.status, ...expect }],
      );
    }
    assert.deepEqual({ name, ...line }, { name, ...expected[index] });
    assert.deepEqual(status(JSON.parse(line.saved)), line.status, `${name}: loaded by npm`);
  }
}

function playIn(extension, language) {
  mkdirSync(generated, { recursive: true });
  writeFileSync(`${generated}/steps.${extension}.inc`, source(language, steps));
  return parse(
    compileAndRun(`tests/cross-binding/play.${extension}`, { flags: [`-I${generated}`] }),
  );
}

test("the steps take every action, with seeded dice, and lead to every event", () => {
  const seeded = steps.filter((step, index) => !step.rolls && expected[index].events);
  assert.deepEqual(
    new Set(seeded.map((step) => step.action.type)),
    new Set(catalog().rulesets.flatMap((ruleset) => ruleset.actions)),
  );
  const events = expected.flatMap((line) => line.events ?? []);
  assert.equal(new Set(events.map((event) => event.type)).size, 14);
});

test("Rust plays as the npm package does", () => {
  const input = JSON.stringify(steps);
  check(parse(run("cargo", ["run", "--quiet", "--package", "cross-binding"], { input })));
});

test("C plays as the npm package does", () => check(playIn("c", c)));

test("C++ plays as the npm package does", () => check(playIn("cpp", cpp)));

/** Each request that a step comes to, with the answer that is due. */
function* exchanges({ seed, sheet, resize, action, rolls, actions }, before, after) {
  const character = before && JSON.parse(before.saved);
  const saved = JSON.parse(after.saved);
  const { error, field, min, max } = after;
  const due = (ok) => (error ? { error, field, min, max } : { ok });
  if (seed !== undefined) {
    yield [{ type: "createCharacter", sheet }, due(saved)];
    yield [{ type: "dice", seed }, due(after.dice)];
  } else if (sheet) {
    yield [{ type: resize ? "resize" : "updateSheet", character, sheet }, due(saved)];
  } else if (actions) {
    yield [{ type: "forecast", character, actions }, due(after.forecast)];
  } else if (action) {
    const [given, returned] = rolls
      ? [{ rolls }, {}]
      : [{ dice: before.dice }, { dice: after.dice }];
    const outcome = { character: saved, events: after.events, ...returned };
    yield [{ type: "apply", character, action, ...given }, due(outcome)];
    if (after.roll) yield [{ type: "diceFor", character, action }, due(after.roll)];
  }
  yield [{ type: "status", character: saved }, { ok: after.status }];
}

test("the JSON entry point answers as the npm package does", () => {
  const all = steps.flatMap((step, at) => [...exchanges(step, expected[at - 1], expected[at])]);
  all.push([{ type: "catalog" }, { ok: catalog() }]);
  const input = all.map(([request]) => JSON.stringify(request)).join("\n");
  const answers = parse(compileAndRun("tests/cross-binding/answer.c", { input }));
  for (const [index, [request, due]] of all.entries()) {
    const { ok, error } = answers[index];
    const { code, field, min = null, max = null } = error ?? {};
    const answer = error ? { error: code, field: field ?? "", min, max } : { ok };
    assert.deepEqual({ request, ...answer }, { request, ...due });
  }
});
