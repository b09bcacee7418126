// Events and refusals in words. The core tests the sentences themselves.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { importFrom, projectWithPackage } from "../support/install.js";

const project = projectWithPackage();
const { apply, createCharacter, describeEvent, describeEvents } = await importFrom(project);
const words = createRequire(join(project, "package.json"))("stamina-engine/words.json");

const mage = createCharacter({
  ruleset: "buffer",
  constitution: 14,
  hitPoints: 60,
  casterLevel: 3,
});
const { events } = apply(mage, { type: "damage", amount: 9 });

test("events are told in English, with or without their totals", () => {
  assert.equal(describeEvent(events[1]), "Stamina: 60 → 51");
  const rest = ["Stamina takes all of it.", "Stamina: 60 → 51"];
  assert.deepEqual(describeEvents(events), ["Takes 9 damage.", ...rest]);
  assert.deepEqual(describeEvents(events, { action: "damage" }), ["Hit for 9.", ...rest]);
  assert.deepEqual(describeEvents(events, { action: "damage", hideTotals: true }), ["Hit for 9."]);
});

test("a translation gets each key with its values, and may call the engine", () => {
  const translate = (key, values) =>
    key === "gauge.stamina" ? describeEvent(events[1]) : `${key} ${JSON.stringify(values)} é🎲`;
  assert.deepEqual(describeEvents(events.slice(1), { translate }), [
    'line.changed {"gauge":"Stamina: 60 → 51","before":"60","after":"51"} é🎲',
  ]);
});

test("words.json holds the English under the keys that a translation gets", () => {
  const translate = (key, values) => {
    const found = key.split(".").reduce((group, name) => group[name], words);
    const text = "count" in values ? found[values.count === "1" ? "one" : "other"] : found;
    return text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
  };
  const hurt = apply(mage, { type: "damage", amount: 70 });
  const day = [...hurt.events, ...apply(hurt.character, { type: "healersKit", check: 30 }).events];
  assert.deepEqual(describeEvents(day, { translate }), describeEvents(day));
});

test("what a translation throws is thrown on, and it is not called again", () => {
  const fault = new RangeError("no such key");
  let calls = 0;
  const translate = () => {
    calls++;
    throw fault;
  };
  assert.throws(() => describeEvents(events, { translate }), fault);
  assert.equal(calls, 1);
});

test("an error has a reason that is fit for a player", () => {
  assert.throws(() => apply(mage, { type: "cast", level: 1, metamagic: ["quicken"] }), {
    reason: words.refusal["metamagic-limit"],
  });
  assert.throws(() => apply(mage, { type: "exert" }), { reason: "Handled well is missing." });
});
