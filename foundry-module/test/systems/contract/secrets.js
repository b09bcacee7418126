// What the players must not learn.

import { test } from "node:test";
import assert from "../../assert.js";
import { textOf } from "../../table.js";

export function secrets({ sit, hit, hero, monster }) {
  for (const rest of [{ type: "rest", hours: 1 }, { type: "sleep" }]) {
    test(`the party's ${rest.type} names nobody whom no player owns`, async (t) => {
      const { world, gm, pc, ogre, spy, status } = await sit(t, {
        settings: { monsters: "stamina" },
        actors: { base: [monster({ name: "Ogre", max: 59 })], spy: [hero({ name: "Spy" })] },
        tokens: { ogre: ["base", { hidden: true }] },
      });
      const actors = [pc(), ogre(), spy()];
      for (const actor of actors) await hit(actor, 20);
      await world.forget();
      await gm.api.rest(actors, rest);
      await world.settle();
      assert.ok(status(ogre()).stamina > 39 && status(spy()).stamina > 20);
      assert.match(world.messages.map(textOf).join(), /Brannoc/);
      const told = new RegExp(`Ogre|Spy|${ogre().id}|${spy().id}`);
      assert.doesNotMatch(JSON.stringify(world.messages), told);
    });
  }
}
