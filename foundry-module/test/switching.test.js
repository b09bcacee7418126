// A change of rules converts by share of health, and what was played without them wins.

import { test } from "node:test";
import assert from "./assert.js";
import { hero, monster } from "./systems/dnd5e/actors.js";
import { longRest, shownHp, storedHp, transform, withHero } from "./systems/dnd5e/table.js";
import { assertHas, ID, icons, setRules } from "./table.js";

const gauge = (actor) => `${shownHp(actor).value}/${shownHp(actor).max}`;

test("switching on converts the untouched by share, and writes none of them", async (t) => {
  const actors = {
    hurt: [hero({ hp: 10 })],
    grazed: [hero({ max: 400, hp: 399 })],
    down: [hero({ hp: 0 })],
  };
  const { world, gm, pc, hurt, grazed, down, status } = await withHero(t, {
    ruleset: "off",
    actors,
  });
  await setRules(gm, "ruleset", "buffer");
  const later = await world.connect("ann");
  for (const client of [gm, later]) {
    const seen = [pc, hurt, grazed, down].map((actor) => gauge(actor(client)));
    assert.deepEqual(seen, ["60/60", "15/60", "419/420", "0/60"]);
  }
  assertHas(status(hurt()), { stamina: 0, hp: 15 });
  assert.ok(world.writes.every(({ type }) => /Setting/.test(type)));
});

test("every switch keeps the share, and switching back gives the character as it was", async (t) => {
  const { world, gm, ann, pc, status } = await withHero(t, { start: { stamina: 25, hp: 5 } });
  const before = status();
  for (const [ruleset, expected] of [
    ["off", "20/40"],
    ["pool", "20/40"],
    ["marks", "20/40"],
    ["buffer", "30/60"],
  ]) {
    await setRules(gm, "ruleset", ruleset);
    assert.deepEqual(
      [gauge(pc(ann)), storedHp(pc()).value],
      [expected, Number.parseInt(expected, 10)],
    );
  }
  assert.deepEqual([status(), ann.floated, world.messages], [before, [], []]);
  await gm.api.undo(pc());
  assertHas(status(), { stamina: 40, hp: 20 });
});

test("the monster option neither heals the wounded nor hurts the rested", async (t) => {
  const ogre = () => [monster({ max: 59, con: 16 })];
  const options = { settings: { monsters: "stamina" }, actors: { hurt: ogre(), rested: ogre() } };
  const { gm, hurt, rested } = await withHero(t, options);
  await hurt().applyDamage(85);
  await rested().applyDamage(1);
  await longRest(rested());
  for (const [monsters, expected] of [
    ["noStamina", ["2/32", "32/32"]],
    ["off", ["4/59", "59/59"]],
    ["stamina", ["6/91", "91/91"]],
  ]) {
    await setRules(gm, "monsters", monsters);
    assert.deepEqual([gauge(hurt()), gauge(rested())], expected);
  }
});

test("the dead stay dead, and the icons follow the rules in force", async (t) => {
  const { gm, pc, status } = await withHero(t, { settings: { "dnd5e.bloodied": "none" } });
  await pc().applyDamage(45);
  for (const [ruleset, expected] of [
    ["off", []],
    ["pool", ["our weary"]],
    ["buffer", ["our spent"]],
  ]) {
    await setRules(gm, "ruleset", ruleset);
    assert.deepEqual(icons(pc()), expected);
  }
  await pc().applyDamage(99);
  await setRules(gm, "ruleset", "marks");
  assert.deepEqual([status().condition, icons(pc())], ["dead", ["dead"]]);
});

for (const away of ["off", "disabled", "buffer"]) {
  test(`old state yields to a rest that was taken with the rules ${away}`, async (t) => {
    const options = {
      ruleset: "pool",
      users: ["gm"],
      start: { stamina: away === "buffer" ? 5 : 0 },
    };
    const { world, pc, gm } = await withHero(t, options);
    if (away !== "disabled") await setRules(gm, "ruleset", away);
    const there = await world.connect("gm", { enabled: away !== "disabled" });
    await longRest(pc(there));
    if (away === "buffer") await there.api.apply(pc(there), { type: "bedRest", days: 1 });
    if (away === "buffer") await pc(there).update({ "system.attributes.hp.value": 60 });
    const back = await world.connect("gm");
    await setRules(back, "ruleset", "pool");
    assertHas(back.api.status(pc(back)), { hp: 40, stamina: 40 });
    await back.api.apply(pc(back), { type: "sleep" });
    assert.deepEqual(
      [storedHp(pc(back)).value, icons(pc(back)).filter((id) => id !== "prone")],
      [40, []],
    );
  });
}

test("with the module gone nobody is worse off, and play there counts as a share", async (t) => {
  const actors = { down: [hero()], spent: [hero()] };
  const { world, pc, down, spent } = await withHero(t, { users: ["gm"], actors });
  await Promise.all([pc().applyDamage(5), down().applyDamage(63), spent().applyDamage(59)]);
  await world.settle();
  const without = await world.connect("gm", { enabled: false });
  assert.deepEqual(
    [pc, down, spent].map((actor) => gauge(actor(without))),
    ["40/40", "0/40", "1/40"],
  );
  await pc(without).applyDamage(10);
  await world.settle();
  const back = await world.connect("gm");
  assert.equal(gauge(pc(back)), "45/60");
  await pc(back).applyDamage(1);
  assertHas(back.api.status(pc(back)), { stamina: 24, hp: 20 });
});

test("one who collapsed wakes when the rules go, and is unconscious again if they return", async (t) => {
  const { world, gm, pc } = await withHero(t, { start: { stamina: 0, hp: 15 } });
  world.faces.push(1);
  await gm.api.apply(pc(), { type: "collapseSave" });
  const seen = [pc().statuses.has("unconscious")];
  for (const ruleset of ["off", "buffer"]) {
    await setRules(gm, "ruleset", ruleset);
    seen.push(pc().statuses.has("unconscious"));
  }
  assert.deepEqual(seen, [true, false, true]);
});

test("the rules can be switched off just as a cure wakes somebody, with no error", async (t) => {
  const { world, pc, gm, status } = await withHero(t, { start: { stamina: 0, hp: -1 } });
  gm.globals.Hooks.once("preDeleteActiveEffect", () => {
    gm.game.settings.set(ID, "ruleset", "off");
  });
  await pc().modifyTokenAttribute("attributes.hp", 5, false, true);
  await world.settle();
  assert.deepEqual([status(), pc().statuses.has("unconscious"), world.errors], [null, false, []]);
});

test("a token that was in another shape when the rules went returns with its share", async (t) => {
  const options = { actors: { bear: [monster({ max: 34 })] }, tokens: { token: ["pc"] } };
  const { world, gm, token, bear } = await withHero(t, options);
  await token().applyDamage(30);
  const form = await transform(gm, token(), bear());
  await setRules(gm, "ruleset", "off");
  const { actor } = await form.revertOriginalForm();
  await world.settle();
  assert.equal(gauge(actor), "20/40");
});

for (const ruleset of ["pool", "marks"]) {
  const start = { surges: 0, ...(ruleset === "pool" ? { stamina: 31 } : { marks: 9 }) };
  const PLAY = {
    "a hit and a rest": (actor) => actor.applyDamage(5).then(() => longRest(actor)),
    "a month": (_actor, { clock }) => clock.wait(30 * 86_400_000),
  };
  for (const [name, play] of Object.entries(PLAY)) {
    test(`under ${ruleset}, one who ends at full after ${name} with the rules off is rested`, async (t) => {
      const { world, gm, pc, status } = await withHero(t, { ruleset, start });
      await setRules(gm, "ruleset", "off");
      await play(pc(), world);
      await setRules(gm, "ruleset", ruleset);
      const { maxSurges: surges, maxStamina: stamina } = status();
      const rested = { hp: 40, surges, stamina, marks: ruleset === "marks" ? 0 : null };
      const later = await world.connect("ann");
      assertHas(status(), rested);
      await later.api.apply(pc(later), { type: "set", tempHp: 1 });
      await world.settle();
      assertHas(status(), rested);
    });
  }
}

test("one who was raised with the module disabled, and has fallen since, is down and not dead", async (t) => {
  const { world, pc } = await withHero(t, { users: ["gm"] });
  await pc()
    .applyDamage(200)
    .then(() => world.settle());
  const without = await world.connect("gm", { enabled: false });
  await pc(without).toggleStatusEffect("dead", { active: false });
  for (const amount of [-10, 10]) await pc(without).applyDamage(amount);
  await world.settle();
  const back = await world.connect("gm");
  await world.settle();
  assertHas(back.api.status(pc(back)), { hp: 0, condition: "unconscious" });
});

test("one whose dead status was taken off with the module running is still dead after a reload", async (t) => {
  const { world, pc } = await withHero(t, { users: ["gm"] });
  await pc()
    .applyDamage(200)
    .then(() => world.settle());
  await world.clock.wait(5000);
  await pc().toggleStatusEffect("dead", { active: false });
  await world.settle();
  const back = await world.connect("gm");
  assert.equal(back.api.status(pc(back)).condition, "dead");
});

test("the dead stay dead through house rules that the core refuses", async (t) => {
  const { world, gm, pc } = await withHero(t, { users: ["gm"] });
  await pc().applyDamage(200);
  await world.clock.wait(5000);
  await setRules(gm, "houseRules", { restPercent: -5 });
  await pc().toggleStatusEffect("dead", { active: false });
  await setRules(gm, "houseRules", {});
  assert.equal(gm.api.status(pc()).condition, "dead");
});

test("an import that drops the flags and keeps the effects leaves none of our statuses", async (t) => {
  const { world, pc } = await withHero(t);
  await pc()
    .applyDamage(60)
    .then(() => world.settle());
  const data = pc().toObject();
  data.system.attributes.hp.value = 40;
  await pc().update({ ...data, flags: {} }, { diff: false, recursive: false, noHook: true });
  await world.settle();
  assert.equal(pc().statuses.has("unconscious"), false);
});
