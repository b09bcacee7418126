// What the host's documents do, on a system with no code and with the rules off.

import { describe, test } from "node:test";
import assert from "../assert.js";
import { plainSystem } from "../systems/mapped/index.js";
import { addEffect, effect, idOf, removeEffect } from "../systems/shared.js";
import { seat } from "../table.js";

const system = plainSystem("homebrew");
const actor = (name) => [{ name, type: "pc", system: { hp: 10, bag: { a: 1, b: 2 } } }, "ann"];

function listen(client, ...hooks) {
  const heard = [];
  for (const hook of hooks) client.globals.Hooks.on(hook, () => void heard.push(hook));
  return heard;
}

for (const generation of system.generations) {
  const sit = (t, options) =>
    seat(t, {
      system,
      generation,
      ruleset: "off",
      actors: { pc: actor("Ash"), ally: actor("Elm") },
      tokens: { copy: ["pc"] },
      ...options,
    });
  const deleting = ({ globals }, path) =>
    generation >= 14 ? { [path]: globals._del } : { [path.replace(/\w+$/, "-=$&")]: null };

  describe(`documents on v${generation}`, () => {
    test("hooks see the whole update before it, and its diff and options after", async (t) => {
      const { world, pc, gm, ann } = await sit(t);
      const seen = [];
      ann.globals.Hooks.on("preUpdateActor", (_actor, changes, options) => {
        seen.push({ ...changes });
        options.noted = true;
      });
      gm.globals.Hooks.on("updateActor", (_actor, changes, { noted }, by) => {
        seen.push([changes, noted, by]);
      });
      await pc(ann).update({ name: "Ash", "system.hp": 7 });
      const _id = pc().id;
      assert.deepEqual(seen, [
        { _id, name: "Ash", system: { hp: 7 } },
        [{ _id, system: { hp: 7 } }, true, "ann"],
      ]);
      assert.equal(await pc().update({ "system.hp": 7 }), undefined);
      await pc().update({ "system.hp": 7 }, { diff: false });
      assert.equal(world.writes.length, 2);
      await pc().update({ "system.hp": 3 }, { recursive: false });
      assert.deepEqual(pc(ann).system, { hp: 3 });
    });

    test("a veto stops one entry of a batch, and noHook skips it", async (t) => {
      const { world, pc, ally, gm } = await sit(t);
      const id = gm.globals.Hooks.on("preUpdateActor", ({ name }) => name !== "Ash");
      const set = (hp, options) =>
        gm.globals.Actor.updateDocuments(
          [pc(), ally()].map(({ id }) => ({ _id: id, "system.hp": hp })),
          options,
        ).then(() => [pc().system.hp, ally().system.hp]);
      assert.deepEqual(await set(5), [10, 5]);
      assert.deepEqual(await set(4, { noHook: true }), [4, 4]);
      gm.globals.Hooks.off("preUpdateActor", id);
      assert.deepEqual(await set(3), [3, 3]);
      assert.deepEqual(
        world.writes.map(({ entries }) => entries.length),
        [1, 2, 2],
      );
    });

    test("a key is deleted for everyone, and a delta then shows its base's again", async (t) => {
      const { world, pc, copy, gm, ann } = await sit(t);
      await copy().update({ "system.bag": { a: 5, c: 3 } });
      for (const key of "ac") await copy().update(deleting(gm, `system.bag.${key}`));
      await pc().update(deleting(gm, "system.bag.b"));
      const later = await world.connect("gm#2");
      for (const client of [gm, ann, later]) {
        assert.deepEqual([pc(client).system.bag, copy(client).system.bag], [{ a: 1 }, { a: 1 }]);
        assert.deepEqual(copy(client).token.delta._source.system, { bag: {} });
      }
    });

    test("each of the three ways to a token's actor fires its own hooks", async (t) => {
      const { pc, copy, gm, ann } = await sit(t);
      const names = ["Actor", "ActorDelta", "Token"];
      const heard = listen(ann, ...names.flatMap((name) => [`preUpdate${name}`, `update${name}`]));
      const { token } = copy(ann);
      for (const [hp, write, hooks] of [
        [9, (data) => token.actor.update(data), "preUpdateActor updateActor updateActorDelta"],
        [8, (data) => token.delta.update(data), "preUpdateActorDelta updateActor updateActorDelta"],
        [7, (delta) => token.update({ delta }), "preUpdateToken updateToken"],
      ]) {
        await write({ system: { hp } });
        assert.equal(heard.splice(0).join(" "), hooks);
        assert.deepEqual([copy(gm).system.hp, token.delta.system.hp, pc().system.hp], [hp, hp, 10]);
      }
    });

    test("a token inherits its base's effects until it deletes them", async (t) => {
      const { pc, copy, ann } = await sit(t);
      const aid = effect("Aid", { "system.hp": 5 });
      await addEffect(pc(), aid);
      assert.deepEqual([copy(ann).system.hp, copy(ann)._source.system.hp], [15, 10]);
      await removeEffect(copy(), aid);
      assert.deepEqual([copy(ann).system.hp, pc(ann).system.hp], [10, 15]);
    });

    test("a kept id is refused the second time, or by option overwritten", async (t) => {
      for (const duplicateIds of ["refuse", "overwrite"]) {
        const { gm, ann } = await sit(t, { duplicateIds });
        const post = (content, _id = idOf("card")) =>
          gm.globals.ChatMessage.create({ _id, content }, { keepId: true });
        const results = await Promise.allSettled([post("first"), post("second")]);
        assert.deepEqual(
          [results[1].status, ann.game.messages.map(({ content }) => content)],
          duplicateIds === "refuse" ? ["rejected", ["first"]] : ["fulfilled", ["second"]],
        );
        await assert.rejects(post("third", "too short"), /16 letters/);
      }
    });

    test("what is not modelled throws", async (t) => {
      const { pc, gm } = await sit(t);
      assert.throws(() => pc().thumbnail, /does not model document\.thumbnail/);
      assert.throws(() => gm.game.socket, /does not model game\.socket/);
    });
  });
}

test("v14's batch is stored whole or not at all, and its old way to delete is an error", async (t) => {
  const actors = { pc: actor("Ash"), ally: actor("Elm") };
  const { world, pc, ally, gm } = await seat(t, { system, generation: 14, actors });
  const batch = [pc(), ally()].map(({ id }) => ({
    action: "update",
    documentName: "Actor",
    updates: [{ _id: id, "system.hp": 1 }],
  }));
  world.failWrite = ({ uuids }) => uuids.includes(ally().uuid);
  await assert.rejects(gm.globals.foundry.documents.modifyBatch(batch), /rejected/);
  assert.equal(pc().system.hp, 10);
  await pc().update({ "system.-=hp": null });
  assert.match(world.errors.pop().message, /deprecated/);
});

test("the status list comes in three shapes", async (t) => {
  const shapes = [];
  for (const statusList of ["array", "keyed", "object"]) {
    const { gm, pc } = await seat(t, {
      system,
      generation: 14,
      statusList,
      actors: { pc: actor("Ash") },
    });
    const list = gm.globals.CONFIG.statusEffects;
    await pc().toggleStatusEffect("dead");
    shapes.push([Array.isArray(list), "dead" in list, pc().statuses.has("dead")]);
  }
  assert.deepEqual(shapes, [
    [true, false, true],
    [true, true, true],
    [false, true, true],
  ]);
});

test("mergeObject expands the dotted keys of its first argument in place", async (t) => {
  const { gm } = await seat(t, { system });
  const update = { "a.b": 1 };
  gm.globals.foundry.utils.mergeObject(update, { "a.c": 2 });
  assert.deepEqual(update, { a: { b: 1, c: 2 } });
});

test("a roll keeps precedence, flavour and modifiers, also through a message", async (t) => {
  const { world, gm, ann } = await seat(t, { system });
  world.faces.push(3, 17, 1, 2);
  const roll = new gm.globals.Roll("2d20kh[luck] - 2 * max(1, (@n)d4 - 1)", { n: 2 });
  assert.throws(() => roll.evaluateSync(), /synchronously/);
  await roll.toMessage();
  const [copy] = ann.game.messages.contents[0].rolls;
  assert.deepEqual([copy.total, copy.dice.map(({ total }) => total)], [13, [17, 3]]);
  assert.equal(copy.formula, "2d20kh[luck] - 2 * max(1, (2)d4 - 1)");
});
