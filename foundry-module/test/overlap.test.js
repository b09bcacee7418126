// Whoever acts writes, and actions that overlap all count.

import { test } from "node:test";
import assert from "./assert.js";
import { concentration, HP, monster, rations } from "./systems/dnd5e/actors.js";
import { concentrationDcs, shownHp, storedHp, withHero } from "./systems/dnd5e/table.js";
import { actorWrites, assertHas, cards, ID, icons, textOf } from "./table.js";

const SIX = ["gm", "gm2", "ann", "bob", "cy", "di"];
const song = { type: "surge", source: "social", description: "A song" };
const meal = { type: "surge", source: "ration", description: "Figs" };
const ground = { type: `${ID}.hardGround`, system: { handledWell: false } };
const quantity = (actor) => actor.items.getName("Rations").system.quantity;
const rows = (world) => cards(world).flatMap(({ flags }) => Object.keys(flags[ID].entries ?? {}));

test("six clients and one hit make one write, by whoever acts, and one card", async (t) => {
  const { world, pc, ann, di } = await withHero(t, { users: SIX });
  await pc(ann).applyDamage(9);
  assert.equal(ann.api.status(pc(ann)).stamina, 31);
  await world.settle();
  assert.equal(di.api.status(pc(di)).stamina, 31);
  assert.deepEqual(
    world.writes.map(({ type, userId }) => `${userId} ${type}`),
    ["ann updateActor", "ann createChatMessage"],
  );
});

test("hits at one moment all count, each floats its own size, and the stored number follows", async (t) => {
  const [online, data] = [["gm", "ann", "ann#2"], { temp: 8, effects: [concentration] }];
  const table = await withHero(t, { online, data, settings: { "dnd5e.bloodied": "none" } });
  const { world, pc, gm, ann, status } = table;
  const hits = [pc(gm).applyDamage(22), pc(ann).applyDamage(7), pc(ann).applyDamage(6)];
  await Promise.all([...hits, pc(table["ann#2"]).applyDamage(24)]);
  await world.settle();
  assertHas(status(), { stamina: 0, hp: 9, tempHp: 0 });
  assertHas(storedHp(pc()), { value: 9, temp: 0 });
  assert.deepEqual(gm.floated.toSorted(), [-22, -24, -6, -7]);
  assert.deepEqual(concentrationDcs(world).sort(), [10, 10, 11, 12]);
});

test("an actor's very first actions can overlap, though one leaves the number as it was", async (t) => {
  const { world, pc, gm, ann, status } = await withHero(t, { ruleset: "pool", data: { temp: 4 } });
  const exert = gm.api.apply(pc(), { type: "exert", handledWell: false });
  await Promise.all([pc(ann).applyDamage(7), pc().applyDamage(6), exert]);
  await world.settle();
  assertHas(status(), { hp: 31, stamina: 37, tempHp: 0 });
  assert.equal(storedHp(pc()).value, 31);
});

test("a player's hits land at once while the game master's page is frozen", async (t) => {
  const { world, pc, gm, ann, status } = await withHero(t);
  gm.freeze();
  const start = world.clock.now;
  for (const amount of [3, 4, 5]) await pc(ann).applyDamage(amount);
  assert.ok(world.clock.now - start < 100);
  gm.thaw();
  await world.settle();
  assert.deepEqual([status().stamina, rows(world).length], [28, 3]);
});

test("an action that an overlap leaves refused is void, and its card says so", async (t) => {
  const { world, pc, gm, ann, status } = await withHero(t, { ruleset: "marks", start: { hp: 35 } });
  const results = await Promise.allSettled([gm, ann].map((who) => who.api.apply(pc(who), song)));
  await world.settle();
  assertHas(status(), { hp: 40, surges: 13 });
  assert.ok(results.every(({ reason }) => !reason || reason.code === "nothing-to-restore"));
  const voided = cards(world).filter((card) =>
    /did not happen.*restore nothing/.test(textOf(card)),
  );
  assert.equal(voided.length, 1);
});

test("an action that an overlap leaves short of dice gets the same ones on every page", async (t) => {
  const options = { ruleset: "marks", start: { hp: 0, marks: 40 } };
  const { world, pc, gm, ann, status } = await withHero(t, options);
  // A vetoed write uses up a sequence number, so Ann's exertion comes after the cure.
  const veto = ann.globals.Hooks.on("preUpdateActor", () => false);
  await pc(ann).applyDamage(1);
  ann.globals.Hooks.off("preUpdateActor", veto);
  await Promise.all([
    gm.api.apply(pc(), { type: "heal", amount: 40 }),
    ann.api.apply(pc(ann), { type: "exert", handledWell: true }),
  ]);
  await world.settle();
  assertHas(status(), { hp: 30, marks: 0 });
  const later = await world.connect("ann");
  assert.deepEqual(later.api.status(pc(later)), status());
});

test("each action keeps the sheet that it was made with", async (t) => {
  const { world, pc, status } = await withHero(t, { data: { max: 60 } });
  await pc().update({ [`${HP}.max`]: 60 });
  await pc().applyDamage(55);
  await pc().applyDamage(-50);
  await pc().update({ [`${HP}.max`]: 20 });
  const later = await world.connect("ann");
  await world.settle();
  // Under the last sheet the hit would have killed.
  assertHas(status(), { stamina: 20, maxStamina: 20, hp: 20 });
  assert.deepEqual(later.api.status(pc(later)), status());
});

for (const duplicateIds of ["refuse", "overwrite"]) {
  test(`one user's two tabs do shared work once, where Foundry would ${duplicateIds} an id`, async (t) => {
    const options = {
      online: ["gm", "gm#2", "ann"],
      duplicateIds,
      settings: { monsters: "stamina" },
    };
    const table = await withHero(t, {
      ...options,
      start: { stamina: 3 },
      actors: { rat: [monster()] },
    });
    const { world, pc, rat, status } = table;
    await world.walk(ground, pc().uuid, [0, 1]);
    assertHas(status(), { stamina: 0, hp: 20 });
    assert.deepEqual([rows(world).length, pc().effects.size], [1, 2]);

    await rat().applyDamage(7);
    await world.forget();
    const order = [pc().uuid, rat().uuid];
    await world.turn(order, [1, 1], [2, 0]);
    await world.turn(order, [2, 0], [2, 1]);
    assert.deepEqual([cards(world).length, rows(world).length], [2, 1]);
    const { condition, saveDc } = status(rat());
    assert.ok(condition === "unconscious" || saveDc === 15);
    assert.deepEqual(status(rat()), table["gm#2"].api.status(rat(table["gm#2"])));
    // The system itself lays the unconscious prone from both tabs.
    world.errors = world.errors.filter(({ message }) => !message.includes("dnd5eprone"));
  });

  test(`shared work is done for a frozen game master, and not again on the thaw (${duplicateIds})`, async (t) => {
    const { world, pc, gm, ann, status } = await withHero(t, { duplicateIds, data: { max: 200 } });
    gm.freeze();
    await world.walk(ground, pc().uuid, [0, 1], { by: "ann" });
    assert.equal(ann.api.status(pc(ann)).stamina, 197);
    // Enough for the log to be trimmed past it.
    for (let hit = 0; hit < 50; hit++) await pc(ann).applyDamage(1);
    await world.settle();
    gm.thaw();
    await world.settle();
    assert.deepEqual([status().stamina, storedHp(pc()).value, rows(world).length], [147, 167, 51]);
  });
}

test("when a page drops just after a knockout, another owner sets the status, checks and posts", async (t) => {
  const { world, pc, gm, ann } = await withHero(t, { data: { effects: [concentration] } });
  world.dropAfterWrite = ({ type, userId }) => type === "updateActor" && userId === "gm";
  pc(gm).applyDamage(62);
  await world.settle();
  assert.ok(icons(pc(ann)).includes("unconscious"));
  assert.match(textOf(cards(world)[0]), /Hit for 62/);
});

test("so too for a hit's concentration check", async (t) => {
  const { world, pc, gm } = await withHero(t, { data: { effects: [concentration] } });
  world.dropAfterWrite = ({ type, userId }) => type === "updateActor" && userId === "gm";
  pc(gm).applyDamage(24);
  await world.settle();
  assert.deepEqual(concentrationDcs(world), [12]);
});

for (const online of [["gm", "ann"], ["gm"]]) {
  test(`a surge eats one ration though its writer drops, with ${online.join(" and ")} online`, async (t) => {
    const options = { ruleset: "marks", online, start: { hp: 5 }, data: { items: [rations(2)] } };
    const { world, pc, gm } = await withHero(t, options);
    world.dropAfterWrite = ({ type }) => type === "updateActor";
    gm.api.apply(pc(), meal);
    await world.settle();
    world.dropAfterWrite = () => false;
    const back = await world.connect("gm");
    await world.settle();
    assert.deepEqual([quantity(pc(back)), icons(pc(back))], [1, ["our bloodied"]]);
    await back.api.undo(pc(back));
    assert.equal(quantity(pc(back)), 2);
  });
}

test("two surges at one moment eat two rations", async (t) => {
  const options = { ruleset: "marks", start: { hp: 5 }, data: { items: [rations(3)] } };
  const { world, pc, gm, ann } = await withHero(t, options);
  await Promise.all([gm, ann].map((who) => who.api.apply(pc(who), meal)));
  await world.settle();
  assert.equal(quantity(pc()), 1);
});

test("two undos of one action take it back once", async (t) => {
  const { world, pc, gm, ann, status } = await withHero(t);
  for (const amount of [3, 5]) await pc().applyDamage(amount);
  await world.settle();
  await Promise.all([gm, ann].map((who) => who.api.undo(pc(who))));
  await world.settle();
  assert.equal(status().stamina, 37);
});

test("a failed or vetoed write is reported, changes nothing and blocks nothing", async (t) => {
  const { world, pc, ann, status } = await withHero(t);
  const hit = () => ann.api.apply(pc(ann), { type: "damage", amount: 5 });
  world.failWrite = () => true;
  await assert.rejects(hit(), /rejected the write/);
  world.failWrite = () => false;
  ann.globals.Hooks.once("preUpdateActor", () => false);
  await assert.rejects(hit(), { code: "not-saved" });
  await world.settle();
  assert.deepEqual([status().stamina, world.writes], [40, []]);
  assert.equal((await hit()).status.stamina, 35);
});

test("a hit lands though its icon and its card fail", async (t) => {
  const { world, pc, ann, status } = await withHero(t, { ruleset: "marks" });
  world.failWrite = ({ type }) => type !== "updateActor";
  await pc(ann).applyDamage(12);
  await world.settle();
  assert.deepEqual([status().hp, shownHp(pc()).value], [28, 28]);
  assert.ok(world.errors.splice(0).every(({ message }) => /rejected the write/.test(message)));
  world.failWrite = () => false;
  await pc(ann).update({ name: "Mended" });
  await world.settle();
  assert.deepEqual(icons(pc()), ["our winded"]);
});

test("only owners and game masters change an actor", async (t) => {
  const { world, pc, bob } = await withHero(t, { users: ["gm", "ann", "bob"] });
  await assert.rejects(bob.api.apply(pc(bob), { type: "sleep" }), { code: "not-allowed" });
  await assert.rejects(bob.api.undo(pc(bob)), { code: "not-allowed" });
  assert.deepEqual([actorWrites(world), world.refused], [[], []]);
});

for (const ruleset of ["buffer", "pool"]) {
  test(`under ${ruleset} a written number erases no hit that it overlaps, in either order`, async (t) => {
    const { world, pc, gm, ann } = await withHero(t, { ruleset });
    const write = (actor, by) => actor.update({ [`${HP}.value`]: shownHp(actor).value + by });
    const full = shownHp(pc()).value;
    await pc().applyDamage(1);
    await world.settle();
    for (const ahead of [gm, ann]) {
      // A vetoed write uses up a sequence number, so that client's next one comes last.
      const veto = ahead.globals.Hooks.on("preUpdateActor", () => false);
      await pc(ahead).applyDamage(1);
      ahead.globals.Hooks.off("preUpdateActor", veto);
      await Promise.all([write(pc(ann), -2), pc(gm).applyDamage(9)]);
      await world.settle();
    }
    assert.equal(storedHp(pc()).value, full - 23);

    await Promise.all([write(pc(ann), -3), write(pc(gm), -3)]);
    await world.settle();
    assert.equal(storedHp(pc()).value, full - 26, "one number that is written twice counts once");
    await Promise.all([write(pc(), -1), write(pc(), -4)]);
    await world.settle();
    assert.equal(storedHp(pc()).value, full - 30, "the later of two numbers stands");
  });
}
