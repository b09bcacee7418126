// The window that checks a world, in Chromium.

import { test } from "node:test";
import assert from "../assert.js";
import { presetRules } from "../systems/check.js";
import { hero } from "../systems/dnd5e/actors.js";
import { oseFixture } from "../systems/mapped/fixture.js";
import { openScreen } from "./screen.js";

const WINDOW = ".stamina-window:has(.stamina-check)";
const ACTORS = {
  knight: [hero({ name: "<b>Brannoc</b>", max: 44, hp: 35, con: 14 })],
  mage: [hero({ name: "Ysolde", max: 27, caster: true })],
};

/** Gives every actor a sheet with this markup. An older one is drawn a while after it is asked for. */
function giveSheets({ me: { globals, setTimeout } }, { markup, older }) {
  class ActorSheetV2 extends globals.foundry.applications.api.ApplicationV2 {
    _renderHTML() {}
    _replaceHTML(_, content) {
      content.innerHTML = markup;
    }
  }
  class OlderSheet {
    render() {
      setTimeout(() => {
        this.element = [Object.assign(document.createElement("div"), { innerHTML: markup })];
        this.rendered = true;
        document.querySelector("#windows").append(...this.element);
        globals.Hooks.callAll("renderActorSheet", this, this.element);
      }, 2000);
    }
    close() {
      this.element[0].remove();
    }
  }
  Object.defineProperty(globals.CONFIG.Actor.documentClass.prototype, "sheet", {
    get() {
      this.apps.sheet ??= Object.assign(new (older ? OlderSheet : ActorSheetV2)(), {
        document: this,
      });
      return this.apps.sheet;
    },
  });
}

const HEADER = { markup: `<header class="sheet-header">Sheet</header>` };
const stored = ({ world }) => JSON.stringify(world.store.data);
const rowOf = (page, name) => page.locator(WINDOW).getByRole("row", { name }).first().innerText();

test("from the first run it checks the chosen ruleset, shows progress and changes nothing", async (t) => {
  const options = { ruleset: "off", actors: ACTORS, latency: 130 };
  const { page, run, click, inspect } = await openScreen(t, "gm", options);
  await run(giveSheets, HEADER);
  const before = await run(stored);
  await click("Check this world");
  await page.getByText("It plays Buffer with the house rules “5th edition”.").waitFor();
  const list = page.getByRole("combobox", { name: "Character to copy" });
  assert.deepEqual(await list.locator("option").allInnerTexts(), ["Ysolde", "<b>Brannoc</b>"]);
  await list.selectOption({ index: 1 });

  await run(({ me }) => {
    let hits = 0;
    me.globals.Hooks.on("dnd5e.applyDamage", () => ++hits === 9 && me.freeze());
  });
  await click("Run the check");
  const done = await page.getByRole("progressbar").evaluate(({ value }) => value);
  assert.ok(done > 0 && done < 30, `${done}`);
  assert.equal(await page.getByRole("button", { name: "Run the check" }).count(), 0);
  assert.equal(await page.getByRole("row", { name: /Stamina check/ }).count(), 0);
  await inspect("check-running", WINDOW);

  await run(({ me }) => me.thaw());
  assert.match(
    await page.locator(WINDOW).getByRole("status").innerText(),
    /^29 passed, 0 failed, 1 /,
  );
  // The preset lets stamina pay for spells by the caster level, and he has none.
  assert.match(await rowOf(page, /A spell cast/), /needs a character with a spell.*Not played/s);
  await inspect("check-passed", WINDOW);
  assert.equal(await run(stored), before);
  assert.equal(await page.locator("stamina-bar, .chat-message").count(), 0);
  const copied = ({ world }) => world.writes[0].entries[0].system.abilities.con.value;
  assert.equal(await run(copied), 14);

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await click("Copy the report");
  await page.getByRole("button", { name: "Copied" }).waitFor();
  const report = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(report, /^29 passed.*\n\nFoundry 13\.351\ndnd5e 5\.3\.3\nstamina-engine /);
  assert.doesNotMatch(report, /Brannoc|Ysolde/);
});

test("it plays the house rules that are chosen in the rules window", async (t) => {
  const { page, run, click } = await openScreen(t, "gm", { actors: ACTORS });
  await run(giveSheets, HEADER);
  await run((table) => void table.openMenu("rules"));
  await page.getByText("House rules", { exact: true }).click();
  await page.getByRole("textbox", { name: "Highest paid spell" }).fill("0");
  await click("Check this world");
  await page.getByText("“Our own rules”").waitFor();
  await click("Run the check");
  assert.match(await rowOf(page, /A spell cast/), /Not in these rules/);
});

test("a caster plays every case of the proposed rules", async (t) => {
  const { page, run, click, inspect } = await openScreen(t, "gm", {
    ruleset: "off",
    actors: ACTORS,
  });
  await run(giveSheets, HEADER);
  await click("Check this world");
  await click("Run the check");
  const verdict = await page.locator(WINDOW).getByRole("status").innerText();
  assert.match(verdict, /^30 passed, 0 failed, 0 not played/);
  await inspect("proposed-check", WINDOW);
});

test("failures come first, an error stays text, and the report can be copied by hand", async (t) => {
  const { page, run, click, inspect } = await openScreen(t, "gm", { actors: ACTORS });
  await run(giveSheets, { markup: "<p>A sheet of another shape</p>" });
  await run((table) => {
    const { Hooks, CONFIG } = table.me.globals;
    Hooks.on("dnd5e.preRestCompleted", (_actor, { longRest }) => !longRest);
    CONFIG.Actor.documentClass.prototype.shortRest = () => {
      throw new Error("<i>Ysolde</i> may not rest");
    };
    Object.defineProperty(navigator, "clipboard", { value: undefined });
    return table.openMenu("check");
  });
  await click("Run the check");
  const rows = await page.locator(`${WINDOW} tbody tr`).allInnerTexts();
  assert.match(rows[0], /A short rest.*an error: <i>Ysolde<\/i> may not rest.*Failed/s);
  assert.match(rows[1], /A long rest.*Stamina: expected 27, got 1\..*Failed/s);
  assert.match(rows[2], /A bad camp.*Stamina: expected 14, got 1\..*Failed/s);
  assert.match(rows[3], /on the sheet.*expected 1, got 0\..*Failed/s);
  assert.match(rows[4], /Passed/);
  assert.equal(await run(({ world }) => world.errors.splice(0).length), 1);
  await inspect("check-failed", WINDOW);

  await click("Copy the report");
  const report = await page.getByRole("textbox", { name: /copy the report/ }).inputValue();
  assert.match(report, /^25 passed, 4 failed/);
  assert.doesNotMatch(report, /Ysolde/);
});

test("on an older sheet the bar is found, and what a system lacks is said", async (t) => {
  const options = {
    system: "ose",
    colorScheme: "light",
    ruleset: "pool",
    settings: { houseRules: presetRules("oldSchool") },
    actors: { pc: [oseFixture.hero(), "ann"] },
  };
  const { page, run, click, inspect } = await openScreen(t, "gm", options);
  await run(giveSheets, { ...HEADER, older: true });
  await run((table) => table.openMenu("check"));
  await click("Run the check");
  assert.match(await rowOf(page, /on the sheet/), /Passed/);
  assert.match(await rowOf(page, /A long rest/), /Not in this system/);
  await inspect("check-older", WINDOW);
});

test("a world with no character is told what the check needs", async (t) => {
  const { page, run } = await openScreen(t, "gm", { system: "pf1" });
  await run((table) => table.openMenu("check"));
  assert.match(await page.locator(".stamina-window").innerText(), /needs a character/);
  assert.equal(await page.getByRole("button", { name: "Run the check" }).count(), 0);
});
