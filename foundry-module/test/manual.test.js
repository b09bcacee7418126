// The manual's macros, run as they are printed, and its directions to the module's source.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { examples, root } from "../../tests/support/install.js";
import assert from "./assert.js";
import { fireball, hero } from "./systems/dnd5e/actors.js";
import { activityOf, withHero } from "./systems/dnd5e/table.js";
import { actorWrites } from "./table.js";

function runMacro(client, containing, scope = {}) {
  const macro = examples("docs/foundry-macros.md", "js").find((text) => text.includes(containing));
  assert.ok(macro, `no macro has ${containing}`);
  const run = client.globals.eval(`async ({ ${Object.keys(scope)} }) => {${macro}\n}`);
  return run(scope);
}

test("the API macro exerts an actor and undoes it", async (t) => {
  const { ann, pc, status, world } = await withHero(t);
  await runMacro(ann, "api.undo", { actor: pc(ann) });
  assert.deepEqual([actorWrites(world).length, status().stamina], [2, 40]);
});

test("the hooks macro spares the golem and warns of the spent", async (t) => {
  const actors = { golem: [hero({ name: "Iron Golem" })] };
  const { gm, pc, golem } = await withHero(t, { actors });
  await runMacro(gm, "staminaEngine.preApply");
  assert.equal(await gm.api.apply(golem(), { type: "exert", handledWell: true }), null);
  await pc().applyDamage(40);
  assert.equal(gm.notifications.at(-1).message, "Out of stamina!");
});

test("the dnd5e macro pays for a check and an empowered spell", async (t) => {
  const data = { caster: true, items: [fireball] };
  const { ann, pc, status, world } = await withHero(t, { data });
  world.faces.push(...Array(8).fill(2));
  await runMacro(ann, 'skill: "ath"', {
    actor: pc(ann),
    activity: activityOf(pc(ann), "Fireball"),
  });
  await world.settle();
  assert.equal(status().stamina, 40 - 2 - 6 * 2);
});

test("the party macro marches until the hero falls, and makes a bad camp", async (t) => {
  const { gm, status } = await withHero(t, { ruleset: "pool", start: { stamina: 10, surges: 0 } });
  await runMacro(gm, "api.march");
  assert.equal(status().stamina, 20);
});

test("every file of the module that the architecture names is there", () => {
  const page = readFileSync(join(root, "docs/architecture.md"), "utf8");
  const named = page.match(/(?<=`)[\w/-]+\.ts(?=`)/g);
  assert.deepEqual(
    named.filter((file) => !existsSync(join(root, "foundry-module/src", file))),
    [],
  );
});
