// Plays actors exported from dnd5e, if STAMINA_ACTORS names a folder of them.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { actorWrites, seat } from "../../table.js";
import { storedHp } from "./table.js";

const folder = process.env.STAMINA_ACTORS;
const files = folder ? readdirSync(folder, { recursive: true }) : [];

/** The stand-in has no advancements or migrations: a hero's stored hit points are its maximum. */
function prepared(file) {
  const data = JSON.parse(readFileSync(join(folder, file), "utf8"));
  const { hp, hd } = data.system.attributes;
  hp.max ??= hp.value;
  for (const { type, system } of data.items) {
    if (type === "class") system.hd ??= { denomination: system.hitDice, spent: 0 };
  }
  const faces = Number(/d(\d+)/.exec(hp.formula)?.[1]);
  if (data.type === "npc") data.system.attributes.hd = { ...hd, denomination: faces };
  return data;
}

describe("exported actors", { skip: !folder && "STAMINA_ACTORS is not set" }, () => {
  for (const file of files.filter((name) => name.endsWith(".json"))) {
    for (const ruleset of ["buffer", "pool", "marks"]) {
      test(`${file} under ${ruleset}`, async (t) => {
        const data = prepared(file);
        const { max } = data.system.attributes.hp;
        const options = { ruleset, settings: { monsters: "stamina" }, actors: { it: [data] } };
        const { world, gm, it } = await seat(t, options);
        const before = gm.api.status(it());
        await it().applyDamage(max + 3);
        assert.equal(actorWrites(world).length, 1);
        assert.equal(storedHp(it()).max, max);
        if (data.type === "vehicle") {
          assert.deepEqual([before, storedHp(it()).value], [null, 0]);
          return;
        }
        const expected = ruleset === "buffer" ? 2 * data.system.abilities.con.value - 3 : 0;
        assert.equal(gm.api.status(it()).hp, expected);
        await gm.api.undo(it());
        assert.deepEqual(gm.api.status(it()), before);
        await gm.api.apply(it(), { type: "exert", handledWell: false });
        assert.notDeepEqual(gm.api.status(it()), before);
      });
    }
  }
});
