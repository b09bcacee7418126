import { test } from "node:test";
import assert from "./assert.js";
import { levelUp, shownHp, storedHp, withHero } from "./systems/dnd5e/table.js";
import { assertHas, cards, entryIds, icons, textOf } from "./table.js";

const undoEntry = (client, actor, index) => client.api.undo(actor, entryIds(actor).at(index));

test("undo does not refund overkill", async (t) => {
  const { world, pc, gm, status } = await withHero(t, { ruleset: "marks", data: { hp: 30 } });
  await pc().applyDamage(50);
  await gm.api.undo(pc());
  await world.settle();
  assert.deepEqual([status().hp, storedHp(pc()).value], [30, 30]);
  assert.equal(
    textOf(cards(world).at(-1)),
    "Brannoc Undone: Damage Hit points: 0 → 30 Condition: Exhausted → Winded",
  );
  await assert.rejects(gm.api.undo(pc()), { code: "nothing-to-undo" });
});

test("undoing a knockout brings back both pools, the icons and the save DC", async (t) => {
  const { world, pc, gm, status } = await withHero(t, { start: { stamina: 0, hp: 15 } });
  world.faces.push(18);
  await gm.api.apply(pc(), { type: "collapseSave" });
  await pc().update({ "system.attributes.hp.temp": 2 });
  const before = status();
  assertHas(before, { saveDc: 15, condition: "spent" });
  await pc().applyDamage(20);
  await world.settle();
  assert.ok(icons(pc()).includes("prone"));
  await gm.api.undo(pc());
  await world.settle();
  assert.deepEqual(
    [status(), icons(pc()), shownHp(pc()).temp],
    [before, ["bloodied", "our spent"], 2],
  );
});

test("undoing an older action replays the rest with the same dice", async (t) => {
  const { world, pc, gm, status } = await withHero(t, { start: { stamina: 10, tempHp: 5 } });
  await pc().applyDamage(12);
  await pc().applyDamage(6);
  world.faces.push(4);
  await gm.api.apply(pc(), { type: "augment", roll: "attack" });
  assertHas(status(), { stamina: 0, hp: 13 });
  await undoEntry(gm, pc(), -3);
  assertHas(status(), { stamina: 5, hp: 20 });
  await gm.api.undo(pc());
  await gm.api.undo(pc());
  assert.deepEqual([status().stamina, shownHp(pc()).temp], [10, 5]);
});

test("an undo that a later action depends on is refused with the reason", async (t) => {
  const { pc, gm, status } = await withHero(t, { ruleset: "marks" });
  await pc().applyDamage(12);
  await gm.api.apply(pc(), { type: "surge", source: "social", description: "A song" });
  const before = status();
  const message = /later action.*undo that first: Surge: Company\..*would restore nothing/;
  await assert.rejects(undoEntry(gm, pc(), 0), { code: "cannot-undo", message });
  assert.deepEqual(status(), before);
});

test("undo keeps a level gained since", async (t) => {
  for (const ruleset of ["buffer", "pool"]) {
    const { world, pc, gm, status } = await withHero(t, { ruleset });
    await pc().applyDamage(12);
    await levelUp(pc(), 6);
    await world.settle();
    await pc().applyDamage(3);
    await undoEntry(gm, pc(), 0);
    assert.equal(status()[ruleset === "pool" ? "hp" : "stamina"], 43);
  }
});

test("a number that was written later stays the fall that it was", async (t) => {
  const { pc, gm, status } = await withHero(t, { ruleset: "marks" });
  await pc().applyDamage(12);
  await pc().update({ "system.attributes.hp.value": 20 }, { diff: false });
  await undoEntry(gm, pc(), 0);
  assert.equal(status().hp, 32);
});

test("the last 20 actions can all be undone, though the log is trimmed meanwhile", async (t) => {
  const { pc, gm, status } = await withHero(t, { users: ["gm"], data: { max: 500 } });
  for (let count = 0; count < 70; count++) await pc().applyDamage(1);
  assert.ok(entryIds(pc()).length < 45);
  await assert.rejects(undoEntry(gm, pc(), -21), { code: "nothing-to-undo" });
  for (let count = 0; count < 20; count++) await gm.api.undo(pc());
  assert.equal(status().stamina, 450);
});

test("only a game master undoes a death, and a failed revival leaves the dead status", async (t) => {
  const { world, pc, gm, ann, status } = await withHero(t);
  await pc().applyDamage(200);
  await assert.rejects(ann.api.undo(pc(ann)), { code: "only-gm-revives" });
  world.failWrite = ({ type }) => type === "updateActor";
  await assert.rejects(gm.api.undo(pc()), /rejected the write/);
  assert.ok(icons(pc()).includes("dead"));
  world.failWrite = () => false;
  await gm.api.undo(pc());
  await world.settle();
  assert.deepEqual([status().stamina, icons(pc())], [40, []]);
});

test("undoing a hit drops the save that it called for", async (t) => {
  const { world, pc, gm, status } = await withHero(t);
  await pc().applyDamage(40);
  world.faces.push(2);
  await gm.api.apply(pc(), { type: "collapseSave" });
  await undoEntry(gm, pc(), 0);
  assertHas(status(), { stamina: 40, condition: "steady" });
  await assert.rejects(gm.api.undo(pc()), { code: "nothing-to-undo" });
});

test("an undo after which a later action would need dice says so", async (t) => {
  const { pc, gm } = await withHero(t, { ruleset: "marks" });
  await pc().applyDamage(40);
  await gm.api.apply(pc(), { type: "exert", handledWell: true });
  const message = /need dice that were never rolled/;
  await assert.rejects(undoEntry(gm, pc(), 0), { code: "cannot-undo", message });
});

test("signed edits of the stamina bar under pool all count, and each can be undone", async (t) => {
  const { pc, gm, ann, status } = await withHero(t, { ruleset: "pool" });
  const edit = (client, by) => pc(client).modifyTokenAttribute("staminaEngine", by, true);
  await Promise.all([edit(gm, -3), edit(ann, -4)]);
  assert.equal(status().stamina, 33);
  await undoEntry(gm, pc(), 0);
  assert.equal(status().stamina, 36);
});

test("20 hits can be undone, whatever else was written between them", async (t) => {
  const { pc, gm, status } = await withHero(t, { data: { max: 200 } });
  for (let hit = 0; hit < 30; hit++) {
    for (const temp of [1, 2]) await pc().update({ "system.attributes.hp.temp": temp });
    await pc().applyDamage(5);
    if (hit % 3 > 0) continue;
    await pc().applyDamage(1);
    await gm.api.undo(pc());
  }
  for (let hit = 0; hit < 20; hit++) await gm.api.undo(pc());
  assert.equal(status().stamina, 200 - 10 * 3);
});

test("a log of nothing but book-keeping still stops growing", async (t) => {
  const { pc } = await withHero(t, { users: ["gm"] });
  await pc().applyDamage(5);
  for (let grant = 1; grant <= 230; grant++)
    await pc().update({ "system.attributes.hp.temp": grant });
  assert.ok(entryIds(pc()).length <= 202);
});

test("the number from before a hit takes it back within a minute and a turn, and is healing later", async (t) => {
  for (const [passes, hp] of [
    [({ clock }) => clock.wait(30_000), 20],
    [({ clock }) => clock.wait(3_600_000), 10],
    [(world, order) => world.turn(order, [1, 0], [2, 0]), 10],
  ]) {
    const { world, pc, status } = await withHero(t, { start: { stamina: 0 } });
    await world.startCombat([pc().uuid]);
    await pc().applyDamage(10);
    await passes(world, [pc().uuid]);
    await pc().update({ "system.attributes.hp.value": 20 });
    assertHas(status(), { hp, total: 20 });
  }
});

test("the number from before a macro's `lose` takes it back, as it does any hit", async (t) => {
  const { pc, gm, status } = await withHero(t, { start: { stamina: 0 } });
  await gm.api.apply(pc(), { type: "lose", amount: 10 });
  await pc().update({ "system.attributes.hp.value": 20 });
  assertHas(status(), { stamina: 0, hp: 20 });
});

test("a bad camp's healing is worked out again when an earlier action is undone", async (t) => {
  const march = (api, actor) => api.march([actor], { hours: 5, poorly: [actor] });
  const cure = (api, actor) => api.apply(actor, { type: "heal", amount: 20 });
  for (const [data, earlier, hp] of [
    [{ max: 44, hp: 35 }, march, 39],
    [{ max: 33, hp: 12 }, cure, 22],
  ]) {
    const { world, pc, gm, status } = await withHero(t, { ruleset: "pool", data });
    const { id } = await earlier(gm.api, pc());
    await gm.api.rest([pc()], { type: "sleep", poorly: true });
    await world.settle();
    await gm.api.undo(pc(), id);
    assert.equal(status().hp, hp);
  }
});

test("undoing a cure gives back the death saves that it wiped", async (t) => {
  const { world, pc, gm } = await withHero(t, { ruleset: "pool" });
  await pc().applyDamage(40);
  await pc().update({ "system.attributes.death": { success: 1, failure: 2 } });
  await pc().applyDamage(-5);
  await world.settle();
  assertHas(pc().system.attributes.death, { success: 0, failure: 0 });
  await gm.api.undo(pc());
  assertHas(pc().system.attributes.death, { success: 1, failure: 2 });
});
