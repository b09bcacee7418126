// The host's network: tabs, frozen and dropped pages, and what every page hears of.

import { test } from "node:test";
import assert from "../assert.js";
import { plainSystem } from "../systems/mapped/index.js";
import { assertHas, seat } from "../table.js";

const actors = { pc: [{ name: "Ash", type: "pc", system: { hp: 10 } }, "ann"] };
const sit = (t, options) =>
  seat(t, { system: plainSystem("homebrew"), ruleset: "off", actors, ...options });

test("a user is active until the last of their tabs closes", async (t) => {
  const { world, pc, gm, "ann#2": tab } = await sit(t, { online: ["gm", "ann", "ann#2"] });
  await pc(tab).update({ "system.hp": 9 });
  assertHas(world.writes[0], { type: "updateActor", userId: "ann", client: "ann#2" });
  for (const [name, active] of [
    ["ann", true],
    ["ann#2", false],
  ]) {
    world.disconnect(name);
    await world.settle();
    assert.equal(gm.game.users.get("ann").active, active);
  }
});

test("a frozen page stays active, and catches up in order when it thaws", async (t) => {
  const { world, pc, gm, ann } = await sit(t);
  const heard = [];
  gm.globals.Hooks.on("updateActor", ({ system }) => heard.push(system.hp));
  gm.setTimeout(() => heard.push("timer"), 15);
  const cleared = gm.setTimeout(() => heard.push("cleared"), 1);
  gm.freeze();
  for (const hp of [9, 8]) await pc(ann).update({ "system.hp": hp });
  await world.settle();
  assert.deepEqual([heard, pc(gm).system.hp, ann.game.users.activeGM.id], [[], 10, "gm"]);
  gm.clearTimeout(cleared);
  gm.thaw();
  await world.settle();
  assert.deepEqual(heard, [9, "timer", 8]);
});

test("a page that drops after a write has it stored, and never goes on", async (t) => {
  const { world, pc, gm, ann } = await sit(t);
  world.dropAfterWrite = ({ client }) => client === "gm";
  let wentOn = false;
  pc(gm)
    .update({ "system.hp": 9 })
    .then(() => {
      wentOn = true;
    });
  await world.settle();
  assert.deepEqual([wentOn, pc(ann).system.hp, ann.game.users.activeGM], [false, 9, null]);
});

test("a write's bytes are those of its diff and options, as sent", async (t) => {
  const { world, pc } = await sit(t);
  await pc().update({ "system.hp": 9, "system.note": "a" });
  await pc().update({ "system.hp": 8, "system.note": "é".repeat(100), name: "Ash" });
  const [small, large] = world.writes.map(({ bytes }) => bytes);
  assert.equal(large - small, 199);
});

test("a player may change only what they own", async (t) => {
  const { world, pc, gm, bob } = await sit(t, { users: ["gm", "ann", "bob"] });
  const { id } = await gm.globals.ChatMessage.create({ content: "Hello" });
  await assert.rejects(pc(bob).update({ "system.hp": 1 }), /lacks permission/);
  await assert.rejects(bob.game.messages.get(id).update({ content: "Bye" }), /lacks permission/);
  await assert.rejects(bob.game.time.advance(6), /lacks permission/);
  assert.deepEqual([world.errors.splice(0).length, world.refused.length], [3, 3]);
});

test("a setting's onChange hears who changed it, and a changed message is drawn again", async (t) => {
  const { gm, ann } = await sit(t);
  const heard = [];
  const onChange = (...args) => heard.push(args);
  gm.game.settings.register("world", "mood", { scope: "world" });
  ann.game.settings.register("world", "mood", { scope: "world", onChange });
  for (let count = 0; count < 2; count++)
    await gm.game.settings.set("world", "mood", "grim", { why: 1 });
  assert.deepEqual(heard, [["grim", { why: 1 }, "gm"]]);
  const message = await gm.globals.ChatMessage.create({ content: "Hello" });
  await message.update({ content: "Bye" });
  assert.deepEqual(ann.redrawn, [message.id]);
});

test("every page hears of a turn, and of a region event with its user and movement", async (t) => {
  const { world, pc, gm, ann } = await sit(t);
  const heard = { gm: [], ann: [] };
  for (const { userId, globals } of [gm, ann]) {
    globals.Hooks.on("combatTurnChange", (combat, prior, current) => {
      heard[userId].push([prior.round, current.round, combat.combatant.actor.name]);
    });
    const { RegionBehaviorType } = globals.foundry.data.regionBehaviors;
    globals.CONFIG.RegionBehavior.dataModels.trap = class extends RegionBehaviorType {
      static events = {
        tokenEnter: ({ user, data }) =>
          heard[userId].push([user.id, data.token.name, data.movement.id]),
      };
    };
  }
  await world.turn([pc().uuid], [1, 0], [2, 0]);
  await world.regionEvent(
    { type: "trap" },
    "tokenEnter",
    pc().uuid,
    { movement: {} },
    { by: "ann" },
  );
  assert.match(heard.gm.join(" "), /^1,2,Ash ann,Ash,\w{16}$/);
  assert.deepEqual(heard.ann, heard.gm);
});

test("pages share no globals, and what one leaves unhandled is logged", async (t) => {
  const { world, gm, ann } = await sit(t);
  assert.notEqual(gm.globals.Array, ann.globals.Array);
  gm.globals.eval(`Promise.reject(new Error("Nobody waits"))`);
  await world.settle();
  assert.equal(world.errors.pop().message, "Nobody waits");
});
