// Cures and rests.

import { test } from "node:test";
import assert from "../../assert.js";
import { assertHas, cards } from "../../table.js";

export function healing({ sit, cure, curesWithoutDice, sleep }) {
  test("a cure restores a hit point for each die that is known of", async (t) => {
    const { pc, gm, status } = await sit(t, { start: { stamina: 0, hp: 15 } });
    await cure(gm, pc());
    assertHas(status(), { stamina: 12, hp: curesWithoutDice ? 15 : 17 });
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
