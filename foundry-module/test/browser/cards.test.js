// Chat cards and save prompts in Chromium: what each user sees, now and after a reload.

import { test } from "node:test";
import assert from "../assert.js";
import { assertHas, ID } from "../table.js";
import { hit, set, sitAs, unfolded } from "./company.js";

const rows = async (page, selector = ".stamina-row") =>
  (await unfolded(page)).locator(`${selector}:visible`).allInnerTexts();
const struck = (page) => rows(page, ".stamina-undone");
const MONSTERS = { settings: { monsters: "stamina" } };

test("an undone row is struck through for everybody, and the undo gives the new totals", async (t) => {
  const { page, run, act, undo, reload } = await sitAs(t, "bob");
  const id = await act("knight", hit(9));
  await act("knight", hit(2));
  assert.deepEqual(await struck(page), []);
  await undo("knight", id);

  const check = async () => {
    assert.match((await struck(page)).join("|"), /^Brannoc[^|]*Hit for 9[^|]*Undone$/);
    const line = page.locator(".stamina-undone li").first();
    assert.match(await line.evaluate((li) => getComputedStyle(li).textDecoration), /line-through/);
    assert.match((await rows(page))[2], /Undone: Damage\s+\+9\s+Stamina: 18 → 27/);
    assert.equal(await page.locator("#chat button").count(), 0);
  };
  await check();
  await reload();
  await check();

  const kept = await run(async ({ gm, actor }, undone) => {
    for (let stamina = 0; stamina < 50; stamina++) {
      await gm.api.apply(actor("knight", gm), { type: "set", stamina: 1 + (stamina % 9) });
    }
    return JSON.stringify(actor("knight", gm).flags).includes(`_${undone}`);
  }, id);
  assert.equal(kept, false);
  await check();
  await reload();
  await check();
});

test("a hit draws again only the cards that it changes", async (t) => {
  const { run, act } = await sitAs(t, "ann");
  for (const amount of [1, 2, 3]) await act("knight", hit(amount));
  assert.deepEqual(await run(({ me }) => me.redrawn), []);
});

test("a row that an overlap makes void says so", async (t) => {
  const { page, run, act } = await sitAs(t, "gm", { ruleset: "pool" });
  await act("knight", set({ stamina: 5, surges: 1 }));
  await run(async ({ world, gm, ann, actor }) => {
    await world.forget();
    const surge = { type: "surge", source: "beauty", description: "Dawn" };
    await Promise.allSettled([gm, ann].map((page) => page.api.apply(actor("knight", page), surge)));
  });
  const texts = await rows(page);
  assert.equal(texts.length, 2);
  assert.equal(texts.filter((text) => /did not happen/.test(text)).length, 1);
  assert.equal(await page.locator("#chat button").count(), 1);
});

test("rows that come late are drawn, and a monster's only for the game master", async (t) => {
  const slowBlast = async ({ world, gm, actor }) => {
    for (const key of ["ogre", "knight", "goblin", "priest"]) {
      await actor(key, gm).applyDamage(5, { origin: { id: "fireball" } });
      await world.clock.wait(1000);
    }
  };
  const names = async (page) => (await rows(page)).map((text) => text.split(/\s/)[0]);
  for (const [as, expected] of [
    ["gm", ["Ogre", "Brannoc", "Goblin", "Oswin"]],
    ["ann", ["Brannoc", "Oswin"]],
  ]) {
    const { page, run, reload } = await sitAs(t, as, MONSTERS);
    await run(slowBlast);
    assert.equal(await page.locator(".stamina-card").count(), 1);
    assert.deepEqual(await names(page), expected);
    await reload();
    assert.deepEqual(await names(page), expected);
  }
});

test("a monster's row is filled in by its owner, and is in no message", async (t) => {
  const tokens = { lurker: ["ogre", { name: "<b>Grub</b>", hidden: true }] };
  const { page, run, act, click, status } = await sitAs(t, "gm", { ...MONSTERS, tokens });
  await act("lurker", hit(74));
  assert.match((await rows(page))[0], /^<b>Grub<\/b>.*Hit for 74/s);
  await click("Undo for <b>Grub</b>");
  assert.equal((await status("lurker")).stamina, 59);
  assert.match((await rows(page))[1], /Undone: Damage\s+Steady\s+\+74\s+Stamina: 0 → 59/);
  const sent = await run(({ world }) =>
    world.messages.map(({ content, flags }) => [content, flags]),
  );
  assert.doesNotMatch(JSON.stringify(sent), /Grub|Ogre|Token|Hit for|→/);
});

test("a hit is one line until it is opened, with a new condition and the longest name too", async (t) => {
  const { page, run, act, inspect } = await sitAs(t, "gm");
  const name = "Brannoc of the Seven Hills and the Long Road Home";
  await run(({ actor }, name) => void actor("knight").update({ name }), name);
  await act("knight", hit(58));
  const row = page.locator(".stamina-row");
  assert.match(await row.innerText(), /^Brannoc.*\s+Damage\s+Unconscious\s+−5\d$/);
  const fits = await row.evaluate((one) => [one.offsetHeight, one.scrollWidth - one.clientWidth]);
  assert.deepEqual(fits, [24, 0]);
  await inspect("one-line", "#chat");
});

test("a monster's card goes once nothing is known of its rows", async (t) => {
  const { page, run, act } = await sitAs(t, "gm", MONSTERS);
  await act("ogre", hit(9));
  assert.equal(await page.locator(".chat-message:visible").count(), 1);
  await run(({ gm }, id) => gm.game.settings.set(id, "ruleset", "off"), ID);
  assert.equal(await page.locator(".chat-message:visible").count(), 0);
});

test("a card of 400 monsters has every row, and is drawn once", async (t) => {
  const tokens = Object.fromEntries(Array.from({ length: 400 }, (_, n) => [`g${n}`, ["goblin"]]));
  const { page, run } = await sitAs(t, "gm", { ...MONSTERS, tokens });
  await run(
    async ({ actor }, keys) =>
      void (await Promise.all(
        keys.map((key) => actor(key).applyDamage(3, { origin: { id: "a" } })),
      )),
    Object.keys(tokens),
  );
  assert.equal(await page.locator(".stamina-row button").count(), 400);
  assert.deepEqual(await run(({ me }) => me.redrawn), []);
});

test("a card from before flag format 2 keeps its undo", async (t) => {
  const { page, run, act, click, status } = await sitAs(t, "gm", MONSTERS);
  const ids = [await act("knight", hit(9)), await act("ogre", hit(9))];
  await run(
    async ({ world, gm, actor }, [scope, knight, ogre]) => {
      await world.forget();
      const row = (key, entry) => ({
        actor: actor(key).uuid,
        entry,
        undone: false,
        secret: key === "ogre",
      });
      const heading = `<div class="stamina-heading"><span><strong>Brannoc</strong> Damage</span></div>`;
      await gm.globals.ChatMessage.create({
        content: `<div class="stamina-card"><div class="stamina-row">${heading}</div><div class="stamina-row"></div></div>`,
        flags: { [scope]: { rows: [row("knight", knight), row("ogre", ogre)] } },
      });
    },
    [ID, ...ids],
  );
  await click("Undo for Brannoc");
  await click("Undo for Ogre");
  assert.deepEqual([(await status("knight")).stamina, (await status("ogre")).stamina], [29, 59]);
  assert.equal((await struck(page)).length, 2);
});

test("a double click in the list of recent actions undoes one of them", async (t) => {
  const { page, run, act, click, doubleClick, status } = await sitAs(t, "ann");
  await act("knight", hit(5));
  await act("knight", hit(4));
  await run((table) => table.showHud("knight"));
  await click("Open the stamina panel");
  await page.getByText("Recent actions").click();
  await doubleClick("Undo: Damage", page.locator(".stamina-history li").first());
  assert.equal((await status("knight")).stamina, 24);
  assert.equal(await page.locator("button:hover").getAttribute("aria-label"), "Undo: Damage");
});

test("one prompt has a button, and only while its save is due", async (t) => {
  const { page, run, act, undo, click, reload, status, inspect } = await sitAs(t, "ann");
  let round = 0;
  const nextTurn = () =>
    run(
      ({ world, actor }, to) => world.turn([actor("knight").uuid], [to - 1, 0], [to, 0]),
      ++round,
    );
  /** Whether each prompt has a button, oldest first. */
  const live = () =>
    page
      .locator(".stamina-card", { hasText: "or collapse" })
      .evaluateAll((cards) => cards.map((card) => Boolean(card.querySelector("button"))));
  const roll = async (face) => {
    await run(({ world }, faces) => void Object.assign(world, { faces }), [face]);
    await click("Roll the save");
  };

  await act("knight", hit(36));
  await nextTurn();
  assert.deepEqual(await live(), [true]);
  const cure = await act("knight", { type: "heal", amount: 4, dice: 1 });
  assert.deepEqual(await live(), [false]);
  await undo("knight", cure);
  assert.deepEqual(await live(), [true]);

  await act("knight", { type: "heal", amount: 4 });
  await act("knight", hit(4));
  assert.deepEqual(await live(), [false]);
  await nextTurn();
  await reload();
  assert.deepEqual(await live(), [false, true]);
  await nextTurn();
  assert.deepEqual(await live(), [false, false, true]);

  for (const face of [2, 3]) {
    await roll(face);
    assert.equal((await status("knight")).condition, "unconscious");
    assert.deepEqual(await live(), [false, false, false]);
    assert.match((await rows(page)).join(), /Spent\s+Collapsed/);
    await undo("knight");
    assert.deepEqual(await live(), [false, false, true]);
    assert.match((await rows(page)).at(-1), /Unconscious → Spent/);
  }
  await roll(19);
  assertHas(await status("knight"), { condition: "spent", saveDc: 15 });
  await nextTurn();
  await undo("knight");
  assert.deepEqual(await live(), [false, false, false, true]);
  assert.match(await page.locator(".stamina-card:has(> button)").innerText(), /DC 10/);
  await inspect("prompts", "#chat");

  await act("knight", { type: "collapseSave", bonus: 30 });
  assert.deepEqual(await live(), [false, false, false, false]);
});
