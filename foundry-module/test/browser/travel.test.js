// A march, a halt and the party's token in Chromium.

import { test } from "node:test";
import assert from "../assert.js";
import { assertHas, ID } from "../table.js";
import { set, sitAs, working } from "./company.js";

async function openParty(t, options) {
  const screen = await sitAs(t, "gm", {
    ruleset: "pool",
    settings: { advanceTime: true },
    ...options,
  });
  await screen.click("Party stamina");
  const { page, run } = screen;
  return {
    ...screen,
    hours: () => run(({ world }) => world.store.data.time / 3600),
    outlook: () => run(() => {}).then(() => page.getByRole("status").innerText()),
    length: (text) => page.getByRole("textbox", { name: "Length" }).fill(text),
  };
}

const card = (page) => page.locator(".stamina-card").last();

test("a march says how far they will get, stops there, and is taken back by one button", async (t) => {
  const { page, doubleClick, inspect, status, hours, outlook, length } = await openParty(t);
  const before = await status("mage");
  assert.equal(await outlook(), "Nobody can fall in 8 hours.");
  await page.getByRole("combobox", { name: "How Ysolde handles it" }).selectOption("poorly");
  await page.getByRole("combobox", { name: "Counted in" }).selectOption("hex");
  await page.getByRole("textbox", { name: "Hours for each" }).fill("3");
  await length("14");
  // She has 34 stamina, and each hex costs her 3.
  assert.match(await outlook(), /will fall in hex 12/);
  // Oswin has 42 stamina, and the march ends for him too in that hex.
  assert.match(
    await page.locator(".stamina-cost").last().innerText(),
    /12 hit points and 30 stamina/,
  );
  await inspect("march", ".stamina-window");

  await doubleClick("March");
  assert.deepEqual([await hours(), await page.locator(".stamina-card").count()], [36, 1]);
  const text = await card(page).innerText();
  assert.match(text, /Ysolde\s+Marched 12 hexes, poorly\s+Exhausted/);
  assert.ok(text.split(/\s+/).length < 90, text);
  assert.equal(await card(page).getByRole("button").count(), 1);
  assert.match(await outlook(), /carried: Ysolde/);
  await inspect("march-card", ".stamina-card");
  await card(page).locator("summary").first().click();
  assert.equal(await card(page).locator("ol li:visible").count(), 12);
  await inspect("march-detail", ".stamina-card");
  assert.match(await working(card(page)), /Fell in hex 12 of 14/);

  await doubleClick("Undo the march");
  assert.deepEqual([await status("mage"), await hours()], [before, 0]);
  assert.match(await working(page.locator(".stamina-card").first()), /Fell in hex 12/);
  await inspect("march-undone", "#chat");
});

test("under marks each character's chance of falling is shown", async (t) => {
  const { page, inspect, outlook, length } = await openParty(t, {
    ruleset: "marks",
    colorScheme: "light",
  });
  await length("30");
  assert.match(await outlook(), /\d% chance that nobody falls in 30 hours/);
  assert.match(await page.locator(".stamina-cost").last().innerText(), /Falls on the march: \d/);
  await inspect("march-marks", ".stamina-window");
});

test("a march that could kill asks first, and one that cannot be read says why", async (t) => {
  const { page, run, act, click, status, hours, outlook, length } = await openParty(t, {
    ruleset: "buffer",
  });
  for (const [text, why] of [
    ["101", /^Length: .*most is 100/],
    ["a day", /not a whole number/],
  ]) {
    await length(text);
    assert.match(await outlook(), why);
    await click("March");
    assert.match(await page.getByRole("alert").innerText(), why);
  }
  await length(" 2 ");
  await act("knight", set({ stamina: 1, hp: 1 }));
  await run(
    ({ actor }, id) =>
      actor("knight")
        .update({ [`flags.${id}.speedLost`]: 100 })
        .then(() => {}),
    ID,
  );
  await click("March");
  assert.match(await page.getByRole("alert").innerText(), /^Brannoc: This can kill/);
  await click("Cancel");
  assert.equal(await hours(), 0);
  await click("March");
  await click("Take the risk");
  assert.deepEqual([(await status("knight")).condition, await hours()], ["dead", 1]);
});

test("any token can be made to stand for the party", async (t) => {
  const { page, run, status } = await openParty(t, {
    tokens: { cart: ["goblin", { name: "Cart" }] },
  });
  await run(({ me, actor }) => {
    const { object } = actor("cart").token;
    me.globals.canvas.tokens.controlled = [object];
    me.globals.Hooks.callAll("controlToken", object, true);
  });
  await page.getByRole("checkbox", { name: /Brannoc/ }).click();
  await page.getByRole("checkbox", { name: /“Cart” stands for the party/ }).click();
  await run(() => {});
  await run(
    ({ world, actor }, type) => world.walk({ type, system: {} }, actor("cart").uuid, [0, 12]),
    `${ID}.hardGround`,
  );
  assert.deepEqual([(await status("mage")).stamina, (await status("priest")).stamina], [32, 40]);
  assert.equal((await status("knight")).stamina, 44);
});

test("a halt offers a monster's surges to the game master, and does not name its token", async (t) => {
  const options = { ruleset: "pool", settings: { monsters: "stamina" } };
  const { run, act, page } = await sitAs(t, "gm", options);
  await act("ogre", { type: "damage", amount: 20 });
  await run(({ gm, actor }) => gm.api.offerSurges([actor("ogre")]));
  await page.getByRole("button", { name: "Surge for Ogre" }).waitFor();
  const names = await run(({ world, actor }) =>
    JSON.stringify(world.messages).includes(actor("ogre").id),
  );
  assert.equal(names, false);
});

test("at a halt a player describes their own surges, until they move on", async (t) => {
  const { page, run, act, click, inspect, status } = await sitAs(t, "ann", { ruleset: "pool" });
  await run(({ gm }) => gm.api.offerSurges(gm.api.party()));
  const halt = page.locator(".stamina-card").first();
  assert.doesNotMatch(await halt.innerText(), /Oswin/);
  // The mage has nothing to regain.
  assert.equal(await halt.getByRole("button").count(), 1);
  await inspect("halt", ".stamina-card");

  await click("Surge for Brannoc");
  await click("Spend a surge");
  await page.getByText("Describe it in a few words.").waitFor();
  await page.getByText("Company", { exact: true }).click();
  await page.getByRole("textbox", { name: "What happens?" }).fill("An old <b>marching</b> song");
  await inspect("halt-surge", ".stamina-window");
  await click("Spend a surge");
  assertHas(await status("knight"), { hp: 44, surges: 15 });
  assert.match(await working(card(page)), /An old <b>marching<\/b> song/);
  assert.equal(await page.locator(".stamina-window").count(), 0);

  await act("mage", set({ hp: 5 }));
  await halt.getByRole("button", { name: "Surge for Ysolde" }).waitFor();
  // A lower number on the sheet is a hit too.
  await run(({ actor }) => void actor("mage").update({ "system.attributes.hp.value": 4 }));
  await run(() => {});
  assert.doesNotMatch(await halt.innerText(), /Ysolde/);

  assert.match(await halt.innerText(), /Brannoc/);
  await run(({ gm }, id) => gm.game.settings.set(id, "ruleset", "buffer"), ID);
  assert.doesNotMatch(await halt.innerText(), /Brannoc/);
});

test("a player who goes on while spent rolls the save from its card", async (t) => {
  const { page, act, click, inspect } = await sitAs(t, "ann");
  await act("mage", set({ stamina: 0 }));
  await act("mage", { type: "exert", handledWell: true });
  await inspect("going-on", "#chat");
  await click("Roll the save");
  assert.match(
    await working(card(page)),
    /Save against collapse.*Going on with no stamina.*DC 10/s,
  );
});
