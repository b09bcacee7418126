// A change of house rules converts, as a change of ruleset does, and every page agrees on the result.

import { test } from "node:test";
import assert from "./assert.js";
import { HP } from "./systems/dnd5e/actors.js";
import { shownHp, storedHp, withHero } from "./systems/dnd5e/table.js";
import { assertHas, setRules } from "./table.js";
import { presetRules, toggled } from "./twins.js";

const SPLIT = presetRules("fifthEdition");
const gauge = (actor) => `${shownHp(actor).value}/${shownHp(actor).effectiveMax}`;
const data = { max: 44, con: 14 };

test("other house rules neither drop nor raise a hero", async (t) => {
  for (const [options, houseRules, expected] of [
    [{ start: { stamina: 0, hp: 13 } }, SPLIT, { total: 8, down: false }],
    [
      { settings: { houseRules: SPLIT }, start: { stamina: 0, hp: 0 } },
      {},
      { total: 0, down: true },
    ],
    [
      { ruleset: "pool", start: { stamina: 20 } },
      { staminaPercent: 50 },
      { stamina: 10, maxStamina: 22, down: false },
    ],
  ]) {
    const { gm, status } = await withHero(t, { data, ...options });
    await setRules(gm, "houseRules", houseRules);
    assertHas(status(), expected);
  }
});

test("a wounded hero to whom nothing has happened is the same on a page that loads later", async (t) => {
  const { world, gm, pc } = await withHero(t, { data: { ...data, hp: 21 } });
  await setRules(gm, "houseRules", SPLIT);
  const later = await world.connect("ann");
  assert.deepEqual([gauge(pc()), gauge(pc(later))], ["21/44", "21/44"]);
  assert.deepEqual(later.api.status(pc(later)), gm.api.status(pc()));
});

test("with the split, switching off, on and off again changes no number", async (t) => {
  const { gm, pc } = await withHero(t, { data });
  await pc().applyDamage(58);
  await setRules(gm, "houseRules", SPLIT);
  for (const ruleset of ["off", "buffer", "pool", "off"]) {
    await setRules(gm, "ruleset", ruleset);
    assert.deepEqual([gauge(pc()), storedHp(pc()).value], ["9/44", 9]);
  }
});

test("a maximum that moves after a change of rules moves under the new ones", async (t) => {
  const { world, gm, pc } = await withHero(t, { data });
  await pc().applyDamage(36);
  await setRules(gm, "houseRules", SPLIT);
  await toggled("Aid", { [`${HP}.tempmax`]: 20 })(pc());
  await world.settle();
  assert.equal(gauge(pc()), "22/64");
});

test("undo survives a change that moves no maximum, and no other", async (t) => {
  const { gm, pc, status } = await withHero(t, { data, settings: { houseRules: SPLIT } });
  for (const amount of [30, 10]) await pc().applyDamage(amount);
  const before = status();
  await setRules(gm, "houseRules", { ...SPLIT, restPercent: 50 });
  assert.deepEqual(status(), before);
  await gm.api.apply(pc(), { type: "rest", hours: 1 });
  for (let count = 0; count < 2; count++) await gm.api.undo(pc());
  assert.equal(gauge(pc()), "14/44");
  await setRules(gm, "houseRules", {});
  await assert.rejects(gm.api.undo(pc()), { code: "nothing-to-undo" });
});
