// Health Estimate words a share of health: dnd5e's percentage, or the number over its effective maximum.

import { test } from "node:test";
import assert from "../assert.js";
import { shownHp, withHero } from "../systems/dnd5e/table.js";

test("both shares are those of the one number, and are 0 only for the fallen", async (t) => {
  const { world, pc, ann } = await withHero(t);
  for (const [damage, share] of [
    [0, 1],
    [15, 0.75],
    [30, 0.25],
    [18, 0],
  ]) {
    await pc().applyDamage(damage);
    await world.settle();
    const { pct, value, effectiveMax } = shownHp(pc(ann));
    assert.deepEqual([pct / 100, value / effectiveMax], [share, share]);
  }
});
