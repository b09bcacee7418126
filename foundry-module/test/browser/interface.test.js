// The module's windows, dialogs and cards in Chromium.

import { test } from "node:test";
import assert from "../assert.js";
import { hero } from "../systems/dnd5e/actors.js";
import { assertHas, ID } from "../table.js";
import { ACTORS, sitAs, working } from "./company.js";

const cells = (page, name) => page.getByRole("row", { name }).getByRole("cell").allInnerTexts();

test("the first run previews each ruleset, and changes nothing until the choice is saved", async (t) => {
  const { page, run, click, inspect, status } = await sitAs(t, "gm", { ruleset: "off" });
  await page.getByRole("radio", { name: /^As written/ }).check();
  assert.deepEqual(await cells(page, "Brannoc"), ["35 of 44", "57 of 72", "28 of 28", "29 of 44"]);
  assert.deepEqual(await cells(page, "Goblin"), ["7", "7", "27", "20"]);
  assert.match(await page.getByText("would have no stamina").innerText(), /^Oswin/);

  await page.getByRole("radio", { name: /Pool/ }).check();
  assert.deepEqual(await cells(page, "Brannoc"), ["35 of 44", "35 of 44", "44 of 44", "16 of 16"]);
  await page.getByRole("radio", { name: /Buffer/ }).check();
  await page.getByText("House rules", { exact: true }).click();
  const perConstitution = page.getByRole("textbox", { name: "Body per Constitution" });
  await perConstitution.fill("0");
  await click("Use these rules");
  assert.deepEqual(await run(({ world }) => world.writes), []);
  await perConstitution.fill("3");
  await perConstitution.blur();
  assert.deepEqual(await cells(page, "Goblin"), ["7", "7", "37", "30"]);
  await inspect("house-rules", ".stamina-window");

  await click("Use these rules");
  assertHas(await status("knight"), { maxHp: 42, stamina: 26 });
  assert.equal(await status("goblin"), null);
  assert.equal(await page.locator(".stamina-window").count(), 0);

  await run((table) => table.openMenu("rules"));
  await page.getByRole("radio", { name: /Off/ }).check();
  await click("Use these rules");
  assert.equal(await status("knight"), null);
});

test("the first run is for the game master alone, and can be put off", async (t) => {
  const player = await sitAs(t, "ann", { ruleset: "off" });
  assert.equal(await player.page.locator(".stamina-window, .stamina-open-party").count(), 0);
  const { click, run } = await sitAs(t, "gm", { ruleset: "off" });
  await click("Not now");
  const keys = await run(({ world }) => world.writes.map(({ key }) => key));
  assert.deepEqual(keys, [`${ID}.welcomed`]);
});

test("on the sheet a plain number is set, a signed one is a hit, and the bar follows", async (t) => {
  const { page, run, status } = await sitAs(t, "ann");
  await run((table) => table.openSheet(table.actor("knight")));
  for (const [typed, expected] of [
    ["-9", { stamina: 20, hp: 28 }],
    ["12", { stamina: 0, hp: 12 }],
    ["+4", { stamina: 4, hp: 12 }],
    ["30", { stamina: 18, hp: 12 }],
    ["99", { stamina: 44, hp: 28 }],
    ["=-3", { stamina: 0, hp: -3 }],
    ["31", { stamina: 30, hp: 1 }],
    ["lots", { stamina: 30, hp: 1 }],
  ]) {
    await page.getByRole("textbox").fill(typed);
    await page.keyboard.press("Enter");
    await run(() => {});
    assertHas(await status("knight"), expected);
  }
  assert.match(await run(({ me }) => me.notifications[0].message), /“lots” is not a whole number/);
  const bar = page.locator("stamina-bar");
  assert.equal(await bar.count(), 1);
  assert.equal(await bar.evaluate((element) => element.status.stamina), 30);
});

test("a player opens the panel from the sheet, acts, and undoes an older action", async (t) => {
  const { page, run, click, inspect, status } = await sitAs(t, "ann", {
    ruleset: "pool",
    settings: { load: "tiers" },
  });
  await run(async (table) => {
    await table.gm.api.apply(table.actor("knight", table.gm), { type: "set", stamina: 35 });
    await table.openSheet(table.actor("knight"));
  });
  await click("Open the stamina panel");
  await click("Toggle Controls");
  await click("Stamina");
  const panel = page.locator(".stamina-window");
  assert.equal(await panel.count(), 1);
  assert.equal(await panel.getByRole("button", { name: "Set values", exact: true }).count(), 0);

  await click("Exert");
  await click("Endure it");
  assertHas(await status("knight"), { stamina: 31, hp: 33, hpCap: 33 });
  await click("Damage");
  await page.getByRole("textbox", { name: "Amount" }).fill("14");
  await click("Take damage");
  await click("Surge");
  await page
    .getByRole("textbox", { name: "What happens?" })
    .fill("Bread and cheese, out of the wind");
  await page
    .locator(".chat-message")
    .first()
    .evaluate((message) => message.remove());
  await page.setViewportSize({ width: 1080, height: 900 });
  await inspect("table", "body");
  await click("Spend a surge");
  assertHas(await status("knight"), { stamina: 42, hp: 30, surges: 15 });

  await page.getByText("Recent actions").click();
  await inspect("history", ".stamina-window");
  await click("Undo: Hardship, handled well", panel.locator("details"));
  assertHas(await status("knight"), { stamina: 44, hp: 32, surges: 15 });
});

test("the panel says why the rules refuse an action", async (t) => {
  const actors = { knight: [hero(), "ann"] };
  const { page, run, click } = await sitAs(t, "ann", { ruleset: "pool", actors });
  await run((table) => table.openSheet(table.actor("knight")));
  await click("Open the stamina panel");
  await click("Surge");
  await page.getByRole("textbox").last().fill("A quiet dawn");
  await click("Spend a surge");
  assert.match(await page.getByRole("alert").innerText(), /restore nothing/);
});

test("the token HUD opens the panel, where an override of speed is kept", async (t) => {
  const { page, run, click } = await sitAs(t, "ann", { colorScheme: "light" });
  await run((table) => ["priest", "goblin", "knight"].map(table.showHud));
  assert.equal(await page.locator("#hud button").count(), 1);
  await click("Open the stamina panel");
  await click("Exert");
  await page.getByRole("textbox", { name: "Speed lost (feet)" }).fill("0");
  await page.keyboard.press("Tab");
  await click("Endure it");
  const knight = await run((table) => [
    table.status("knight").stamina,
    table.actor("knight").flags,
  ]);
  assert.deepEqual([knight[0], knight[1][ID].speedLost], [28, 0]);
});

test("stamina is spent from the system's roll and spell dialogs", async (t) => {
  const { page, run, click, inspect, status } = await sitAs(t, "ann");
  const climb = ({ world, actor }) => {
    world.faces = [11, 5];
    actor("mage").rollSkill({ skill: "ath" });
  };
  const spend = page.getByRole("checkbox", { name: /Spend stamina/ });
  await run(climb);
  await spend.check();
  await click("Close");
  assert.equal((await status("mage")).stamina, 27);
  await run(climb);
  await spend.check();
  await inspect("roll", ".application");
  await click("Roll");
  assert.equal((await status("mage")).stamina, 22);

  await run(({ world, actor }) => {
    world.faces = [1, 2, 3, 4, 5, 6];
    actor("mage").items.getName("Fireball").system.activities.contents[0].use();
  });
  await page.getByRole("checkbox", { name: /Cast with stamina/ }).check();
  await page.locator("summary", { hasText: "Metamagic" }).click();
  await page.getByRole("checkbox", { name: /Empower/ }).check();
  assert.equal(await page.getByRole("checkbox", { name: /Consume/ }).isChecked(), false);
  await inspect("cast", ".application");
  const other = page.locator("stamina-metamagic").getByRole("textbox");
  await other.fill("quikened");
  await click("Cast spell");
  assert.equal(await page.locator("stamina-odds").count(), 0);
  assert.equal((await status("mage")).stamina, 22);
  await other.fill("");
  await click("Cast spell");
  assert.equal((await status("mage")).stamina, 1);
  assert.equal(await run(({ actor }) => actor("mage").system.spells.spell3.value), 2);
});

test("a spent character's owner rolls the save from the prompt, once", async (t) => {
  const { page, run, inspect, status } = await sitAs(t, "ann");
  await run(async ({ world, actor }) => {
    await actor("knight").applyDamage(38);
    await world.settle();
    await world.turn([actor("knight").uuid], [0, null], [1, 0]);
    world.faces = [8];
  });
  await inspect("save", "#chat");
  const roll = page.getByRole("button", { name: "Roll the save" });
  await roll.evaluate((button) => [button.click(), button.click()]);
  await run(() => {});
  assertHas(await status("knight"), { condition: "spent", saveDc: 15 });
  assert.match(await working(page.locator("#chat")), /Spent\s+Saved.*Save of 10 against DC 10/s);
  assert.equal(await roll.count(), 0);
});

test("a fireball's one card shows each user what they may see and undo", async (t) => {
  const options = {
    settings: { monsters: "stamina" },
    tokens: { lurker: ["ogre", { name: "Grub" }] },
  };
  const blast = async ({ gm, actor }) => {
    for (const key of ["knight", "priest", "lurker"]) {
      await actor(key, gm).applyDamage(28, { origin: { id: "fireball" } });
    }
  };
  const player = await sitAs(t, "ann", options);
  await player.run(blast);
  const markup = await player.page.locator("#chat").innerHTML();
  // Lit marks its templates with random digits.
  assert.doesNotMatch(markup.replace(/lit\$\d+\$/g, ""), /Grub|Ogre|59/);
  assert.equal(await player.page.locator("#chat button").count(), 0);
  await player.run(({ actor }) => void actor("knight").applyDamage(1));
  assert.equal(await player.page.locator("#chat button").count(), 1);

  const { page, run, click, inspect, status } = await sitAs(t, "gm", options);
  await run(blast);
  await inspect("card", "#chat");
  assert.match(await working(page.locator(".chat-message")), /Grub.*Stamina: 59 → 31/s);
  await click("Undo for Oswin");
  await click("Undo all");
  const restored = await Promise.all(["knight", "priest", "lurker"].map(status));
  assert.deepEqual(
    restored.map(({ total }) => total),
    [57, 21, 91],
  );
  assert.deepEqual(await run(({ me }) => me.notifications), []);
  assert.equal(await page.locator(".chat-message").count(), 3);
  assert.match(await page.locator(".chat-message").last().innerText(), /Grub\s+Undone/);
  await inspect("undone", "#chat");
});

test("the game master exerts, rests, tends and revives the party", async (t) => {
  const options = { colorScheme: "light", settings: { advanceTime: true, load: "tiers" } };
  const { page, run, click, inspect, status } = await sitAs(t, "gm", options);
  const pools = async () =>
    (await Promise.all(["knight", "mage", "priest"].map(status))).map(
      (s) => `${s.hp}/${s.stamina}`,
    );
  await click("Party stamina");
  await page.getByRole("combobox", { name: "How Ysolde handles it" }).selectOption("poorly");
  assert.match(
    await page.locator(".stamina-window").innerText(),
    /1 \+ 3 .*Plate: 5\sft\. Encumbered/,
  );
  await page.getByRole("checkbox", { name: "Oswin" }).uncheck();
  await click("Exert the party");
  assert.deepEqual(await pools(), ["28/25", "24/24", "21/0"]);
  assert.equal(await page.locator(".chat-message").count(), 1);
  await page.getByRole("checkbox", { name: "Oswin" }).check();
  await run(({ actor }) => actor("priest").applyDamage(4));
  await inspect("party", ".stamina-window");

  await run(({ actor }) => actor("priest").applyDamage(99));
  await click("Revive Oswin");
  await click("Medical care");
  assert.equal(await page.getByRole("alert").innerText(), "Heal check total: Enter a number.");
  await click("Rest");
  assert.deepEqual(await pools(), ["28/39", "24/27", "1/13"]);
  await page.getByRole("textbox", { name: "Days" }).fill("2");
  await click("Bed rest");
  await page.getByRole("textbox", { name: "Heal check total" }).fill("15");
  await click("Medical care");
  assert.deepEqual(await pools(), ["28/44", "24/27", "16/33"]);
  assert.equal(await run(({ world }) => world.store.data.time), 3600 + 3 * 86_400);
});

test("the game master opts a monster in, marks an item and discards damaged data", async (t) => {
  const name = "<img src=x onerror=alert(1)>";
  const broken = [hero({ name, flags: { [ID]: { version: 1, ledgers: 7 } } }), "ann"];
  const { page, run, click, status } = await sitAs(t, "gm", { actors: { ...ACTORS, broken } });
  const openFromSheet = async (find) => {
    await run(`(table) => table.openSheet((${find})(table))`);
    await click("Toggle Controls", page.locator(".application").last());
    await click("Stamina", page.locator(".application").last());
  };
  await openFromSheet(({ actor }) => actor("goblin"));
  await page.getByRole("combobox", { name: "This actor plays" }).selectOption("noStamina");
  await page.locator("stamina-panel").waitFor();
  assertHas(await status("goblin"), { hp: 20, maxStamina: 0 });

  await openFromSheet(({ actor }) => actor("knight").items.contents.at(-1));
  await page.getByRole("combobox", { name: "Its healing counts as" }).selectOption("vigor");
  await run(() => {});
  const marked = await run(({ actor }) => actor("knight").items.contents.at(-1).flags);
  assert.deepEqual(marked, { [ID]: { healing: "vigor" } });

  await openFromSheet(({ actor }) => actor("broken"));
  assert.ok((await page.getByRole("alert").innerText()).includes(name));
  await click("Discard its stamina data");
  assert.equal((await status("broken")).stamina, 40);
  assert.equal(await page.locator("img").count(), 0);
});

test("an older kind of sheet gets the bar and the header button too", async (t) => {
  const { page, run } = await sitAs(t, "ann");
  await run(({ me, actor }) => {
    const [app, buttons, holder] = [
      { document: actor("knight") },
      [],
      document.querySelector("#hud"),
    ];
    holder.innerHTML = `<header class="sheet-header"></header>`;
    me.globals.Hooks.callAll("renderActorSheet", app, [holder]);
    me.globals.Hooks.callAll("getActorSheetHeaderButtons", app, buttons);
    return buttons[0].onclick();
  });
  assert.equal(await page.locator(".sheet-header + stamina-bar, stamina-panel").count(), 2);
});
