// Which actions get a card, and what a card's one line says.

import { test } from "node:test";
import { catalog } from "stamina-engine";
import assert from "./assert.js";
import { concentration } from "./systems/dnd5e/actors.js";
import { concentrationDcs, withHero } from "./systems/dnd5e/table.js";
import { cards, ID, plainText, setRules } from "./table.js";

const { houseRules } = catalog().presets.find(({ name }) => name === "fifthEdition");

/** A world as its first run leaves it, with a hero of 44 hit points: 36 stamina and 8 body. */
async function proposed(t, { ruleset = "buffer", data, ...options } = {}) {
  const settings = { houseRules, ...options.settings };
  const table = await withHero(t, {
    ...options,
    ruleset: "off",
    settings,
    data: { max: 44, ...data },
  });
  const { world, gm, pc } = table;
  await setRules(gm, "ruleset", ruleset);
  /** The line of each card that some work posts. */
  async function lines(work) {
    await world.forget();
    await work();
    await world.settle();
    const posted = cards(world).map(({ content }) => /<summary>.*?<\/summary>/.exec(content)?.[0]);
    return posted.map((content) => content && plainText(content));
  }
  return { ...table, lines, act: (action) => lines(() => gm.api.apply(pc(), action)) };
}

test("by default a hit or a cure gets a card only if it changes a condition", async (t) => {
  const { pc, gm, lines, act, status } = await proposed(t, { data: { name: "Ann" } });
  assert.deepEqual(await lines(() => pc().applyDamage(30)), []);
  assert.deepEqual(await act({ type: "heal", amount: 4, dice: 1 }), []);
  assert.deepEqual(await lines(() => pc().applyDamage(12)), ["Ann Damage Spent −12"]);
  assert.deepEqual(await lines(() => pc().applyDamage(1)), []);
  assert.deepEqual(await lines(() => gm.api.undo(pc())), ["Ann Undone: Damage +1"]);
  assert.equal(status().total, 6);
});

test("a cure that the rules hold back gets a card, and one that only reaches the maximum does not", async (t) => {
  const { pc, act, status } = await proposed(t, { data: { name: "Ann" } });
  await pc().applyDamage(3);
  assert.deepEqual(await act({ type: "heal", amount: 9, dice: 1 }), []);
  await pc().applyDamage(42);
  await act({ type: "heal", amount: 30, dice: 1 });
  assert.deepEqual(await act({ type: "heal", amount: 12, dice: 1 }), ["Ann Healing +8"]);
  assert.equal(status().total, 40);
});

for (const [ruleset, line] of [
  ["buffer", /^Ann Hardship, handled well −\d+$/],
  ["pool", /^Ann Hardship, handled well −\d+ stamina$/],
  ["marks", /^Ann Hardship, handled well \+\d+ marks?$/],
]) {
  test(`under ${ruleset} a hardship's line gives what it cost`, async (t) => {
    const { act } = await proposed(t, { ruleset, data: { name: "Ann" } });
    assert.match((await act({ type: "exert", handledWell: true })).join("|"), line);
  });
}

test("the line counts temporary hit points, and its picture shows each pool's share", async (t) => {
  const settings = { chatCards: "all" };
  const { pc, world, lines, act } = await proposed(t, { settings, data: { name: "Ann" } });
  await act({ type: "set", tempHp: 5 });
  assert.deepEqual(await lines(() => pc().applyDamage(14)), ["Ann Damage −14"]);
  const widths = cards(world)[0].content.match(/(?<=width:)\d+/g);
  assert.deepEqual(widths.map(Number), [75, 25, 100]);
});

test("under pool a bare number is the hit points, even where stamina fell further", async (t) => {
  const { act, status } = await proposed(t, { ruleset: "pool", data: { name: "Ann" } });
  const [line] = await act({ type: "set", stamina: 10 });
  assert.match(line, new RegExp(` −${44 - status().hp}$`));
});

test("a night gets a card only if it leaves wounds, or was in a bad camp", async (t) => {
  const { pc, act } = await proposed(t, { data: { name: "Ann" } });
  await pc().applyDamage(10);
  assert.deepEqual(await act({ type: "rest", hours: 1 }), []);
  assert.deepEqual(await act({ type: "sleep" }), []);
  assert.equal((await act({ type: "sleep", poorly: true })).length, 1);
  await act({ type: "set", hp: 1 });
  assert.deepEqual(await act({ type: "sleep" }), ["Ann Sleep +4"]);
});

test("a save that is rolled without asking shows its reminder unfolded", async (t) => {
  const { pc, world, act } = await proposed(t);
  await act({ type: "set", stamina: 0 });
  await world.turn([pc().uuid], [0, null], [1, 0]);
  await world.settle();
  assert.match(cards(world).at(-1).content, /<\/details><p>One action fewer/);
});

test("a save's line says how it went", async (t) => {
  const { act } = await proposed(t, { data: { name: "Ann" } });
  await act({ type: "set", stamina: 0 });
  const save = async (bonus) => (await act({ type: "collapseSave", bonus })).join();
  assert.equal(await save(40), "Ann Save against collapse Saved");
  assert.match(await save(-40), /^Ann Save against collapse Unconscious/);
});

test("with no cards a save is still asked for, and every action can be undone", async (t) => {
  const settings = { chatCards: "none", houseRules: { ...houseRules, saveDc: 15 } };
  const { pc, gm, world, lines, act, status } = await proposed(t, { settings });
  assert.deepEqual(await lines(() => pc().applyDamage(37)), []);
  await act({ type: "exert", handledWell: true });
  assert.deepEqual(
    cards(world).map(({ flags }) => flags[ID].save?.dc),
    [15],
  );
  await gm.api.undo(pc());
  assert.deepEqual(await lines(() => gm.api.undo(pc())), []);
  assert.equal(status().total, 44);
});

const WRITERS = {
  "leaves before the reply": async ({ world, pc, ann }) => {
    world.dropAfterWrite = ({ userId }) => userId === "ann";
    pc(ann).applyDamage(24);
  },
  "leaves a little later": async ({ world, pc, ann }) => {
    await pc(ann).applyDamage(24);
    await world.clock.wait(2000);
    world.disconnect("ann");
  },
  "leaves while the other owner is frozen": async ({ world, pc, gm, ann }) => {
    gm.freeze();
    await pc(ann).applyDamage(24);
    await world.clock.wait(10_000);
    world.disconnect("ann");
    gm.thaw();
  },
};

for (const [what, play] of Object.entries(WRITERS)) {
  test(`a hit with no card has one concentration check if its writer ${what}`, async (t) => {
    const table = await proposed(t, { data: { effects: [concentration] } });
    await play(table);
    await table.world.settle();
    assert.deepEqual([cards(table.world), concentrationDcs(table.world)], [[], [12]]);
  });
}
