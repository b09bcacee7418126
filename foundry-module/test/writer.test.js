// One writer for each actor: overlapping hits, many clients, lost connections and failed writes.

import { test } from "node:test";
import assert from "./assert.js";
import { hero, monster } from "./systems/dnd5e/actors.js";
import { withHero } from "./systems/dnd5e/table.js";
import { actorWrites, assertHas, cards, ID, seat, textOf } from "./table.js";

const SIX = ["gm", "gm2", "ann", "bob", "cat", "dee"];
const hit = (amount) => ({ type: "damage", amount });

test("six clients and one hit make one deduction and one card", async (t) => {
  const table = await withHero(t, { users: SIX });
  await table.pc(table.ann).applyDamage(5);
  await table.world.settle();
  for (const id of SIX) assert.equal(table[id].api.status(table.pc(table[id])).stamina, 35);
  assert.deepEqual([actorWrites(table.world).length, cards(table.world).length], [1, 1]);
});

test("hits at the same moment all count, from one client or several", async (t) => {
  for (const senders of [
    ["gm", "gm"],
    ["ann", "ann"],
    ["ann", "gm2"],
  ]) {
    const table = await withHero(t, { users: SIX, data: { hp: 10 } });
    await Promise.all(senders.map((id, i) => table.pc(table[id]).applyDamage(7 - i)));
    assertHas(table.status(), { stamina: 0, hp: 17 });
  }
});

test("with no game master, one owner writes for all of them", async (t) => {
  const actors = { pc: [hero({ hp: 10 }), "bob", "cat"] };
  const { world, pc, bob, cat } = await seat(t, { users: SIX, online: SIX.slice(2), actors });
  await Promise.all([pc(cat).applyDamage(7), pc(bob).applyDamage(6)]);
  assertHas(cat.api.status(pc(cat)), { stamina: 0, hp: 17 });
  assert.deepEqual(new Set(world.writes.map(({ userId }) => userId)), new Set(["bob"]));
});

test("a hit counts once whenever the game master drops out", async (t) => {
  for (let delay = 0; delay <= 60; delay += 5) {
    const { world, pc, ann } = await withHero(t, { users: ["gm", "gm2", "ann"] });
    world.clock.setTimeout(() => world.disconnect("gm"), delay);
    await pc(ann).applyDamage(5);
    assert.equal(ann.api.status(pc(ann)).stamina, 35, `dropped after ${delay} ms`);
    assert.equal(actorWrites(world).length, 1);
  }
});

test("a hit waits for a game master whose page is still loading", async (t) => {
  const { world, pc, gm, ann } = await withHero(t);
  gm.game.ready = false;
  world.clock.setTimeout(() => {
    gm.game.ready = true;
    gm.globals.Hooks.callAll("ready");
  }, 25_000);
  await pc(ann).applyDamage(5);
  await world.settle();
  assert.equal(ann.api.status(pc(ann)).stamina, 35);
});

test("a player who may not send queries writes their own actor", async (t) => {
  const { pc, ann } = await withHero(t);
  ann.game.user.permissions.QUERY_USER = false;
  await pc(ann).applyDamage(5);
  assert.equal(ann.api.status(pc(ann)).stamina, 35);
});

test("a failed or vetoed write is reported, changes nothing and blocks nothing", async (t) => {
  const { world, pc, gm, ann, status } = await withHero(t);
  world.failWrite = () => true;
  await assert.rejects(gm.api.apply(pc(), hit(5)), /rejected the write/);
  await assert.rejects(ann.api.apply(pc(ann), hit(5)), { code: "not-saved" });
  assert.equal(world.errors.splice(0).length, 1);
  world.failWrite = () => false;
  gm.globals.Hooks.once("preUpdateActor", () => false);
  await assert.rejects(gm.api.apply(pc(), hit(5)), { code: "not-saved" });
  await ann.api.apply(pc(ann), hit(1));
  await world.settle();
  assert.deepEqual([status().stamina, cards(world).length], [39, 1]);
});

test("a hit lands though its icon and its card fail", async (t) => {
  const { world, pc, status } = await withHero(t, { settings: { "dnd5e.bloodied": "none" } });
  world.failWrite = ({ type }) => type !== "updateActor";
  await pc().applyDamage(43);
  await world.settle();
  assertHas(status(), { stamina: 0, hp: 17 });
  const logged = new Set(world.errors.splice(0).map(({ message }) => message));
  assert.deepEqual(logged, new Set(["The server rejected the write"]));
});

test("only owners and game masters change an actor", async (t) => {
  const { world, pc, bob } = await withHero(t, { users: SIX });
  await assert.rejects(bob.api.apply(pc(bob), hit(5)), { code: "not-allowed" });
  await assert.rejects(bob.api.undo(pc(bob)), { code: "not-allowed" });
  await pc(bob).applyDamage(5);
  assert.match(bob.notifications[0].message, /^Only an actor/);
  assert.deepEqual(world.writes, []);
});

test("the writer checks a request, and who it is really from", async (t) => {
  const { world, pc, ann, bob } = await withHero(t, { users: SIX });
  const request = { kind: "act", actor: pc().uuid, id: "one", steps: [{ action: hit(5) }] };
  const send = async (client, sent, from = client.userId) => {
    client.globals.CONFIG.queries[`${ID}.collect`] = () => sent;
    const call = { from, ticket: "ticket" };
    const reply = await client.game.users.activeGM.query(`${ID}.call`, call, { timeout: 1000 });
    return reply?.refusal?.code ?? reply;
  };
  assert.equal(await send(bob, request), "not-allowed");
  assert.equal(await send(bob, request, "ann"), null);
  assert.equal(await send(bob, request, "nobody"), null);
  for (const fault of [
    { kind: "erase" },
    { actor: "Actor.missing" },
    { steps: [] },
    { steps: [{}] },
    { note: {} },
    { used: [{ path: "ownership.default", by: 3 }] },
  ]) {
    assert.equal(await send(ann, { ...request, ...fault }), "bad-request");
  }
  assert.equal(await send(ann, { ...request, steps: [{ action: hit(-5) }] }), "invalid-input");
  assert.deepEqual(world.writes, []);
});

test("a fireball on 200 tokens is one write each and one card", async (t) => {
  const keys = Array.from({ length: 200 }, (_, index) => `token${index}`);
  const table = await seat(t, {
    users: ["gm"],
    settings: { monsters: "stamina" },
    actors: { goblin: [monster()] },
    tokens: Object.fromEntries(keys.map((key) => [key, ["goblin"]])),
  });
  for (const key of keys) await table[key]().applyDamage(3, { origin: { id: "fireball" } });
  await table.world.settle();
  assert.equal(table.world.writes.length, 201);
  assert.equal(cards(table.world)[0].flags[ID].rows.length, 200);
});

test("a fireball is one card on a slow connection too", async (t) => {
  const actors = { ally: [hero({ name: "Ysolde" }), "ann"] };
  const { world, pc, ally, ann } = await withHero(t, { actors, latency: 100 });
  for (const actor of [pc(ann), ally(ann)]) await actor.applyDamage(3, { origin: { id: "fire" } });
  await world.settle();
  assert.equal(cards(world).length, 1);
  assert.match(textOf(cards(world)[0]), /Brannoc.*Ysolde/);
});
