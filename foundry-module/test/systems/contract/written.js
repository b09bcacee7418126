// Numbers that macros, modules and people write as the hit points.

import { test } from "node:test";
import assert from "../../assert.js";
import { actorWrites, assertHas, cards } from "../../table.js";

export function written({ sit, shown, write, storedMax, hit, temp, bar, sleep, negative }) {
  const WOUNDED = { start: { stamina: 9, hp: 15 } };

  test("an unchanged number does nothing, so one that is written twice counts once", async (t) => {
    const { pc, world, status } = await sit(t, WOUNDED);
    await write(pc(), 24);
    assert.deepEqual(actorWrites(world), []);
    for (const _ of [1, 2]) await write(pc(), 20);
    await world.settle();
    assert.deepEqual([status().stamina, cards(world).length], [5, 1]);
  });

  test("the raised maximum, sent back, is never stored", async (t) => {
    const { pc, world, status } = await sit(t, WOUNDED);
    const [before, stored] = [status(), storedMax(pc())];
    await pc().update({ name: "Bran", [`system.${bar}`]: { value: 24, max: 60 } });
    await pc().update({ system: pc().toObject().system });
    await pc().update(pc().toObject());
    await world.settle();
    assert.deepEqual([status(), storedMax(pc()), pc().name], [before, stored, "Bran"]);
  });

  for (const options of [{}, { noHook: true }, { diff: false }]) {
    test(`a fall ends on that very number, with the options ${JSON.stringify(options)}`, async (t) => {
      const { pc, status } = await sit(t, { data: { temp: 6 } });
      await write(pc(), 12, options);
      assertHas(status(), { stamina: 0, hp: 12 });
      assert.equal(shown(pc()).value, 12);
      if (temp) assert.equal(temp(pc()), 6);
    });
  }

  test("a rise by code is healing without dice, and the update is corrected", async (t) => {
    const { pc, world, status } = await sit(t, {
      start: { stamina: 3, hp: 15 },
      data: { max: 20 },
    });
    await write(pc(), 38);
    assertHas(status(), { stamina: 20, hp: 15 });
    await world.settle();
    assert.deepEqual([shown(pc()).value, actorWrites(world).length], [35, 1]);
  });

  test("a rise stops at the cap, in the same update", async (t) => {
    const { pc, world } = await sit(t, { ruleset: "pool", start: { stamina: 25, hp: 20 } });
    await write(pc(), 38);
    await world.settle();
    assert.deepEqual([shown(pc()).value, actorWrites(world).length], [30, 1]);
  });

  test("the number from before a hit takes that hit back, unless it killed", async (t) => {
    const { pc, world, status } = await sit(t, WOUNDED);
    await hit(pc(), 27);
    assert.equal(shown(pc()).value, negative ? -3 : 0);
    await write(pc(), 24);
    await world.settle();
    assertHas(status(), { stamina: 9, hp: 15, condition: "steady" });
    await hit(pc(), 34);
    await write(pc(), 24);
    await world.settle();
    assert.equal(status().condition, "dead");
  });

  test("the maximum is a full heal only where the system's own cures and rests are seen", async (t) => {
    const { pc, status } = await sit(t, WOUNDED);
    await write(pc(), 60);
    assertHas(status(), { stamina: 40, hp: sleep ? 20 : 15 });
  });

  test("a typed number fills stamina, then wounds, and from 0 is that very number", async (t) => {
    const { pc, gm, status } = await sit(t, WOUNDED);
    await pc().modifyTokenAttribute(bar, 58, false);
    assertHas(status(), { stamina: 40, hp: 18 });
    await gm.api.apply(pc(), { type: "set", stamina: 12, hp: 0 });
    await pc().modifyTokenAttribute(bar, 5, false);
    assertHas(status(), { stamina: 4, hp: 1 });
  });

  test("only a game master's typed number raises the dead", async (t) => {
    const { pc, ann, world, status } = await sit(t);
    await hit(pc(), 70);
    await world.settle();
    await pc(ann).modifyTokenAttribute(bar, 5, false);
    assert.deepEqual([status().condition, ann.notifications.length], ["dead", 1]);
    await pc().modifyTokenAttribute(bar, 5, false);
    await world.settle();
    assert.deepEqual([shown(pc()).value, status().down], [5, false]);
  });
}
