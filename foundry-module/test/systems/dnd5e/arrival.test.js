// One hero, in a new world and through the playground's own import of its exported data.

import { test } from "node:test";
import { status } from "stamina-engine";
import { register } from "tsx/esm/api";
import assert from "../../assert.js";
import { seat } from "../../table.js";
import { presetRules } from "../check.js";
import { hero } from "./actors.js";

register();
const { actorFrom } = await import("../../../../playground/src/party/actor.ts");
const { emptyParty } = await import("../../../../playground/src/party/model.ts");
const { join } = await import("../../../../playground/src/party/party.ts");

const HEROES = {
  wounded: { hp: 13, con: 14 },
  warded: { hp: 39, temp: 5, caster: true },
  barely: { hp: 1 },
  fallen: { hp: 0 },
};

function atTheTable(exported, ruleset, houseRules) {
  const { name, fields, tempHp, dead } = actorFrom(exported);
  const { hpNow: hp, speedLost, saveBonus, ...sheet } = fields;
  const profile = { name, speedLost, saveBonus, sheet: { ...sheet, ruleset } };
  const { members } = join(emptyParty(ruleset, houseRules), profile, { hp, tempHp, dead });
  return status(members[0].character);
}

for (const preset of ["fifthEdition", "asWritten"]) {
  for (const ruleset of ["buffer", "pool", "marks"]) {
    test(`a hero arrives at the Table as in a new world, under ${ruleset} and ${preset}`, async (t) => {
      const houseRules = presetRules(preset);
      const entries = Object.entries(HEROES).map(([key, data]) => [key, [hero(data), "ann"]]);
      const actors = Object.fromEntries(entries);
      const table = await seat(t, { ruleset, settings: { houseRules }, actors, online: ["gm"] });
      for (const key of Object.keys(HEROES)) {
        const actor = table[key]();
        const imported = atTheTable(actor.toObject(), ruleset, houseRules);
        assert.deepEqual(imported, table.gm.api.status(actor), key);
      }
    });
  }
}
