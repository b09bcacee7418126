// What goes over the wire, and what an actor stores.

import { test } from "node:test";
import { catalog } from "stamina-engine";
import assert from "./assert.js";
import { monster } from "./systems/dnd5e/actors.js";
import { withHero } from "./systems/dnd5e/table.js";
import { actorWrites, cards, ID, seat } from "./table.js";

/** Every house rule away from its default. */
const houseRules = Object.fromEntries(
  catalog().houseRules.map(({ name, default: usual, max }) => [
    name,
    usual === !!usual ? !usual : usual + (usual < max ? 1 : -1),
  ]),
);

for (const ruleset of ["buffer", "pool"]) {
  test(`under ${ruleset} a hit is one write of at most 1 kB, however long the campaign`, async (t) => {
    const options = { ruleset, users: ["gm"], data: { max: 900 }, settings: { houseRules } };
    const { world, pc, gm } = await withHero(t, { ...options, start: { hp: 5, tempHp: 1 } });
    await gm.api.apply(pc(), { type: "heal", amount: 900, dice: 20 });
    const sizes = [];
    for (let turn = 1; turn <= 150; turn++) {
      world.writes.length = 0;
      await pc().applyDamage(2);
      const [write, ...more] = actorWrites(world);
      assert.deepEqual(more, []);
      assert.ok(write.bytes <= 1000, `${write.bytes} bytes on turn ${turn}`);
      if (turn % 7 === 0) await gm.api.undo(pc());
      sizes.push(JSON.stringify(pc().flags).length);
    }
    assert.ok(Math.max(...sizes) < 8000, `${Math.max(...sizes)} bytes of flags`);
  });
}

async function fireball(t, count) {
  const tokens = Object.fromEntries(Array.from({ length: count }, (_, i) => [`t${i}`, ["ogre"]]));
  const table = await seat(t, {
    users: ["gm"],
    latency: 130,
    settings: { monsters: "stamina" },
    actors: { ogre: [monster({ max: 59 })] },
    tokens,
  });
  const origin = await table.gm.globals.ChatMessage.create({ content: "Fireball" });
  for (const key of Object.keys(tokens)) await table[key]().applyDamage(28, { origin });
  await table.world.settle();
  const { writes } = table.world;
  const [card, ...others] = cards(table.world);
  assert.deepEqual([Object.keys(card.flags[ID].entries).length, others], [count, []]);
  assert.equal(actorWrites(table.world).length, count);
  return { writes: writes.length, bytes: writes.reduce((sum, { bytes }) => sum + bytes, 0) };
}

test("on a slow link a fireball is one card, and its traffic is in proportion to its targets", async (t) => {
  const [few, many] = [await fireball(t, 20), await fireball(t, 200)];
  for (const measure of ["writes", "bytes"]) {
    assert.ok(
      many[measure] <= 10.5 * few[measure],
      `${measure}: ${few[measure]}, ${many[measure]}`,
    );
  }
});
