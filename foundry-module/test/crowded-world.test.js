// A change of rules in a world with very many unlinked tokens.

import { test } from "node:test";
import assert from "./assert.js";
import { monster } from "./systems/dnd5e/actors.js";
import { shownHp, storedHp, withHero } from "./systems/dnd5e/table.js";
import { ID, setRules } from "./table.js";

const TOKENS = 600;

async function crowded(t, options) {
  const keys = Array.from({ length: TOKENS }, (_, index) => `t${index}`);
  const table = await withHero(t, {
    users: ["gm"],
    settings: { monsters: "stamina" },
    actors: { ogre: [monster({ max: 60 })] },
    tokens: Object.fromEntries(keys.map((key) => [key, ["ogre"]])),
    ...options,
  });
  return { ...table, ogres: keys.map((key) => table[key]()) };
}

/** Counts the actors that a page prepares without a pause in which it could answer. */
function watchRuns({ globals }) {
  const runs = [];
  const { prototype } = globals.CONFIG.Actor.documentClass;
  const { reset } = prototype;
  let running = false;
  prototype.reset = function () {
    if (!running) {
      runs.push([]);
      globals.setTimeout(() => {
        running = false;
      });
    }
    running = true;
    runs.at(-1).push(this);
    return reset.call(this);
  };
  return runs;
}

test("a change of rules reaches every token a few at a time, heroes first, and shows its progress", async (t) => {
  const { gm, pc, ogres } = await crowded(t, { users: ["gm", "ann"], online: ["gm"] });
  const runs = watchRuns(gm);
  await setRules(gm, "ruleset", "marks");
  assert.ok(Math.max(...runs.map(({ length }) => length)) <= 100);
  assert.equal(runs[0][0], pc());
  assert.deepEqual(new Set(ogres.map((ogre) => shownHp(ogre).max)), new Set([60]));
  const [{ progress }, ...more] = gm.notifications;
  assert.deepEqual([progress.at(-1), more], [1, []]);
  assert.ok(progress.length > 5);
});

test("a second change while the first is under way leaves everybody under the second", async (t) => {
  const { world, gm, ogres } = await crowded(t);
  const wounded = ogres.filter((_, index) => index % 20 === 0);
  for (const ogre of wounded) await ogre.applyDamage(40);
  await gm.game.settings.set(ID, "ruleset", "pool");
  await gm.game.settings.set(ID, "ruleset", "off");
  await world.settle();
  assert.deepEqual(new Set(wounded.map((ogre) => storedHp(ogre).value)), new Set([30]));
  assert.deepEqual(new Set(ogres.map((ogre) => shownHp(ogre).max)), new Set([60]));
  assert.ok(gm.notifications.every(({ progress }) => progress.at(-1) === 1));
});

test("a small world changes at once, with no progress to show", async (t) => {
  const { gm, pc } = await withHero(t);
  await gm.game.settings.set(ID, "ruleset", "marks");
  assert.deepEqual([shownHp(pc()).max, gm.notifications], [40, []]);
});
