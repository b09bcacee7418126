import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { catalog, status } from "stamina-engine";
import { families } from "../../bindings/c/tests/header.js";
import { compileAndRun, root, run } from "../../bindings/c/tests/tools.js";
import { play } from "./play.js";
import { printers } from "./printers.js";
import { c, cpp, source } from "./source.js";
import { steps } from "./steps.js";

const words = createRequire(import.meta.url)("stamina-engine/words.json");
const generated = `${root}build/c/tests`;
const expected = play(steps);
const parse = (output) =>
  output
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

function check(lines, due = expected) {
  assert.equal(lines.length, steps.length);
  for (const [index, { name, expect, error }] of steps.entries()) {
    const line = lines[index];
    if (expect || error) {
      assert.deepEqual(
        [name, line.error, line.status],
        [name, error, { ...line.status, ...expect }],
      );
    }
    assert.deepEqual({ name, ...line }, { name, ...due[index] });
    assert.deepEqual(status(JSON.parse(line.saved)), line.status, `${name}: loaded by npm`);
  }
}

// In a report, C has 0 for the stamina of a fighter who has none.
const noNulls = (report) => JSON.parse(JSON.stringify(report), (_, value) => value ?? 0);
const expectedInC = expected.map((line) =>
  line.report ? { ...line, report: noNulls(line.report) } : line,
);

function playIn(extension, language) {
  mkdirSync(generated, { recursive: true });
  writeFileSync(`${generated}/printers.inc`, printers);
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
  const { constants } = families().find(({ family }) => family === "stamina_event_type");
  assert.equal(new Set(events.map((event) => event.type)).size, constants.length);
});

test("the steps give every field of every action, and meet every refusal", () => {
  const taken = steps.filter((_, index) => expected[index].events).map((step) => step.action);
  for (const { name: type, fields } of catalog().actions) {
    for (const { name, default: usual } of fields) {
      const gives = (action) => action.type === type && (action[name] ?? usual) !== usual;
      assert.ok(taken.some(gives), `no ${type} gives ${name}`);
    }
  }
  const codes = new Set(expected.map((line) => line.error));
  const refusals = Object.keys(words.refusal);
  assert.deepEqual(
    refusals.filter((code) => !codes.has(code)),
    [],
  );
  assert.ok(expected.some((line) => line.report));
});

test("Rust plays as the npm package does", () => {
  const input = JSON.stringify(steps);
  check(parse(run("cargo", ["run", "--quiet", "--package", "cross-binding"], { input })));
});

test("C plays as the npm package does", () => check(playIn("c", c), expectedInC));

test("C++ plays as the npm package does", () => check(playIn("cpp", cpp), expectedInC));

/** Each request that a step comes to, with the answer that is due. */
function* exchanges(step, before, after) {
  const { seed, sheet, share, action, rolls, actions, simulation } = step;
  const character = before && JSON.parse(before.saved);
  const saved = JSON.parse(after.saved);
  const { error, field, min, max, reason } = after;
  const due = (ok) => (error ? { error, field, min, max, reason } : { ok });
  if (seed !== undefined) {
    yield [{ type: share ? "createAtShare" : "createCharacter", sheet, ...share }, due(saved)];
    yield [{ type: "dice", seed }, due(after.dice)];
  } else if (sheet) {
    const type = ["resize", "convert"].find((name) => step[name]) ?? "updateSheet";
    yield [{ type, character, sheet }, due(saved)];
  } else if (simulation) {
    yield [{ type: "simulate", simulation }, due(after.report)];
  } else if (actions) {
    yield [{ type: "forecast", character, actions }, due(after.forecast)];
  } else if (action) {
    const [given, returned] = rolls
      ? [{ rolls }, {}]
      : [{ dice: before.dice }, { dice: after.dice }];
    const outcome = { character: saved, events: after.events, ...returned };
    yield [{ type: "apply", character, action, ...given }, due(outcome)];
    if (!error) {
      const { events, roll, seen, each } = after;
      const onlooker = { type: "describeEvents", events, action: action.type, hideTotals: true };
      yield [{ type: "diceFor", character, action }, due(roll)];
      yield [onlooker, due(seen ? seen.split("\n") : [])];
      if (each[0]) yield [{ type: "describeEvent", event: events[0] }, due(each[0])];
    }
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
    const { code, field, min = null, max = null, reason } = error ?? {};
    const answer = error ? { error: code, field: field ?? "", min, max, reason } : { ok };
    assert.deepEqual({ request, ...answer }, { request, ...due });
  }
});
