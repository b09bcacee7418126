// What follows a hit is done once: by its writer, or by another owner if the writer has left.

import { test } from "node:test";
import assert from "./assert.js";
import { concentration, monster } from "./systems/dnd5e/actors.js";
import { concentrationDcs, withHero } from "./systems/dnd5e/table.js";
import { cards, ID } from "./table.js";

const concentrating = (t, options) =>
  withHero(t, { data: { effects: [concentration] }, ...options });

const remove = (client, messages) =>
  Promise.all(messages.map(({ id }) => client.game.messages.get(id).delete()));

for (const leaves of [false, true]) {
  test(`a deleted card stays deleted, and its hit has one check, if the writer ${leaves ? "leaves" : "stays"}`, async (t) => {
    const { world, pc, gm } = await concentrating(t);
    await pc(gm).applyDamage(24);
    await world.clock.wait(1000);
    assert.equal(cards(world).length, 1);
    await remove(gm, cards(world));
    if (leaves) world.disconnect("gm");
    await world.settle();
    assert.deepEqual([cards(world), concentrationDcs(world)], [[], [12]]);
  });
}

test("a card that a module vetoes is not posted by another page", async (t) => {
  const { world, pc, gm } = await concentrating(t);
  gm.globals.Hooks.on("preCreateChatMessage", ({ flags }) => !flags[ID]);
  await pc(gm).applyDamage(24);
  await world.settle();
  assert.deepEqual([cards(world), concentrationDcs(world)], [[], [12]]);
});

test("a page that thaws after 200 more messages does nothing again", async (t) => {
  const { world, pc, gm, ann } = await concentrating(t);
  gm.freeze();
  await pc(ann).applyDamage(24);
  await world.settle();
  await ann.globals.ChatMessage.createDocuments(Array(200).fill({ content: "Talk" }));
  world.disconnect("ann");
  gm.thaw();
  await world.settle();
  assert.deepEqual([cards(world).length, concentrationDcs(world)], [1, [12]]);
});

test("nor does one that thaws after the chat was cleared", async (t) => {
  const { world, pc, gm, ann } = await concentrating(t);
  ann.freeze();
  await pc(gm).applyDamage(24);
  await world.forget();
  world.disconnect("gm");
  ann.thaw();
  await world.settle();
  assert.deepEqual(world.messages, []);
});

test("a writer that freezes just after its hit asks for the one check when it thaws", async (t) => {
  const { world, pc, gm } = await concentrating(t, { latency: 50 });
  pc(gm).applyDamage(24);
  await world.clock.wait(60);
  gm.freeze();
  await world.settle();
  gm.thaw();
  await world.settle();
  assert.deepEqual([cards(world).length, concentrationDcs(world)], [1, [12]]);
});

test("a writer that reloads before it has posted is stood in for", async (t) => {
  const { world, pc, gm } = await concentrating(t);
  world.dropAfterWrite = ({ type }) => type === "updateActor";
  pc(gm).applyDamage(24);
  await world.clock.wait(1000);
  await world.connect("gm");
  await world.settle();
  assert.deepEqual([cards(world).length, concentrationDcs(world)], [1, [12]]);
});

test("a turn's prompt that is deleted at once is not posted by the next owner", async (t) => {
  const options = { start: { stamina: 0 }, actors: { rat: [monster()] } };
  const { world, pc, rat, gm } = await withHero(t, options);
  gm.globals.Hooks.once("createChatMessage", (message) => void message.delete());
  await world.turn([rat().uuid, pc().uuid], [1, 0], [1, 1]);
  assert.deepEqual(
    world.writes.map(({ type }) => type),
    ["createChatMessage", "deleteChatMessage"],
  );
});
