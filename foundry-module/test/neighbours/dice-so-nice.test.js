// Dice So Nice throws the dice of each new message, and those that an update adds. It can be set to
// throw a whisper's for everybody.

import { test } from "node:test";
import assert from "../assert.js";
import { hero, monster } from "../systems/dnd5e/actors.js";
import { dnd5e } from "../systems/dnd5e/index.js";
import { noDialog, withHero } from "../systems/dnd5e/table.js";
import { VALUE } from "./shared.js";

/** The number of sides of each die that a page has thrown. */
function watchDice({ globals }) {
  const [thrown, counts] = [[], new Map()];
  for (const hook of ["createChatMessage", "updateChatMessage"]) {
    globals.Hooks.on(hook, ({ id, rolls }) => {
      const dice = rolls.slice(counts.get(id)).flatMap((roll) => roll.dice);
      thrown.push(...dice.flatMap(({ results, faces }) => results.map(() => faces)));
      counts.set(id, rolls.length);
    });
  }
  return thrown;
}

const save = { type: "collapseSave" };

test("a hero's dice are thrown once, and not again by an undo", async (t) => {
  const { world, pc, ann, gm } = await withHero(t, { start: { stamina: 0 } });
  const thrown = watchDice(gm);
  await ann.api.apply(pc(ann), save);
  await world.settle();
  await ann.api.undo(pc(ann));
  await world.settle();
  assert.deepEqual(thrown, [20]);
});

test("a stamina die is thrown with its roll, and not again with its cost", async (t) => {
  const { world, pc, gm, status } = await withHero(t, { users: ["gm"] });
  const thrown = watchDice(gm);
  await pc().rollSkill({ skill: "ath", spendStamina: true }, noDialog());
  await world.settle();
  assert.deepEqual([thrown, status().stamina < 40], [[20, 6], true]);
});

test("a monster's dice are never thrown, even on a card that it shares with a hero", async (t) => {
  const options = { actors: { rat: [monster()] }, settings: { monsters: "stamina" } };
  const { world, pc, rat, gm, ann } = await withHero(t, { ...options, start: { stamina: 0 } });
  await gm.api.apply(rat(), { type: "set", stamina: 0 });
  const thrown = watchDice(ann);
  world.faces.push(20, 20, 20);
  await gm.api.apply(rat(), save);
  await world.settle();
  await Promise.all([rat(), pc()].map((actor) => gm.api.apply(actor, save)));
  await world.settle();
  assert.deepEqual(thrown, [20]);
});

test("the dice of a row that comes after its group's card are thrown too", async (t) => {
  // Only the party view and adapters can name a group.
  let kit;
  const adapter = (toolkit) => {
    kit = toolkit;
    return {
      paths: { hp: VALUE },
      read: () => ({ sheet: { hitPoints: 40, constitution: 10 }, hp: 40 }),
    };
  };
  function install(client) {
    const { Hooks } = client.globals;
    Hooks.on("staminaEngine.registerAdapters", (api) => api.registerAdapter("dnd5e", adapter));
  }
  const actors = { other: [hero({ name: "Other" }), "ann"] };
  const { world, pc, other, gm } = await withHero(t, {
    system: { ...dnd5e, install },
    actors,
    users: ["gm", "ann"],
    online: ["gm"],
  });
  const thrown = watchDice(gm);
  for (const actor of [pc(), other()]) await gm.api.apply(actor, { type: "set", stamina: 0 });
  for (const actor of [pc(), other()]) {
    await kit.perform(actor, { steps: [{ action: save }], group: "party" });
    await world.clock.wait(1000);
  }
  assert.deepEqual(thrown, [20, 20]);
});
