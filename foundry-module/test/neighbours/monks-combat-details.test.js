// Monk's Combat Details marks a creature defeated when an update holds 0 hit points.

import { test } from "node:test";
import assert from "../assert.js";
import { storedHp, withHero } from "../systems/dnd5e/table.js";
import { icons } from "../table.js";

test("a collapse writes no 0 for Monk's Combat Details to take for a defeat", async (t) => {
  const { world, pc, gm, status } = await withHero(t, { start: { stamina: 0 } });
  world.faces.push(1);
  await gm.api.apply(pc(), { type: "collapseSave" });
  assert.deepEqual([status().condition, storedHp(pc()).value], ["unconscious", 20]);
  assert.ok(icons(pc()).includes("unconscious"));
});
