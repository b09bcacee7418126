// Custom D&D 5e sets dead or unconscious from the update that it is shown before a hit.

import { test } from "node:test";
import assert from "../assert.js";
import { withHero } from "../systems/dnd5e/table.js";
import { VALUE } from "./shared.js";

test("Custom D&D 5e sees no false 0", async (t) => {
  const { pc, gm } = await withHero(t, { users: ["gm"] });
  const seen = [];
  gm.globals.Hooks.on("dnd5e.preApplyDamage", (_actor, _amount, updates) => {
    seen.push(updates[VALUE]);
  });
  await pc().applyDamage(20);
  assert.deepEqual(seen, [40]);
});
