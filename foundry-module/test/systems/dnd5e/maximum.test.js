// What moves the system's maximum, or reads it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { actorWrites, assertHas, cards, textOf } from "../../table.js";
import { HP } from "./actor.js";
import { item, monster } from "./actors.js";
import { applyHealing, storedHp, withHero } from "./table.js";

const drain = (actor, hit, value) =>
  actor.applyDamage([{ value: hit }, { type: "maximum", value }]);
const raise = { key: `${HP}.tempmax`, value: 5 };
const aided = { _id: "aid", adds: [raise] };

for (const ruleset of ["buffer", "pool"]) {
  test(`under ${ruleset} a life drain leaves what the system would, and undo gives both back`, async (t) => {
    const { world, pc, gm, status } = await withHero(t, { ruleset });
    const left = () => {
      const { hp, maxHp, stamina, maxStamina } = status();
      return ruleset === "buffer" ? [stamina, maxStamina] : [hp, maxHp];
    };
    await drain(pc(), 10, 10);
    await world.settle();
    assert.deepEqual([left(), actorWrites(world).length], [[30, 30], 1]);
    assert.match(textOf(cards(world)[0]), /Hit for 10\..*The maximum falls by 10\./);
    await pc().applyDamage(12);
    await drain(pc(), 0, 5);
    assert.deepEqual(left(), [18, 25]);
    await Promise.all([drain(pc(), 3, 3), drain(pc(), 2, 2)]);
    assert.deepEqual(left(), [13, 20]);
    for (let count = 0; count < 5; count++) await gm.api.undo(pc());
    await world.settle();
    assert.deepEqual([left(), storedHp(pc()).tempmax], [[40, 40], 0]);
  });
}

test("a first hit that drains is not forgotten, and a drain that has passed is not given back", async (t) => {
  const { world, pc, gm, status } = await withHero(t);
  await drain(pc(), 50, 10);
  await world.settle();
  assertHas(status(), { stamina: 0, maxStamina: 30, hp: 10 });
  const [hit] = pc().flags["stamina-engine"].ledgers[0].log;
  await pc().longRest();
  await gm.api.undo(pc(), hit.id);
  assertHas(status(), { stamina: 40, maxStamina: 40, hp: 20 });
});

test("an effect raises the stamina of an actor that has no record yet", async (t) => {
  const { world, pc, ann, status } = await withHero(t);
  await pc(ann).createEffect(aided);
  await world.settle();
  assertHas(status(), { stamina: 45, maxStamina: 45 });
  await pc(ann).deleteEffect(aided);
  await world.settle();
  assertHas(status(), { stamina: 40, maxStamina: 40 });
});

test("Aid's healing and its effect count once, in either order", async (t) => {
  const aid = item("Aid", "spell", {
    activity: "heal",
    formula: "5",
    effects: [{ changes: [raise] }],
  });
  for (const ruleset of ["buffer", "marks"]) {
    const { world, pc, status } = await withHero(t, { ruleset, data: { hp: 20, items: [aid] } });
    const heal = async () => applyHealing(pc(), await pc().activity("Aid").rollDamage());
    const pool = () => status()[ruleset === "buffer" ? "stamina" : "hp"];
    await heal();
    await pc().createEffect(aided);
    await world.settle();
    assert.equal(pool(), 25);
    if (ruleset !== "buffer") continue;
    await heal();
    assertHas(status(), { stamina: 25, maxStamina: 45 });
  }
});

test("a summon is made from the system's hit points, its own and its caster's", async (t) => {
  const options = { settings: { monsters: "stamina" }, actors: { hand: [monster({ max: 7 })] } };
  const data = { items: [item("Arcane Hand", "spell", { activity: "summon" })] };
  const { pc, hand, status } = await withHero(t, { ...options, data });
  const summon = await pc().activity("Arcane Hand").placeSummons(hand(), "@attributes.hp.max");
  assertHas(storedHp(summon), { value: 47, max: 47 });
  assertHas(status(summon), { stamina: 47, maxStamina: 47 });
  assert.equal(pc().system.attributes.hp.max, 20);
});
