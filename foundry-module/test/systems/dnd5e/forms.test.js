import { test } from "node:test";
import assert from "../../assert.js";
import { assertHas, ID, icons } from "../../table.js";
import { group, monster } from "./actors.js";
import { storedHp, transform, withHero } from "./table.js";

const actors = { bear: [monster({ name: "Bear", max: 34, con: 16 })] };
const tokens = { unlinked: ["pc"] };

for (const who of ["pc", "unlinked"]) {
  /** A wounded hero in a bear's shape, and a function that ends it and gives the original. */
  async function transformed(t, options, keep) {
    const table = await withHero(t, { actors, tokens, ...options });
    await table.gm.api.apply(table[who](), { type: "set", stamina: 25, hp: 12 });
    const form = await transform(table.gm, table[who](), table.bear(), keep);
    await table.world.settle();
    const revert = async () => {
      const result = await form.revertOriginalForm();
      await table.world.settle();
      return who === "pc" ? result : result.actor;
    };
    return { ...table, form, revert };
  }

  test(`${who}: a form is a new character, and the original returns as it was`, async (t) => {
    const { form, revert, status } = await transformed(t);
    assertHas(status(form), { stamina: 34, maxStamina: 34, hp: 32, maxHp: 32 });
    await form.applyDamage(40);
    assertHas(status(await revert()), { stamina: 25, maxStamina: 40, hp: 12 });
  });

  test(`${who}: the hit that drops a form ends with it, as it does without the rules`, async (t) => {
    for (const ruleset of ["buffer", "pool"]) {
      const { world, form, revert, status } = await transformed(t, { ruleset });
      await form.applyDamage(34 + 32 + 5);
      await world.settle();
      assertHas(status(await revert()), { stamina: 25, hp: 12 });
    }
  });

  test(`${who}: a form that keeps its hit points is the same character`, async (t) => {
    const { form, revert, status } = await transformed(t, {}, ["hp"]);
    assertHas(status(form), { stamina: 25, maxStamina: 40, hp: 24, maxHp: 32 });
    await form.applyDamage(27);
    const original = await revert();
    assertHas(status(original), { stamina: 0, hp: 10, maxHp: 20 });
    assert.equal(storedHp(original).value, 10);
  });

  test(`${who}: going back to a weaker body drops nobody`, async (t) => {
    const { form, revert, status } = await transformed(t, {}, ["hp"]);
    await form.applyDamage(45);
    assertHas(status(await revert()), { hp: 1, maxHp: 20 });
  });

  test(`${who}: nor does taking a weaker shape`, async (t) => {
    const cat = { cat: [monster({ name: "Cat", con: 4 })] };
    const table = await withHero(t, { actors: cat, tokens });
    await table[who]().applyDamage(55);
    const form = await transform(table.gm, table[who](), table.cat(), ["hp"]);
    await table.world.settle();
    assertHas(table.status(form), { hp: 1, maxHp: 8 });
    assert.ok(!form.statuses.has("unconscious"));
  });

  test(`${who}: a disguise hides no wounds, and the original returns as the system left it`, async (t) => {
    for (const ruleset of ["buffer", "pool"]) {
      const { form, revert, status } = await transformed(t, { ruleset }, ["self"]);
      assertHas(status(form), { stamina: 25, hp: 12 });
      await form.applyDamage(5);
      assertHas(status(await revert()), { stamina: 25, hp: 12 });
    }
  });

  test(`${who}: one who dies in such a form comes back with the dead status`, async (t) => {
    const { form, revert, status } = await transformed(t, {}, ["hp"]);
    await form.applyDamage(200);
    const original = await revert();
    const statuses = icons(original).filter((id) => id !== "bloodied");
    assert.deepEqual([status(original).condition, statuses], ["dead", ["dead"]]);
  });
}

test("a disguise on top of another form is that form still, with its wounds", async (t) => {
  const { world, gm, pc, bear, status } = await withHero(t, { actors });
  await pc().applyDamage(3);
  const form = await transform(gm, pc(), bear());
  await gm.api.apply(form, { type: "set", stamina: 30, hp: 9 });
  const disguised = await transform(gm, form, pc(), ["self"]);
  await world.settle();
  assertHas(status(disguised), { stamina: 30, hp: 9, maxHp: 32 });
});

test("a character travels once, in its present shape, and a shape that was left stays behind", async (t) => {
  const options = { actors, ruleset: "pool", grid: { units: "mi" } };
  const { world, gm, ann, pc, bear, status } = await withHero(t, options);
  const company = await gm.globals.CONFIG.Actor.documentClass.create(group("The company", pc()));
  const party = () => gm.api.party().map(({ uuid }) => uuid);
  const form = await transform(gm, await transform(gm, pc(), pc(), ["self"]), bear(), ["hp"]);
  assert.deepEqual(party(), [form.uuid]);

  await world.walk({ type: `${ID}.hardGround`, system: {} }, company.uuid, [0, 5]);
  await ann.actor(form.uuid).revertOriginalForm();
  await world.settle();
  assert.ok(gm.game.actors.has(form.id));
  assert.deepEqual([party(), status().stamina], [[pc().uuid], 35]);
});
