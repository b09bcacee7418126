// Rest Recovery stops the system's rest at its last hook, puts its own numbers into the result a moment
// later, and writes that itself.

import { test } from "node:test";
import assert from "../assert.js";
import { classOf, longRest, shortRest, shownHp, withHero } from "../systems/dnd5e/table.js";
import { entryIds } from "../table.js";
import { pools, VALUE } from "./shared.js";

/** `share` is how much of the maximum a rest gives back, and `spent` the hit dice that it leaves spent. */
async function withRestRecovery(t, { share, spent, ...options }) {
  const table = await withHero(t, { users: ["gm"], ...options });
  const said = [];
  async function finish(actor, result) {
    await null;
    const { value, max } = shownHp(actor);
    result.updateData[VALUE] = Math.min(max, value + Math.floor(max * share));
    result.dhp = result.deltas.hitPoints = result.updateData[VALUE] - value;
    if (spent) result.updateItems = [{ _id: classOf(actor).id, "system.hd.spent": spent }];
    await actor.update(result.updateData, { isRest: true });
    await actor.updateEmbeddedDocuments("Item", result.updateItems, { isRest: true });
    said.push(result.dhp);
  }
  table.gm.globals.Hooks.on("dnd5e.preRestCompleted", (actor, result) => {
    finish(actor, result);
    return false;
  });
  return { ...table, said };
}

const wounded = { stamina: 0, hp: 8 };
/** The party view's rests are the system's, with no dialog. */
const partyRest = (actor) => shortRest(actor, { duration: 180, autoHD: false, advanceTime: false });

for (const [name, rest, share] of [
  ["a long rest", longRest, 1],
  ["a long rest that is set to give nothing", longRest, 0],
  ["a short rest", shortRest, 0],
  ["the party's rest of three hours", partyRest, 0],
]) {
  test(`under buffer ${name} is the same as without Rest Recovery, and its card says so`, async (t) => {
    const alone = await withHero(t, { users: ["gm"], start: wounded });
    await rest(alone.pc());
    const { world, pc, gm, status, said } = await withRestRecovery(t, { share, start: wounded });
    const entries = entryIds(pc()).length;
    await rest(pc());
    await world.settle();
    assert.ok(status().stamina > 0);
    assert.deepEqual(
      [pools(status()), said, entryIds(pc()).length],
      [pools(alone.status()), [status().stamina], entries + 1],
    );
    await gm.api.undo(pc());
    assert.equal(pools(status()), "0/8");
  });
}

test("under pool a long rest gives the hit points that Rest Recovery is set to", async (t) => {
  const options = { ruleset: "pool", share: 0.5, start: { hp: 4 } };
  const { world, pc, status, said } = await withRestRecovery(t, options);
  await longRest(pc());
  await world.settle();
  assert.deepEqual([status().hp, said], [24, [20]]);
});

test("undoing a rest takes back the hit dice that Rest Recovery gave", async (t) => {
  const { world, pc, gm } = await withRestRecovery(t, { share: 1, spent: 3, start: wounded });
  await classOf(pc()).update({ "system.hd.spent": 4 });
  await longRest(pc());
  await world.settle();
  await gm.api.undo(pc());
  assert.equal(classOf(pc()).system.hd.spent, 4);
});

test("a listener is asked once, and a rest that it cancels heals nothing", async (t) => {
  const { world, pc, gm, status } = await withRestRecovery(t, { share: 1, start: wounded });
  let asked = 0;
  gm.globals.Hooks.on("staminaEngine.preApply", () => ++asked > 1);
  await longRest(pc());
  await world.settle();
  assert.equal(pools(status()), "0/8");
  await longRest(pc());
  await world.settle();
  assert.deepEqual([pools(status()), asked], ["40/8", 2]);
});

test("its loop of hit dice ends when only wounds are left", async (t) => {
  const { world, pc, gm, status } = await withHero(t, {
    users: ["gm"],
    start: { stamina: 38, hp: 8 },
  });
  // It does not stop at a die that is refused.
  async function spendAll() {
    for (let turns = 0; shownHp(pc()).damage > 5 && turns < 1000; turns++) await pc().rollHitDie();
  }
  world.faces.push(5);
  await assert.rejects(spendAll());
  assert.deepEqual(
    [pools(status()), classOf(pc()).system.hd.spent, gm.notifications.length],
    ["40/8", 1, 1],
  );
  await world.settle();
  await pc().applyDamage(5);
  assert.ok(await pc().rollHitDie());
});
