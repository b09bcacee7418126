// A march, hard ground and a camp, as each system stores and rests.

import { test } from "node:test";
import assert from "../../assert.js";
import { assertHas, ID } from "../../table.js";

export function travel({ sit, shown, sleep }) {
  test("a march and a party token wear stamina down, and a bad camp gives half back", async (t) => {
    const { world, gm, pc, status } = await sit(t, { ruleset: "pool", grid: { units: "mi" } });
    await gm.api.march([pc()], { hours: 4, poorly: [pc()] });
    assert.deepEqual([status().stamina, shown(pc()).value], [28, 30]);

    const [token] = gm.game.scenes.contents[0].tokens.contents;
    await token.update({ [`flags.${ID}.party`]: true });
    await world.walk({ type: `${ID}.hardGround`, system: {} }, pc().uuid, [0, 8]);
    assert.deepEqual([status().stamina, shown(pc()).value], [20, 20]);

    await gm.api.rest([pc()], { type: "sleep" });
    const healed = shown(pc()).value - 20;
    assert.equal(healed > 0, Boolean(sleep));
    await gm.api.undo(pc());
    await gm.api.rest([pc()], { type: "sleep", poorly: true });
    assert.deepEqual([status().stamina, shown(pc()).value], [30, 20 + Math.floor(healed / 2)]);
  });

  test("the party's bed rest and care are one action each, through the system's own rest", async (t) => {
    const { gm, pc, status } = await sit(t, { data: { con: 14 }, start: { stamina: 0, hp: 1 } });
    await gm.api.rest([pc()], { type: "bedRest", days: 3 });
    assertHas(status(), { stamina: 40, hp: 7 });
    await gm.api.rest([pc()], { type: "medicalCare", check: 15 });
    assert.equal(status().hp, 21);
    await gm.api.undo(pc());
    assert.deepEqual([status().hp, shown(pc()).value], [7, 47]);
  });
}
