// What happens by itself on a combatant's turn and on hard ground.

import { test } from "node:test";
import assert from "./assert.js";
import { monster } from "./systems/dnd5e/actors.js";
import { withHero } from "./systems/dnd5e/table.js";
import { assertHas, cards, entryIds, ID, textOf } from "./table.js";

const users = ["gm", "gm2", "ann", "bob"];
const withOgre = {
  users,
  settings: { monsters: "stamina" },
  actors: { ogre: [monster({ con: 16 })] },
};

/** Plays through `[round, turn]` pairs, starting from the first. */
async function play(world, order, ...turns) {
  const uuids = order.map((actor) => actor().uuid);
  for (let i = 1; i < turns.length; i++) await world.turn(uuids, turns[i - 1], turns[i]);
}

test("a spent character's owner is prompted once, with two game masters and a rewind", async (t) => {
  const { world, pc, ogre } = await withHero(t, { ...withOgre, start: { stamina: 0 } });
  await play(world, [ogre, pc], [1, 0], [1, 1], [1, 0], [1, 1], [2, 0], [1, 1]);
  assert.equal(cards(world).length, 1);
  const [prompt] = cards(world);
  assert.deepEqual(prompt.whisper, ["gm", "gm2", "ann"]);
  assert.match(
    textOf(prompt),
    /One action fewer this turn: move or take your action, but not both\. Save against DC 10/,
  );
});

test("a monster's save is rolled with its own bonus, and a rewind does not repeat it", async (t) => {
  // With +10 the first DC cannot be missed, and the second cannot be met.
  const settings = { monsters: "stamina", houseRules: { saveDc: 11, saveDcStep: 20 } };
  const options = { users, settings, actors: { ogre: [monster({ con: 30 })] } };
  const { world, pc, ogre, status } = await withHero(t, options);
  await ogre().applyDamage(7);
  await play(world, [pc, ogre], [1, 0], [1, 1], [1, 0], [1, 1]);
  assertHas(status(ogre()), { condition: "spent", saveDc: 31 });
  assert.match(ogre().flags[ID].logs.actor.entries[`2_${entryIds(ogre())[1]}`], /"bonus":10/);
  await play(world, [pc, ogre], [1, 1], [2, 0], [2, 1]);
  assert.equal(status(ogre()).condition, "unconscious");
});

test("a monster's save at its turn gives its card, and warns nobody", async (t) => {
  const { world, pc, ogre, gm, gm2 } = await withHero(t, withOgre);
  await ogre().applyDamage(7);
  await world.forget();
  await play(world, [pc, ogre], [1, 0], [1, 1]);
  assert.deepEqual([cards(world).length, gm.notifications, gm2.notifications], [1, [], []]);
});

test("in combat, hard ground exerts a token once on entering, and once on each turn there", async (t) => {
  const { world, pc, ogre, status } = await withHero(t, {
    ...withOgre,
    settings: {},
    ruleset: "pool",
  });
  const ground = { type: `${ID}.hardGround`, system: { handledWell: false } };
  await world.startCombat([pc().uuid, ogre().uuid]);
  const turn = (round, skipped = false) => ({ round, skipped });
  for (const actor of [pc, ogre]) await world.walk(ground, actor().uuid, [0, 1]);
  for (const [name, data, left] of [
    ["tokenEnter", { movement: null }, 37],
    ["tokenTurnStart", turn(1), 34],
    ["tokenTurnStart", turn(1), 34],
    ["tokenTurnStart", turn(2, true), 34],
    ["tokenTurnStart", turn(3), 31],
  ]) {
    for (const actor of [pc, ogre]) await world.regionEvent(ground, name, actor().uuid, data);
    assert.equal(status().stamina, left);
  }
  assert.deepEqual(ogre().flags, {});
});

test("a save at DC 0 that a frail hero can fail is asked for as an easy one", async (t) => {
  const settings = { houseRules: { saveDc: 0 } };
  const { world, pc } = await withHero(t, { settings, data: { con: 6 }, start: { stamina: 0 } });
  await play(world, [pc], [1, 0], [2, 0]);
  assert.match(textOf(cards(world).at(-1)), /Make an easy save, or collapse/);
});

test("a save that cannot fail is rolled, and the next one is asked for", async (t) => {
  const settings = { houseRules: { saveDc: 0, saveDcStep: 6 } };
  const { world, pc, status } = await withHero(t, { settings, start: { stamina: 0 } });
  await play(world, [pc], [1, 0], [2, 0], [3, 0]);
  assert.equal(status().saveDc, 6);
  const [rolled, prompt, ...more] = cards(world).map(textOf);
  assert.match(rolled, /Stays conscious.*One action fewer/);
  assert.match(prompt, /Save against DC 6/);
  assert.deepEqual(more, []);
});
