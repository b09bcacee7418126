// Compares `simulate` with a model that was written from the reference alone.
// STAMINA_MODEL_SCALE=100 tries a hundred times as many random requests.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as collectTrackers } from "node:timers/promises";
import { errorsApart, figuresOf, meanOf } from "./fight-model/compare.js";
import { DUELS } from "./fight-model/duels.js";
import { requestFor } from "./fight-model/requests.js";

const SCALE = Number(process.env.STAMINA_MODEL_SCALE ?? 1);
// Chance alone passes this for fewer than one figure in a million.
const MOST_ERRORS = 5;

function assertAgrees(request, runs, isClose) {
  const figure = figuresOf(request, runs).find((it) => !isClose(it));
  if (!figure) return;
  const { where, field, engine, values } = figure;
  assert.fail(
    `${where}: ${field} is ${engine}, and ${meanOf(values)} in the model, for ${JSON.stringify(request)}`,
  );
}

const isSame = ({ engine, values }) => engine === meanOf(values);
const isWithinChance = (figure) => Math.abs(errorsApart(figure)) < MOST_ERRORS;

test("a day in which chance decides nothing ends exactly as the model's does", async () => {
  for (let seed = 0; seed < 500 * SCALE; seed++) {
    assertAgrees(requestFor(seed, { hasChance: false }), { engine: 1, model: 1 }, isSame);
    await collectTrackers();
  }
});

test("a day with dice has the model's odds", async () => {
  for (let seed = 0; seed < 20 * SCALE; seed++) {
    assertAgrees(
      requestFor(seed, { hasChance: true }),
      { engine: 2000, model: 300 },
      isWithinChance,
    );
    await collectTrackers();
  }
});

for (const [name, request] of Object.entries(DUELS)) {
  test(`a small fight has the model's odds: ${name}`, () => {
    assertAgrees(request, { engine: 20_000, model: 2000 }, isWithinChance);
  });
}
