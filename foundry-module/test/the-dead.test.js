// Only a game master raises the dead, even while the rules cannot read the actor.

import { test } from "node:test";
import assert from "./assert.js";
import { fixture as dnd4e } from "./systems/dnd4e/fixture.js";
import { fixture as dnd5e } from "./systems/dnd5e/fixture.js";
import { oseFixture } from "./systems/mapped/fixture.js";
import { fixture as pf1 } from "./systems/pf1/fixture.js";
import { seatHero } from "./systems/seat.js";
import { setRules } from "./table.js";

const SCORE = "system.abilities.con.value";

for (const [fixture, score, none = 0] of [
  [dnd5e, SCORE],
  [dnd4e, SCORE],
  // pf1 counts a score of 0 as 1, and leaves that of the undead blank.
  [pf1, SCORE, null],
  [oseFixture, "system.scores.con.value"],
]) {
  const hp = `system.${fixture.bar}.value`;

  /** Writes hit points and clears the status while the actor has no Constitution. */
  async function writeUnseen({ world, pc }, client) {
    for (const step of [
      () => pc(client).update({ [score]: none }),
      () => pc(client).update({ [hp]: 20 }),
      () => pc(client).toggleStatusEffect("dead", { active: false }),
      () => pc(client).update({ [score]: 10 }),
    ]) {
      await step();
      await world.settle();
    }
  }

  test(`${fixture.name}: a player cannot raise the dead by way of no Constitution`, async (t) => {
    const table = await seatHero(t, fixture, { start: { dead: true } });
    const { world, ann, pc, status } = table;
    await writeUnseen(table, ann);
    assert.deepEqual([status().condition, pc().statuses.has("dead")], ["dead", true]);
    assert.match(ann.notifications.at(-1).message, /game master/);
    const later = await world.connect("ann");
    assert.equal(later.api.status(pc(later)).condition, "dead");
  });

  test(`${fixture.name}: a game master can, and a player can heal the living so`, async (t) => {
    const dead = await seatHero(t, fixture, { start: { dead: true } });
    await writeUnseen(dead, dead.gm);
    const living = await seatHero(t, fixture, { start: { stamina: 0, hp: 0 } });
    await writeUnseen(living, living.ann);
    assert.deepEqual([dead.status().down, living.status().down], [false, false]);
  });
}

test("with the rules off, the dead are the system's affair", async (t) => {
  const { gm, ann, pc } = await seatHero(t, dnd5e, { start: { dead: true } });
  await setRules(gm, "ruleset", "off");
  await pc(ann).update({ [SCORE]: 0 });
  await pc(ann).update({ "system.attributes.hp.value": 20 });
  assert.equal(pc(ann)._source.system.attributes.hp.value, 20);
});
