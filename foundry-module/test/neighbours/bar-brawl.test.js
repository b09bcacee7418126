// Bar Brawl gives a token any number of bars. It reads each by its attribute, with no bar's name.

import { test } from "node:test";
import assert from "../assert.js";
import { monster } from "../systems/dnd5e/actors.js";
import { withHero } from "../systems/dnd5e/table.js";
import { pools } from "./shared.js";

const BARS = ["staminaEngine", "staminaEngineHp", "attributes.hp"];

function barsOf(actor) {
  const [token] = actor.getActiveTokens(false, true);
  const bars = BARS.map((alternative) => token.getBarAttribute(null, { alternative }));
  return bars.map((bar) => bar?.type === "bar" && bar.editable && `${bar.value}/${bar.max}`);
}

test("three bars show both pools and the one number on every page, and can be edited", async (t) => {
  const { world, pc, ann, status } = await withHero(t);
  await pc().applyDamage(45);
  await world.settle();
  assert.deepEqual(barsOf(pc(ann)), ["0/40", "15/20", "15/60"]);
  await pc(ann).modifyTokenAttribute("staminaEngine", 7, true, true);
  await pc(ann).modifyTokenAttribute("staminaEngineHp", 18, false, true);
  await world.settle();
  assert.equal(pools(status()), "7/18");
});

test("default bars for the pools are not drawn on a monster that is left alone", async (t) => {
  const options = { users: ["gm"], actors: { rat: [monster()] }, tokens: { one: ["rat"] } };
  const { one } = await withHero(t, options);
  assert.deepEqual(barsOf(one()), [false, false, "7/7"]);
});
