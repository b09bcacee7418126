// Other modules' hooks have the last word.

import { test } from "node:test";
import assert from "../../assert.js";
import { assertHas, cards, icons } from "../../table.js";

export function neighbours({ sit, shown, hit, bar, rulesIcons }) {
  test("a hook that vetoes a hit is obeyed", async (t) => {
    const { pc, ann, world, status } = await sit(t);
    ann.globals.Hooks.on("preUpdateActor", () => false);
    await hit(pc(ann), 65);
    await world.settle();
    assert.deepEqual([status().stamina, cards(world), icons(pc())], [40, [], []]);
  });

  test("a hook that holds the hit points at 1 wins, and the icons and the log agree", async (t) => {
    const { pc, gm, world, status } = await sit(t);
    const { Hooks, foundry } = gm.globals;
    Hooks.once("preUpdateActor", (_actor, changes) => {
      foundry.utils.setProperty(changes, `system.${bar}.value`, 1);
    });
    await hit(pc(), 75);
    await world.settle();
    assertHas(status(), { stamina: 0, hp: 1 });
    assert.deepEqual([shown(pc()).value, rulesIcons(pc())], [1, ["our spent"]]);
    await gm.api.undo(pc());
    assert.equal(shown(pc()).value, 60);
  });

  test("a later listener sees the number that the rules gave, and never a false 0", async (t) => {
    const { pc, gm, world } = await sit(t);
    const seen = [];
    gm.globals.Hooks.on("updateActor", (actor) => seen.push(shown(actor).value));
    await hit(pc(), 45);
    await world.settle();
    assert.deepEqual(seen, [15]);
  });
}
