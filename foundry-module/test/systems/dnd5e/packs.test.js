// `api.fighter` on the monsters and heroes in a real dnd5e's own packs.

import { test } from "node:test";
import { simulate } from "stamina-engine";
import assert from "../../assert.js";
import { needsCheckout, packedActor, packedPaths } from "../../browser/real-dnd5e.js";
import { seeded } from "../../host/utils.js";
import { seat } from "../../table.js";
import { presetRules } from "../check.js";

const DUMMY = { hitPoints: 50, armorClass: 14, attacks: [{ bonus: 5, damage: "2d6" }] };

/** Seats every actor of some packs, and reads each one rested. */
async function readPacks(t, packs, rulesVersion) {
  const paths = packs.flatMap(packedPaths);
  const actors = Object.fromEntries(paths.map((path) => [path, [packedActor(path)]]));
  const settings = { houseRules: presetRules("fifthEdition"), "dnd5e.rulesVersion": rulesVersion };
  const table = await seat(t, { online: ["gm"], actors, settings });
  // The stand-in has no compendium of spell lists, and no effects on a token's light. On it,
  // dnd5e 6 also fails to prepare two effects of its own items.
  const { errors } = table.world;
  errors.splice(
    0,
    errors.length,
    ...errors.filter(({ stack }) => !/as spell list|'light' in null|isOnActivity/.test(stack)),
  );
  const read = paths.flatMap((path) => {
    const actor = table[path]();
    const fighter = structuredClone(table.gm.api.fighter(actor, { rested: true }));
    return fighter ? { path, fighter, xp: actor.system.details.xp?.value } : [];
  });
  return { read, all: paths.length, budgets: table.gm.globals.CONFIG.DND5E.ENCOUNTER_DIFFICULTY };
}

function play(party, foes, runs) {
  const request = { party, encounters: [{ foes }], spentLoses: "move", risk: 5, runs, seed: 1 };
  return simulate(request).encounters[0];
}

function assertAllFight({ read, all }) {
  assert.ok(read.length > 0.9 * all, `${read.length} of ${all}`);
  for (const { path, fighter } of read) assert.ok(play([fighter], [DUMMY], 2).meanRounds > 0, path);
}

const PARTIES = {
  1: ["randal", "akra", "riswynn", "zanna"],
  5: ["krusk", "aoth", "quillathe", "morthos"],
  11: ["merric", "beiro", "perrin", "sefris"],
};
const ENCOUNTERS = 30;

/** A random encounter of up to 8 monsters of one kind, which spends 85% to all of a budget. */
function encounterFor(budget, monsters, random) {
  const fitting = monsters.flatMap(({ fighter: { cures: _cures, ...fighter }, xp }) => {
    const count = Math.floor(budget / xp);
    return count <= 8 && count * xp >= 0.85 * budget ? { ...fighter, count } : [];
  });
  return [fitting[Math.floor(random() * fitting.length)]];
}

test("every actor of the 2014 rules can be played", needsCheckout, async (t) => {
  assertAllFight(await readPacks(t, ["heroes", "monsters"], "legacy"));
});

test(
  "the actors of the 2024 rules can be played, and rank as they should",
  needsCheckout,
  async (t) => {
    const packs = await readPacks(t, ["actors24"], "modern");
    assertAllFight(packs);
    const { read, budgets } = packs;
    const named = (end) => read.find(({ path }) => path.endsWith(end)).fighter;
    const { armorClass, attacks } = named("level-11/randal");
    assert.deepEqual([armorClass, attacks], [19, Array(3).fill({ bonus: 9, damage: "2d6+5" })]);

    const monsters = read.filter(({ path, xp }) => xp > 0 && !path.includes("premades"));
    const random = seeded(7);
    for (const [level, names] of Object.entries(PARTIES)) {
      const party = names.map((name) => named(`level-${level}/${name}`));
      const [low, moderate, high] = budgets[level].map((each) => {
        const ends = Array.from({ length: ENCOUNTERS }, () =>
          play(party, encounterFor(each * party.length, monsters, random), 400),
        );
        const mean = (of) => ends.reduce((sum, end) => sum + of(end), 0) / ENCOUNTERS;
        const down = mean((end) => end.party.reduce((sum, { down }) => sum + down, 0));
        return { wins: mean(({ wins }) => wins), down };
      });
      t.diagnostic(`level ${level}: ${JSON.stringify({ low, moderate, high })}`);
      assert.ok(low.wins >= moderate.wins && moderate.wins > high.wins, `wins at level ${level}`);
      assert.ok(low.down < moderate.down && moderate.down < high.down, `down at level ${level}`);
    }
  },
);
