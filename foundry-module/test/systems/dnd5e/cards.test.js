// dnd5e's own cards, which it words from updates that the rules have added to.

import { test } from "node:test";
import assert from "../../assert.js";
import { HP } from "./actors.js";
import { dnd5e } from "./index.js";
import { longRest, noDialog, shortRest, shownHp, withHero } from "./table.js";

/** Each number that the system's cards list as changed. */
const listed = (world) =>
  world.messages
    .flatMap(({ system }) => system?.deltas?.actor ?? [])
    .map(({ keyPath, delta }) => [keyPath, delta]);

for (const generation of dnd5e.generations) {
  for (const ruleset of ["buffer", "pool", "marks"]) {
    test(`under ${ruleset} a long rest's card lists the hit points, and no flag (v${generation})`, async (t) => {
      const { world, pc } = await withHero(t, { generation, ruleset });
      await pc().applyDamage(30);
      await longRest(pc());
      await world.settle();
      const others = listed(world).filter(([path]) => !path.startsWith("system.spells."));
      assert.deepEqual(others, [[`${HP}.value`, 30]]);
    });
  }

  test(`a short rest's card lists what the hour restored (v${generation})`, async (t) => {
    const { world, pc } = await withHero(t, { generation, start: { stamina: 5 } });
    const before = shownHp(pc()).value;
    await shortRest(pc());
    await world.settle();
    assert.deepEqual(listed(world), [[`${HP}.value`, shownHp(pc()).value - before]]);
  });

  test(`the card of a death save's 20 lists no flag (v${generation})`, async (t) => {
    const { world, pc, gm } = await withHero(t, { generation, ruleset: "marks" });
    await pc().applyDamage(40);
    await world.forget();
    world.faces.push(20);
    await pc().rollDeathSave({}, noDialog());
    await world.settle();
    const listsChanges = Number.parseInt(gm.game.system.version, 10) >= 6;
    assert.deepEqual(listed(world), listsChanges ? [[`${HP}.value`, 1]] : []);
  });
}
