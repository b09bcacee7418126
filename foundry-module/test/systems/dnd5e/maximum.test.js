// What moves the system's maximum, or reads it.

import { test } from "node:test";
import assert from "../../assert.js";
import { actorWrites, assertHas, cards, textOf } from "../../table.js";
import { addEffect, effect, idOf, removeEffect } from "../shared.js";
import { doing, HP, heals, monster, spell } from "./actors.js";
import { applyHealing, longRest, rollCard, storedHp, summon, withHero } from "./table.js";

const drain = (actor, hit, value) =>
  actor.applyDamage([{ value: hit }, { type: "maximum", value }]);
const aided = effect("Aid", { [`${HP}.tempmax`]: 5 }, { transfer: false });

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
  await longRest(pc());
  await gm.api.undo(pc(), hit.id);
  assertHas(status(), { stamina: 40, maxStamina: 40, hp: 20 });
});

test("an effect raises the stamina of an actor that has no record yet", async (t) => {
  const { world, pc, ann, status } = await withHero(t);
  await addEffect(pc(ann), aided);
  await world.settle();
  assertHas(status(), { stamina: 45, maxStamina: 45 });
  await removeEffect(pc(ann), aided);
  await world.settle();
  assertHas(status(), { stamina: 40, maxStamina: 40 });
});

test("Aid's healing and its effect count once, in either order", async (t) => {
  const aid = {
    ...spell("Aid", 2, heals("5", { effects: [{ _id: aided._id }] })),
    effects: [aided],
  };
  for (const ruleset of ["buffer", "marks"]) {
    const { world, pc, status } = await withHero(t, { ruleset, data: { hp: 20, items: [aid] } });
    const heal = async () => applyHealing(pc(), await rollCard(pc(), "Aid"));
    const pool = () => status()[ruleset === "buffer" ? "stamina" : "hp"];
    await heal();
    await addEffect(pc(), aided);
    await world.settle();
    assert.equal(pool(), 25);
    if (ruleset !== "buffer") continue;
    await heal();
    assertHas(status(), { stamina: 25, maxStamina: 45 });
  }
});

test("a summon is made from the system's hit points, its own and its caster's", async (t) => {
  const options = { settings: { monsters: "stamina" }, actors: { hand: [monster({ max: 7 })] } };
  const { pc, hand, status } = await withHero(t, options);
  const profiles = [{ _id: idOf("profile"), uuid: hand().uuid }];
  const summons = doing("summon", { profiles, bonuses: { hp: "@attributes.hp.max" } });
  await pc().createEmbeddedDocuments("Item", [spell("Arcane Hand", 5, summons)]);
  const summoned = await summon(pc(), "Arcane Hand");
  assertHas(storedHp(summoned), { value: 47, max: 47 });
  assertHas(status(summoned), { stamina: 47, maxStamina: 47 });
  assert.equal(pc().system.attributes.hp.max, 20);
});
