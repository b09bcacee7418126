// Damage Log takes the written number less the shown one, and undoes by adding that back.

import { test } from "node:test";
import assert from "../assert.js";
import { shownHp, withHero } from "../systems/dnd5e/table.js";
import { pools, VALUE } from "./shared.js";

test("Damage Log sees the size of a hit, and its undo takes the hit back", async (t) => {
  const { pc, gm, status } = await withHero(t, { users: ["gm"] });
  const seen = [];
  gm.globals.Hooks.on("preUpdateActor", (actor, { system }) => {
    const written = system?.attributes?.hp?.value;
    if (written !== undefined) seen.push(written - shownHp(actor).value);
  });
  await pc().applyDamage(20);
  await pc().applyDamage(25);
  assert.deepEqual([seen, pools(status())], [[-20, -25], "0/15"]);
  await pc().update({ [VALUE]: shownHp(pc()).value - seen[1] });
  assert.equal(pools(status()), "20/20");
});
