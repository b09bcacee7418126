// Cures and rests.

import { test } from "node:test";
import assert from "../../assert.js";
import { assertHas, cards } from "../../table.js";

export function healing({ sit, shown, cure, curesWithoutDice, sleep }) {
  test("healing at full hit points restores stamina", async (t) => {
    const { pc, gm, status } = await sit(t, { start: { stamina: 5 } });
    await cure(gm, pc());
    assertHas(status(), { stamina: 17, hp: 20 });
  });

  test("a cure restores a hit point for each die that is known of", async (t) => {
    const { pc, gm, status } = await sit(t, { start: { stamina: 0, hp: 15 } });
    await cure(gm, pc());
    assertHas(status(), { stamina: 12, hp: curesWithoutDice ? 15 : 17 });
  });

  test("healing stops at the cap", async (t) => {
    const { pc, gm } = await sit(t, { ruleset: "pool", start: { stamina: 25, hp: 25 } });
    await cure(gm, pc());
    assertHas(shown(pc()), { value: 30, max: 40 });
  });

  test("a surge lifts the cap before it heals", async (t) => {
    const { pc, ann } = await sit(t, { ruleset: "pool", start: { stamina: 25 } });
    await ann.api.apply(pc(ann), { type: "surge", source: "beauty", description: "Dawn" });
    assert.equal(shown(pc(ann)).value, 40);
  });

  if (!sleep) return;
  test("the game master sees a mistaken rest, which refills only stamina, and undoes it", async (t) => {
    const { pc, gm, ann, world, status } = await sit(t, { start: { stamina: 3, hp: 9 } });
    await sleep(pc(ann));
    await world.settle();
    assertHas(status(), { stamina: 40, hp: 9 });
    assert.deepEqual(
      cards(world).map(({ whisper }) => whisper),
      [[]],
    );
    await gm.api.undo(pc());
    assertHas(status(), { stamina: 3, hp: 9 });
  });
}
