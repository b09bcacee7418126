import { readFileSync } from "node:fs";
import { test } from "node:test";
import { register } from "tsx/esm/api";
import assert from "./assert.js";
import { macroText, readPack } from "./packs.js";
import { fixture as dnd4e } from "./systems/dnd4e/fixture.js";
import { hero, monster } from "./systems/dnd5e/actors.js";
import { fixture as dnd5e } from "./systems/dnd5e/fixture.js";
import { use as use5e, withHero } from "./systems/dnd5e/table.js";
import { fixture as pf1, use as usePF } from "./systems/pf1/fixture.js";
import { seatHero } from "./systems/seat.js";
import { assertHas, builtModule, cards } from "./table.js";

register();
const { pagesOf } = await import("../scripts/journal.ts");

const wordsOf = (text) => text.match(/[\p{L}\p{N}]+/gu);

test("the journal has every word of the rules in order, and its links lead to its pages", async () => {
  const [{ pages }] = await readPack("rules");
  pages.sort((a, b) => a.sort - b.sort);
  const link = /@UUID\[\.(\w{16})(?:#([^\]]+))?\]/g;
  const html = pages.map(({ name, text }) => `${name} ${text.content}`).join(" ");
  const rules = readFileSync(new URL("../../docs/rules.md", import.meta.url), "utf8");
  assert.deepEqual(
    wordsOf(html.replace(link, " ").replace(/<[^>]+>|&#?\w+;/g, " ")),
    // Not words: where a link leads, a list's numbers and the language of a block of code.
    wordsOf(rules.replace(/\]\([^)]+\)|^\d+\. |^```\w+/gm, " ")),
  );
  const links = [...html.matchAll(link)];
  assert.equal(links.length, rules.split("](#").length - 1);
  for (const [whole, id, anchor] of links) {
    const { content } = pages.find(({ _id }) => _id === id).text;
    assert.ok(!anchor || content.includes(`id="${anchor}"`), whole);
  }
});

test("Markdown's links become Foundry's, and one that leads nowhere stops the build", () => {
  const markdown = "# T\n[`a` & b](#in-b), [c](c.md), [d](https://d.example/)\n## B\n### In `b`\n";
  const pages = (text, address) =>
    pagesOf(text, { idOf: (name) => name, addressOf: () => address });
  assert.deepEqual(pages(markdown), [
    {
      anchor: "t",
      name: "T",
      html: '<p>@UUID[.b#in-b]{a &#38; b}, c, <a href="https://d.example/">d</a></p>\n',
    },
    { anchor: "b", name: "B", html: '<h2 id="in-b">In <code>b</code></h2>\n' },
  ]);
  assert.match(pages(markdown, "https://e.example/c.md")[0].html, /e\.example\/c\.md">c</);
  assert.throws(() => pages("# T\n[a](#gone)"), /#gone/);
});

async function runMacro(client, name, selected = []) {
  client.globals.canvas.tokens.controlled = selected.map((actor) => ({ document: { actor } }));
  await client.globals.eval(`(async () => {${macroText(name)}\n})()`);
  await client.world.settle();
}

test("the macros exert and undo for each selected actor, whoever else is refused", async (t) => {
  const actors = { other: [hero({ name: "Ysolde" })], goblin: [monster()] };
  const { ann, pc, other, goblin, status } = await withHero(t, { actors });
  const selected = [other(ann), goblin(ann), pc(ann), pc(ann)];
  await runMacro(ann, "Hardship, handled poorly", selected);
  assert.deepEqual([status().stamina, status(other()).stamina], [37, 40]);
  assert.match(ann.notifications[0].message, /^Only an actor.*s owners/);
  assert.equal(ann.notifications.length, 2);
  await runMacro(ann, "Hardship, handled well", [pc(ann)]);
  assert.equal(status().stamina, 36);
  await runMacro(ann, "Undo stamina action", [pc(ann)]);
  assert.equal(status().stamina, 37);
});

test("each macro has an author, without which Foundry's server logs it as invalid", async () => {
  const macros = await readPack("macros");
  assert.equal(macros.filter(({ author }) => /^\w{16}$/.test(author)).length, 5);
});

test("with no token selected a macro takes the user's character, or says what is missing", async (t) => {
  const { ann, pc, status } = await withHero(t);
  await runMacro(ann, "Hardship, handled well");
  await runMacro(ann, "Party stamina");
  assert.deepEqual(
    ann.notifications.map(({ message }) => message),
    ["Select a token first.", "Only a game master can open the party view."],
  );
  await ann.game.user.update({ character: pc().id });
  await runMacro(ann, "Hardship, handled well");
  assert.equal(status().stamina, 39);
});

/** The path of each value of `given` that `kept` lacks, or holds otherwise. */
const lost = (given, kept, path) =>
  typeof given === "object"
    ? Object.entries(given).flatMap(([key, value]) => lost(value, kept?.[key], `${path}.${key}`))
    : given === kept
      ? []
      : [path];

const DRINKERS = {
  dnd5e: [dnd5e, use5e],
  dnd4e: [dnd4e, (actor, name) => actor.items.getName(name).roll({ configureDialog: false })],
  pf1: [pf1, usePF],
};

for (const { name, system } of builtModule.manifest.packs.filter(({ type }) => type === "Item")) {
  test(`${system}'s Potion of Vigor restores all stamina, under any name`, async (t) => {
    const [fixture, drink] = DRINKERS[system];
    const [potion] = await readPack(name);
    const start = { stamina: 0, hp: 9 };
    const { world, ann, pc, status } = await seatHero(t, fixture, { start });
    const carried = { ...potion, name: "Trank" };
    const [item] = await pc(ann).createEmbeddedDocuments("Item", [structuredClone(carried)]);
    const kept = item.toObject().system;
    await drink(pc(ann), "Trank");
    await world.settle();
    assertHas(status(), { stamina: 40, hp: 9 });
    assert.equal(cards(world).length, 1);

    // An imitation knows few of an item's fields, and uses nothing up.
    if (fixture.system.manifest.flags?.imitation) return;
    assert.deepEqual(lost(potion.system, kept, "system"), []);
    assert.equal(pc().items.getName("Trank")?.system.quantity ?? 0, 0);
  });
}

test("in dnd4e a potion does nothing if there is none left", async (t) => {
  const [potion] = await readPack("items-dnd4e");
  const { world, pc, status } = await seatHero(t, dnd4e, { start: { stamina: 0 } });
  const none = { ...potion, system: { ...potion.system, quantity: 0 } };
  const [empty] = await pc().createEmbeddedDocuments("Item", [none]);
  await empty.roll({ configureDialog: false });
  await world.settle();
  assert.equal(status().stamina, 0);
});
