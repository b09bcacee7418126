// Plays actors exported from dnd5e, if STAMINA_ACTORS names a folder of them and STAMINA_DND5E the
// real system. The imitation cannot prepare them.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import assert from "../../assert.js";
import { actorWrites, seat } from "../../table.js";
import { assertPassed, check, named, presetRules } from "../check.js";
import { realFolder } from "./index.js";
import { storedHp } from "./table.js";

const folder = process.env.STAMINA_ACTORS;
if (!folder || !realFolder) throw new Error("Set both STAMINA_ACTORS and STAMINA_DND5E");

const read = (file) => JSON.parse(readFileSync(join(folder, file), "utf8"));

for (const file of readdirSync(folder, { recursive: true }).filter((name) =>
  /\.json$/.test(name),
)) {
  for (const ruleset of ["buffer", "pool", "marks"]) {
    test(`${file} under ${ruleset}`, async (t) => {
      const data = read(file);
      const options = { ruleset, settings: { monsters: "stamina" }, actors: { it: [data] } };
      const { world, gm, it } = await seat(t, { ...options, online: ["gm"] });
      const plain = await world.connect("ann", { enabled: false });
      const { attributes, abilities } = it(plain).system;
      const [before, { max }] = [gm.api.status(it()), storedHp(it())];
      await it().applyDamage(attributes.hp.value + 3);
      assert.equal(actorWrites(world).length, 1);
      assert.equal(storedHp(it()).max, max);
      if (data.type === "vehicle") {
        assert.deepEqual([before, storedHp(it()).value], [null, 0]);
        return;
      }
      const expected = ruleset === "buffer" ? 2 * abilities.con.value - 3 : 0;
      assert.equal(gm.api.status(it()).hp, expected);
      await gm.api.undo(it());
      assert.deepEqual(gm.api.status(it()), before);
      await gm.api.apply(it(), { type: "exert", handledWell: false });
      assert.notDeepEqual(gm.api.status(it()), before);
    });

    if (read(file).type === "vehicle") continue;
    test(`the check of a world passes on ${file} under ${ruleset}`, async (t) => {
      const options = {
        ruleset,
        actors: { it: [read(file), "ann"] },
        online: ["gm"],
        latency: 130,
      };
      const table = await seat(t, options);
      const result = await check(table);
      assertPassed(result, ["sheet"]);
      const { lines, report } = await check(table, { houseRules: presetRules("fifthEdition") });
      assert.deepEqual(named(lines, "failed"), [], report);
      assert.doesNotMatch(report, /Not in these rules/);
      t.diagnostic(`${result.ms} ms`);
    });
  }
}
