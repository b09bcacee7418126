import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, test } from "node:test";
import { accessibilityFaults } from "../../tests/support/browser.js";
import { box, button, DESKTOP, openSite, PHONE, sees } from "./site.js";

const STORED = await readFile(new URL("../../tests/stored/party-v1.json", import.meta.url));
const KEY = "stamina.party";

let site;
before(async () => {
  site = await openSite();
});
after(() => site.close());

const panel = (page, name) => page.getByRole("group", { name, exact: true });
const names = (page) => page.locator("stamina-panel h2").allInnerTexts();
const saved = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);
const reads = (page, name, hp) =>
  panel(page, name).locator(`.hp[aria-valuetext="${hp}"]`).waitFor();
const choose = (page, buffer) =>
  page
    .locator("[type=file]")
    .setInputFiles({ name: "party.json", mimeType: "application/json", buffer });

async function hit(page, name, amount) {
  await button(panel(page, name), "Damage").click();
  await box(page, "Amount").fill(amount);
  await button(page, "Take damage").click();
}

async function downloaded(page, label) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, label).click(),
  ]);
  return readFile(await download.path());
}

test("an action is logged, survives a reload, and can then be undone", () =>
  site.visit("", async (page) => {
    await hit(page, "Ilse", " +40 ");
    await sees(
      page.getByRole("region", { name: "Log" }),
      "Stamina takes 37; hit points take the other 3.",
    );
    await page.reload();
    await reads(page, "Ilse", "23 of 26");
    await button(panel(page, "Ilse"), "Undo: Damage").click();
    await reads(page, "Ilse", "26 of 26");
    assert.equal(await page.getByText("Hit for 40").count(), 0);
  }));

test("a character is added as people type, edited, removed and brought back", () =>
  site.visit("", async (page) => {
    const name = "<img src=x onerror=alert(1)>";
    const dialog = page.getByRole("dialog");
    await button(page, "Add a character").click();
    await box(page, "Name").fill(` ${name} `);
    await box(page, "Hit die").fill("d7");
    await button(dialog, "Add").click();
    await sees(dialog, "A hit die is one of d4");
    await box(page, "Hit die").fill(" D8");
    await button(dialog, "Add").click();
    await sees(dialog, "Base hit points is missing.");
    await box(page, "Base hit points").fill("1,000");
    await box(page, "Base hit points").press("Enter");
    await reads(page, name, "1000 of 1000");

    await hit(page, name, "10");
    await button(page, `Edit ${name}`).click();
    await box(page, "Base hit points").fill("50");
    await button(dialog, "Save").click();
    await reads(page, name, "40 of 50");

    await button(page, `Edit ${name}`).click();
    await button(dialog, "Remove").click();
    assert.deepEqual(await names(page), ["Ilse", "Brannoc", "Wren"]);
    await page.locator("h1:focus").waitFor();
    await button(page, `Undo ${name}: Leaves the party`).click();
    await reads(page, name, "40 of 50");
    assert.equal(await page.locator("main img").count(), 0);
  }));

test("house rules reach every character", () =>
  site.visit("", async (page) => {
    await button(page, "House rules").click();
    await box(page, "Hit points per Constitution").fill("3");
    await button(page, "Apply to everyone").click();
    await reads(page, "Ilse", "39 of 39");
  }));

test("an export comes back whole, and a bad file costs nothing", () =>
  site.visit("", async (page) => {
    await hit(page, "Wren", "3");
    const [mine, exported] = [await saved(page), await downloaded(page, "Export")];

    await choose(page, STORED.subarray(0, 500));
    await sees(page, "party.json was not imported: it is not valid JSON");
    await choose(page, STORED);
    await button(page, "Cancel").click();
    assert.equal(await saved(page), mine);

    await choose(page, STORED);
    await button(page, "Replace").click();
    await reads(page, "Zoë", "26 of 26");
    await choose(page, exported);
    await button(page, "Replace").click();
    await reads(page, "Wren", "30 of 40");
    assert.equal(await saved(page), mine);
  }));

for (const [kind, text, cause] of [
  ["damaged", '{"format":"stamina-party","vers', "not valid JSON"],
  ["newer", '{"format":"stamina-party","version":2}', "a newer release saved it"],
]) {
  test(`a ${kind} saved party stays until the user discards it`, () =>
    site.visit("", async (page) => {
      await page.evaluate((pair) => localStorage.setItem(...pair), [KEY, text]);
      await page.reload();
      await sees(page.getByRole("alert"), cause);
      await hit(page, "Wren", "3");
      await reads(page, "Wren", "30 of 40");
      assert.equal(await saved(page), text);
      assert.equal(`${await downloaded(page, "Download it")}`, text);
      await button(page, "Discard it…").click();
      await button(page, "Discard").click();
      await page.reload();
      await reads(page, "Wren", "30 of 40");
    }));
}

test("a second tab follows the first", () =>
  site.visit("", async (page) => {
    const other = await page.context().newPage();
    await other.goto(site.url);
    await hit(page, "Wren", "3");
    await reads(other, "Wren", "30 of 40");
  }));

test("an open dialog keeps what another tab changes meanwhile", () =>
  site.visit("", async (page) => {
    const other = await page.context().newPage();
    await other.goto(site.url);
    for (const [opener, submit, mine, theirs] of [
      ["Edit Ilse", "Save", ["Caster level", "10"], ["Constitution", "15"]],
      [
        "House rules",
        "Apply to everyone",
        ["Death at", "-5"],
        ["Hit points per Constitution", "3"],
      ],
    ]) {
      await button(page, opener).click();
      await box(page, mine[0]).fill(mine[1]);
      await button(other, opener).click();
      await box(other, theirs[0]).fill(theirs[1]);
      await button(other, submit).click();
      await reads(page, "Ilse", submit === "Save" ? "30 of 30" : "45 of 45");
      await button(page, submit).click();
    }
    const { sheet } = JSON.parse(await saved(page)).members[0].character;
    assert.deepEqual([sheet.casterLevel, sheet.constitution], [10, 15]);
    assert.deepEqual(sheet.houseRules, { hpPerConstitution: 3, deathAt: -5 });
  }));

test("a save bonus is kept for the save, and an absurd speed lost is refused", () =>
  site.visit("", async (page) => {
    await button(page, "Edit Ilse").click();
    await box(page, "Save bonus").fill("+7");
    await box(page, "Speed lost (feet)").fill("9,999,999");
    await button(page, "Save").click();
    await sees(page.getByRole("dialog"), "the most is 1000");
    await box(page, "Speed lost (feet)").fill("");
    await button(page, "Save").click();
    await page.reload();
    await hit(page, "Ilse", "37");
    assert.equal(await box(panel(page, "Ilse"), "Save bonus").inputValue(), "7");
  }));

for (const [viewport, colorScheme] of [
  [DESKTOP, "light"],
  [PHONE, "dark"],
]) {
  test(`the Table fits ${viewport.width} pixels and passes axe in the ${colorScheme} theme`, () =>
    site.visit(
      "",
      async (page) => {
        await button(page, "Cast").click();
        assert.deepEqual(await accessibilityFaults(page), []);
        assert.equal(
          await page.evaluate(() => document.documentElement.scrollWidth),
          viewport.width,
        );
        await button(page, "Add a character").click();
        await button(page.getByRole("dialog"), "Add").click();
        assert.deepEqual(await accessibilityFaults(page), []);
      },
      { viewport, colorScheme },
    ));
}
