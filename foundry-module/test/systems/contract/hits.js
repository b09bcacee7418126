// Damage through the system's own buttons and bars.

import { test } from "node:test";
import assert from "../../assert.js";
import { actorWrites, assertHas, cards, icons, textOf } from "../../table.js";

export function hits({ sit, rulesIcons, shown, hit, burn, floats, bar, negative }) {
  test("overkill is not lost to a clamp", async (t) => {
    const { pc, world, status } = await sit(t, { start: { stamina: 0, hp: 7 } });
    await hit(pc(), 12);
    await world.settle();
    assertHas(status(), { hp: -5, condition: "unconscious" });
    assertHas(shown(pc()), { value: negative ? -5 : 0, max: 60 });
    assert.deepEqual(rulesIcons(pc()), ["unconscious"]);
  });

  if (burn) {
    test("reduced damage goes to stamina", async (t) => {
      const { pc, world, status } = await sit(t, {
        start: { stamina: 8 },
        data: { resists: true },
      });
      await burn(pc(), 10);
      await world.settle();
      assertHas(status(), { stamina: 3, hp: 20 });
    });
  }

  test("an absorbed hit is shown", async (t) => {
    const { pc, ann, world } = await sit(t, { start: { stamina: 10 } });
    await hit(pc(), 4);
    await world.settle();
    assert.match(textOf(cards(world)[0]), /Hit for 4\./);
    if (floats) assert.deepEqual(ann.floated, [-4]);
  });

  test("a direct update is a hit, alone or in a batch", async (t) => {
    const { pc, world, status } = await sit(t);
    await pc().update({ [`system.${bar}.value`]: 55 });
    await pc().constructor.updateDocuments([{ _id: pc().id, [`system.${bar}.value`]: 52 }]);
    await world.settle();
    assertHas(status(), { stamina: 32, hp: 20 });
  });

  test("stamina can be chosen as a bar, follows hits and can be edited", async (t) => {
    const tokens = { placed: ["pc", { actorLink: true, bar1: { attribute: "staminaEngine" } }] };
    const { pc, gm } = await sit(t, { tokens });
    const [token] = gm.game.scenes.get("scene").tokens;
    assert.ok(
      token.constructor.getTrackedAttributeChoices().some((c) => c.value === "staminaEngine"),
    );
    await hit(pc(), 9);
    assertHas(token.getBarAttribute("bar1"), { value: 31, max: 40, editable: true });
    await pc().modifyTokenAttribute("staminaEngine", 25, false);
    assert.equal(token.getBarAttribute("bar1").value, 25);
  });

  test("only the icon of the new condition is left", async (t) => {
    const { pc, world } = await sit(t, { ruleset: "marks", start: { hp: 29 } });
    await hit(pc(), 24);
    await world.settle();
    assert.deepEqual(icons(pc()), ["our weary"]);
  });

  test("a collapse leaves the number alone, and the fallen show none of their stamina", async (t) => {
    const { pc, gm, world } = await sit(t, { start: { stamina: 0 } });
    await gm.api.apply(pc(), { type: "collapseSave", bonus: -30 });
    assert.deepEqual([shown(pc()).value, rulesIcons(pc())], [20, ["unconscious"]]);
    await gm.api.apply(pc(), { type: "set", stamina: 30, hp: 0 });
    await world.settle();
    assert.equal(shown(pc()).value, 0);
  });

  test("a hit at the end of a long campaign sends at most 1 kB", async (t) => {
    const { pc, gm, world } = await sit(t, { online: ["gm"] });
    for (let day = 0; day < 30; day++) {
      await hit(pc(), 9);
      await gm.api.apply(pc(), { type: "sleep" });
    }
    await world.forget();
    for (let count = 0; count < 8; count++) await hit(pc(), 3);
    await world.settle();
    const sizes = actorWrites(world).map(({ entries }) => JSON.stringify(entries).length);
    assert.equal(sizes.length, 8);
    assert.ok(Math.max(...sizes) <= 1000, `${sizes}`);
  });
}
