// A march, a halt and the party's token in Chromium.

import { test } from "node:test";
import assert from "../assert.js";
import { assertHas, ID } from "../table.js";
import { set, sitAs, working } from "./company.js";
import { handle, planDay } from "./party-buttons.js";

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

test("a day says how far they will get, stops there, and is taken back by one button", async (t) => {
  const screen = await openParty(t);
  const { page, doubleClick, inspect, status, hours, outlook } = screen;
  const before = await status("mage");
  assert.equal(await outlook(), "Nobody can fall. They arrive as they set out.");
  await handle(screen, "Ysolde", "poorly");
  await planDay(screen, [{ length: 3 }, { length: 5, hoursPerHex: 3, hard: true }]);
  // She has 34 stamina, and each hard hour costs her 3. Oswin has 42, and stops with her.
  assert.match(
    await outlook(),
    /^Ysolde will fall in hex 4 \(hour 15\).*Oswin \w+ with 30 stamina/,
  );
  await inspect("march", ".stamina-window");

  await doubleClick("March");
  assert.deepEqual([await hours(), await page.locator(".stamina-card").count()], [15, 1]);
  const text = await card(page).innerText();
  assert.match(text, /Ysolde\s+Marched 4 hexes \(15 hours\), poorly\s+Exhausted/);
  assert.match(text, /Fell in hex 4 \(hour 15\), and the march stopped 3 hours short/);
  assert.ok(text.split(/\s+/).length < 90, text);
  assert.equal(await card(page).getByRole("button").count(), 1);
  assert.match(await outlook(), /Ysolde is down, and is carried/);
  assert.equal(await page.locator(".stamina-cost").nth(1).innerText(), "Down, and carried");
  await inspect("march-card", ".stamina-card");
  await card(page).locator("summary").first().click();
  assert.equal(await card(page).locator("li:visible", { hasText: /^Hour/ }).count(), 12);
  await inspect("march-detail", ".stamina-card");

  await doubleClick("Undo the march");
  assert.deepEqual([await status("mage"), await hours()], [before, 0]);
  assert.match(await page.locator(".stamina-card").first().innerText(), /Fell in hex 4/);
  await inspect("march-undone", "#chat");
});

test("the day's choices outlast the window and a reload, and damaged ones give the defaults", async (t) => {
  const screen = await openParty(t, { settings: { houseRules: { marchHours: 8 } } });
  const { page, run, click, reload, outlook } = screen;
  await planDay(screen, [
    { length: 2, halt: true },
    { length: 4, hoursPerHex: 2, hard: true },
  ]);
  await handle(screen, "Ysolde", "poorly");
  await page.getByRole("checkbox", { name: "Oswin" }).uncheck();
  const planned = await outlook();
  assert.match(
    planned,
    /^The march is forced from hex 4 \(hour 9\).*Ysolde \w+ with 10 stamina\.$/,
  );
  await reload();
  await click("Party stamina");
  assert.equal(await outlook(), planned);

  const damaged = { legs: [{ length: -1 }], poorly: 7 };
  await run(
    ({ me }, [id, value]) => me.game.settings.set(id, "partyChoices", value),
    [ID, damaged],
  );
  await reload();
  await click("Party stamina");
  assert.equal(await outlook(), "Nobody can fall. They arrive as they set out.");
  await click("March");
  await page.getByText("Today’s hours are walked").waitFor();
});

test("a camp says who will go hungry before it is made, and its tick is remembered", async (t) => {
  const { page, click, reload, inspect, act, status } = await openParty(t, {
    settings: { chatCards: "notable" },
  });
  const [hunger, packs] = [".stamina-hunger", ".stamina-rations"].map((part) => page.locator(part));
  assert.deepEqual([await hunger.innerText(), await packs.count()], ["", 0]);
  await page.getByRole("checkbox", { name: "Each eats a ration" }).check();
  await reload();
  await click("Party stamina");
  assert.equal(await hunger.innerText(), "Ysolde and Oswin have none, and will have a bad night.");
  for (const key of ["knight", "mage"]) await act(key, set({ stamina: 10 }));
  await click("Make camp");
  assert.deepEqual([(await status("knight")).stamina, (await status("mage")).stamina], [44, 22]);
  assert.deepEqual(await packs.allInnerTexts(), ["2 rations", "0 rations", "0 rations"]);
  await inspect("camp", ".stamina-window");
  await inspect("camp-card", "#chat");
  await click("Undo all");
  assert.deepEqual([(await status("knight")).stamina, (await status("mage")).stamina], [10, 10]);
  assert.equal(await packs.first().innerText(), "3 rations");
});

test("under marks each character's chance of falling is shown", async (t) => {
  const { page, click, inspect, outlook } = await openParty(t, {
    ruleset: "marks",
    colorScheme: "light",
  });
  await planDay({ page, click }, [{ length: 30, hard: true }]);
  assert.match(await outlook(), /\d% chance that somebody falls/);
  assert.match(await page.locator(".stamina-cost").last().innerText(), /Falls on the march: \d/);
  await inspect("march-marks", ".stamina-window");
});

test("a march that could kill asks first, and one that cannot be read says why", async (t) => {
  const { page, run, act, click, status, hours, outlook, length } = await openParty(t, {
    ruleset: "buffer",
  });
  for (const [text, why] of [
    ["101", /^Leg 1: .*most is 100/],
    ["a day", /not a whole number/],
  ]) {
    await length(text);
    assert.equal(await outlook(), "");
    assert.match(await page.locator("stamina-legs").getByRole("alert").innerText(), why);
    await click("March");
    await page.getByText("Put the day’s legs right first.").waitFor();
  }
  await planDay({ page, click }, [{ length: " 2 ", hard: true }]);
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
