// Joining, changing the rules or the maximum, and leaving.

import { test } from "node:test";
import assert from "../../assert.js";
import { assertHas, setRules } from "../../table.js";

export function lifetime({ sit, shown, hit, setMax, monster, write, storedMax, keepsLoss }) {
  test("loading writes nothing, and a wounded actor joins at its share", async (t) => {
    const { world, status } = await sit(t, { data: { hp: 30 } });
    assertHas(status(), { stamina: 25, maxStamina: 40, hp: 20 });
    assert.deepEqual(world.writes, []);
  });

  test("the system's numbers return when the rules are off, or the module is gone", async (t) => {
    const { pc, gm, world, status } = await sit(t);
    await hit(pc(), 15);
    const without = await world.connect("ann", { enabled: false });
    assert.equal(shown(pc(without)).max, 40);
    assert.ok([40, 45].includes(shown(pc(without)).value), "A system may cut it to its maximum.");
    await setRules(gm, "ruleset", "off");
    assertHas(shown(pc()), { value: 30, max: 40 });
    await setRules(gm, "ruleset", "buffer");
    assertHas(status(), { stamina: 25, hp: 20 });
  });

  test("stamina keeps its maximum over a reload", async (t) => {
    const { pc, world } = await sit(t, { data: { max: 18 }, start: { stamina: 3 } });
    const ann = await world.connect("ann");
    const { status } = await ann.api.apply(pc(ann), { type: "sleep" });
    assertHas(status, { stamina: 18, maxStamina: 18 });
  });

  test("a maximum that comes and goes neither heals nor wakes, and leaves no trace", async (t) => {
    const { pc, gm, world, status } = await sit(t);
    await hit(pc(), 63);
    const before = status();
    await setMax(pc(), 48);
    await world.settle();
    const stamina = keepsLoss ? 8 : 0;
    assertHas(status(), { maxStamina: 48, stamina, hp: -3, condition: "unconscious" });
    await setMax(pc(), 40);
    await world.settle();
    assert.deepEqual(status(), before);
    await gm.api.undo(pc());
    assertHas(status(), { stamina: 40, hp: 20 });
  });

  test("under pool a maximum that comes and goes moves the hit points as the system would", async (t) => {
    const { pc, gm, world } = await sit(t, { ruleset: "pool" });
    await hit(pc(), 10);
    for (const max of [45, 40]) {
      await setMax(pc(), max);
      await world.settle();
      assertHas(shown(pc()), { value: keepsLoss ? max - 10 : 30, max });
    }
    await gm.api.undo(pc());
    assert.equal(shown(pc()).value, 40);
  });

  for (const order of [
    ["maximum", "number"],
    ["number", "maximum"],
  ]) {
    test(`a rise and a raised maximum do what they do without the rules: ${order.join(", then ")}`, async (t) => {
      const { pc, world, status } = await sit(t, { start: { stamina: 10, hp: 15 } });
      for (const part of order) {
        await (part === "maximum" ? setMax(pc(), 45) : write(pc(), shown(pc()).value + 5));
        await world.settle();
      }
      assertHas(status(), { stamina: keepsLoss ? 20 : 15, maxStamina: 45, hp: 15 });
    });
  }

  test("a change of ruleset keeps the share of health", async (t) => {
    const { pc, gm } = await sit(t);
    await hit(pc(), 15);
    for (const [ruleset, value] of Object.entries({ pool: 30, marks: 30, off: 30, buffer: 45 })) {
      await setRules(gm, "ruleset", ruleset);
      assert.deepEqual([ruleset, shown(pc()).value], [ruleset, value]);
    }
  });

  test("a change of the monster option heals nobody", async (t) => {
    const options = { settings: { monsters: "stamina" }, actors: { ogre: [monster({ max: 60 })] } };
    const { ogre, gm } = await sit(t, options);
    await hit(ogre(), 60);
    await setRules(gm, "monsters", "noStamina");
    assertHas(shown(ogre()), { value: 5, max: 20 });
    await setRules(gm, "monsters", "off");
    assertHas(shown(ogre()), { value: 15, max: 60 });
  });

  test("a number that was written without the module is a share, and old state yields", async (t) => {
    const { pc, world } = await sit(t, { start: { stamina: 0, hp: 5 } });
    world.disconnect("ann");
    await write(pc(await world.connect("gm", { enabled: false })), 30);
    const gm = await world.connect("gm");
    assertHas(gm.api.status(pc(gm)), { stamina: 25, hp: 20 });
  });

  test("without the module the maximum is as it was, the conscious stand and the fallen lie", async (t) => {
    const { pc, gm, world } = await sit(t);
    const max = storedMax(pc());
    const without = await world.connect("ann", { enabled: false });
    for (const [values, value] of [
      [{ stamina: 0, hp: 1 }, 1],
      [{ stamina: 30, hp: 0 }, 0],
    ]) {
      await gm.api.apply(pc(), { type: "set", ...values });
      await world.settle();
      assertHas(shown(pc(without)), { value, max: 40 });
    }
    assert.equal(storedMax(pc()), max);
  });
}
