// Taking actions back.

import { test } from "node:test";
import assert from "../../assert.js";
import { assertHas } from "../../table.js";

export function undoing({ sit, rulesIcons, shown, hit, negative }) {
  for (const ruleset of ["pool", "marks"]) {
    test(`undo does not refund overkill under ${ruleset}`, async (t) => {
      const { pc, gm, status } = await sit(t, { ruleset, data: { hp: 30 } });
      await hit(pc(), 45);
      assertHas(status(), { hp: negative ? -15 : 0, downBy: "wounds" });
      await gm.api.undo(pc());
      assert.equal(shown(pc()).value, 30);
    });
  }

  test("undoing a knockout brings back both pools, the icons and the save DC", async (t) => {
    const { pc, gm, world, status } = await sit(t, { start: { stamina: 0, hp: 6 } });
    await gm.api.apply(pc(), { type: "collapseSave", bonus: 30 });
    await hit(pc(), 9);
    await gm.api.undo(pc());
    await world.settle();
    assertHas(status(), { stamina: 0, hp: 6, saveDc: 15 });
    assert.deepEqual(rulesIcons(pc()), ["our spent"]);
  });

  test("the dead status counts while it stands, and a revival lifts it", async (t) => {
    const { pc, gm, world, status } = await sit(t, { start: { stamina: 9 } });
    const mark = (active) =>
      pc()
        .toggleStatusEffect("dead", { active })
        .then(() => world.settle());
    await mark(true);
    assert.equal(status().condition, "dead");
    await mark(false);
    assertHas(status(), { stamina: 9, hp: 20 });
    await mark(true);
    await gm.api.apply(pc(), { type: "set", hp: 1 });
    await world.settle();
    assert.deepEqual([status().hp, rulesIcons(pc())], [1, ["our spent"]]);
  });
}
