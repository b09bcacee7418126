// What a number that is written as the hit points means.

import { test } from "node:test";
import assert from "./assert.js";
import { importModel } from "./model.js";

const { meaningOf } = await importModel();

/** Code writes to a sheet that shows 30 of 49, in a system whose cures the module sees. */
const USUAL = {
  by: "code",
  shown: 30,
  otherwise: { value: 30, max: 49 },
  rise: 0,
  seesHealing: true,
};
const maximum = (max, value = 30) => ({ otherwise: { value, max }, rise: max - 49 });
/** The rules as written add 32, and nothing has stored their number yet. */
const RAISED = { shown: 50, otherwise: { value: 50, max: 81 }, stored: 30, ownMax: 49 };

for (const [name, writing, meaning] of [
  ["the number that is there", { to: 30 }, "nothing"],
  ["a lower number", { to: 29 }, "damage"],
  ["a higher number", { to: 31 }, "healing"],
  ["the maximum", { to: 49 }, "full"],
  ["more than the maximum", { to: 54 }, "full"],
  ["the maximum, on a mapped system", { to: 49, seesHealing: false }, "healing"],
  ["a lower number, typed", { to: 12, by: "person" }, "damage"],
  ["a higher number, typed", { to: 40, by: "person" }, "literal"],
  ["the maximum, typed", { to: 49, by: "person" }, "literal"],
  ["the number from before a recent hit", { to: 40, beforeHit: 40 }, "undo"],
  ["the same, where that was the maximum", { to: 49, beforeHit: 49 }, "undo"],
  ["the same, typed", { to: 40, beforeHit: 40, by: "person" }, "literal"],
  ["another number after a recent hit", { to: 39, beforeHit: 40 }, "healing"],
  ["a level's hit points", { to: 37, by: "level" }, "withMaximum"],
  ["those of a level that is taken back", { to: 23, by: "level" }, "withMaximum"],
  ["a number that rises as far as the maximum", { to: 43, ...maximum(62) }, "withMaximum"],
  ["one that falls as far", { to: 21, ...maximum(40) }, "withMaximum"],
  ["one that rises less far", { to: 35, ...maximum(62) }, "healing"],
  ["the new maximum", { to: 62, ...maximum(62) }, "full"],
  ["the same, on a mapped system", { to: 62, ...maximum(62), seesHealing: false }, "full"],
  ["the old number beside a new maximum", { to: 30, ...maximum(20, 20) }, "nothing"],
  ["a number that is cut down to a new maximum", { to: 20, ...maximum(20, 20) }, "nothing"],
  ["the maximum, in place of a stored number above it", { to: 49, isOver: true }, "nothing"],
  ["the stored data, sent back", { ...RAISED, to: 30 }, "nothing"],
  ["the stored number, typed", { ...RAISED, to: 30, by: "person" }, "damage"],
  ["the stored number, moved with the maximum", { ...RAISED, to: 35, rise: 5 }, "withMaximum"],
  ["the system's own maximum, written with it", { ...RAISED, to: 49 }, "full"],
  [
    "a rolled maximum that is the number shown",
    { ...RAISED, to: 50, ownMax: 50, rise: 1, by: "level" },
    "full",
  ],
  [
    "a level that takes the number to the system's own maximum",
    { ...RAISED, shown: 49, to: 54, ownMax: 54, rise: 5, by: "level" },
    "withMaximum",
  ],
]) {
  test(`${name} means ${meaning}`, () => {
    assert.equal(meaningOf({ ...USUAL, ...writing }), meaning);
  });
}
