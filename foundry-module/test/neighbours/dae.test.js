// Dynamic Active Effects can move hit points along with an effect on the maximum. It works from the
// stored number and the prepared maximum.

import { test } from "node:test";
import assert from "../assert.js";
import { shownHp, storedHp, withHero } from "../systems/dnd5e/table.js";
import { addEffect, effect, removeEffect } from "../systems/shared.js";
import { pools, TEMPMAX, VALUE } from "./shared.js";

const aid = effect("Aid", { [TEMPMAX]: 5 });

async function follow(actor, by) {
  const stored = storedHp(actor).value;
  const value = Math.min(stored + by, shownHp(actor).effectiveMax);
  if (value !== stored) await actor.update({ [VALUE]: value });
}

for (const waits of [false, true]) {
  for (const [ruleset, start, during, after] of [
    ["buffer", { stamina: 20 }, "25/20", "25/20"],
    ["buffer", { hp: 17 }, "45/17", "40/17"],
    ["pool", { hp: 38 }, "40/43", "40/40"],
  ]) {
    test(`under ${ruleset} a buff of 5 leaves ${during} and then ${after}, written ${waits ? "late" : "at once"}`, async (t) => {
      const { world, pc, status } = await withHero(t, {
        ruleset,
        start,
        users: ["gm"],
        latency: 20,
      });
      for (const [change, by, expected] of [
        [addEffect, 5, during],
        [removeEffect, 0, after],
      ]) {
        await change(pc(), aid);
        if (waits) await world.settle();
        await follow(pc(), by);
        await world.settle();
        assert.deepEqual([pools(status()), storedHp(pc()).value], [expected, shownHp(pc()).value]);
      }
    });
  }
}

test("an effect on the maximum itself, after derived data, is not hidden by the rules", async (t) => {
  const { pc, gm } = await withHero(t, { users: ["gm"] });
  const { prototype } = gm.globals.CONFIG.Actor.documentClass;
  const { prepareDerivedData } = prototype;
  prototype.prepareDerivedData = function () {
    prepareDerivedData.call(this);
    shownHp(this).max += 5;
  };
  pc().reset();
  await pc().applyDamage(10);
  assert.deepEqual([shownHp(pc()).value, shownHp(pc()).max, storedHp(pc()).max], [50, 65, null]);
});
