import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, test } from "node:test";
import { accessibilityFaults } from "../../tests/support/browser.js";
import { pressAction } from "../../tests/support/panel.js";
import { emptyParty } from "../src/party/model.ts";
import { adoptRules, join, leave } from "../src/party/party.ts";
import { act } from "../src/party/play.ts";
import { sampleParty } from "../src/party/sample.ts";
import { charmedHero, hero, monster } from "./actors.js";
import { SPLIT } from "./setups.js";
import { box, button, DESKTOP, openSite, PHONE, sees } from "./site.js";
import {
  closeDialog,
  dialog,
  dialogsClosed,
  dock,
  entries,
  five,
  fromMenu,
  hit,
  importFiles,
  log,
  mixedParty,
  names,
  openPanel,
  reads,
  reload,
  rosterRow,
  saved,
  seat,
} from "./table.js";

const STORED = await readFile(new URL("../../tests/stored/party-v1.json", import.meta.url), "utf8");

let site;
before(async () => {
  site = await openSite();
});
after(() => site.close());

const withMixedParty = (use) =>
  site.visit("", async (page) => {
    await seat(page, mixedParty());
    await use(page);
  });
const edit = async (page, name) => button(await openPanel(page, name), "Edit").click();
const members = async (page) => JSON.parse(await saved(page)).members;

async function downloaded(page, click) {
  const [download] = await Promise.all([page.waitForEvent("download"), click()]);
  return readFile(await download.path(), "utf8");
}

test("an action is logged, survives a reload, and can then be undone and redone", () =>
  withMixedParty(async (page) => {
    await hit(page, "Ilse", " +40 ");
    await sees(log(page), "Stamina takes 37; the body takes the other 3.");
    assert.doesNotMatch(await saved(page), /Stamina takes/);
    await reload(page);
    await reads(page, "Ilse", "23 of 26");
    const panel = await openPanel(page, "Ilse");
    await button(panel, "Undo: A hit for 40").click();
    await reads(page, "Ilse", "26 of 26");
    assert.equal(await page.getByText("Hit for 40.").count(), 0);
    await sees(panel, "Undone: Ilse: A hit for 40");
    await button(panel, "Redo Ilse: A hit for 40").click();
    await reads(page, "Ilse", "23 of 26");
  }));

test("a character is added as people type, edited, removed and brought back", () =>
  withMixedParty(async (page) => {
    const name = "<img src=x onerror=alert(1)>";
    await button(page, "Add a character").click();
    await box(page, "Name").fill("wren");
    await box(page, "Constitution").fill("10");
    await box(page, "Hit die").fill("d7");
    await button(dialog(page), "Add").click();
    await sees(dialog(page), "A hit die is one of d4");
    await sees(dialog(page), "wren is in the party already");
    await box(page, "Name").fill(` ${name} `);
    await box(page, "Hit die").fill(" D8");
    await button(dialog(page), "Add").click();
    await sees(dialog(page), "Base hit points is missing.");
    await box(page, "Base hit points").fill("1,000");
    await box(page, "Base hit points").press("Enter");
    await reads(page, name, "1000 of 1000");

    await hit(page, name, "10");
    await edit(page, name);
    await box(page, "Base hit points").fill("50");
    await button(page, "Save").click();
    await reads(page, name, "40 of 50");

    await button(page, "Edit").click();
    await button(page, "Remove").click();
    await dialogsClosed(page);
    assert.deepEqual(await names(page), ["Ilse", "Brannoc", "Wren"]);
    await page.locator("h1:focus").waitFor();
    await button(log(page), `Undo ${name}: Leaves the party`).click();
    await reads(page, name, "40 of 50");
    assert.equal(await page.locator("main img").count(), 0);
  }));

test("a form has only the fields of its ruleset, and what was typed under another is dropped", () =>
  withMixedParty(async (page) => {
    await edit(page, "Ilse");
    await dialog(page).locator("summary").click();
    await box(page, "Maximum stamina").fill("5");
    await dialog(page).getByLabel("Pool").check();
    assert.equal(await box(page, "Maximum stamina").count(), 0);
    await button(page, "Save").click();
    await reads(page, "Ilse", "36 of 36");
    assert.equal((await members(page))[0].character.sheet.maxStamina, undefined);
  }));

test("house rules reach every character, and the Lab takes one who lacks scores", () =>
  withMixedParty(async (page) => {
    await button(page, "Add a character").click();
    for (const [label, text] of [
      ["Name", "Osk"],
      ["Base hit points", "9"],
      ["Constitution", "9"],
      ["Hit die", "8"],
    ]) {
      await box(page, label).fill(text);
    }
    await button(dialog(page), "Add").click();
    await fromMenu(page, "House rules");
    await box(page, "Body per Constitution").fill("3");
    await button(page, "Apply to everyone").click();
    await reads(page, "Ilse", "39 of 39");
    await sees(log(page), "Maximum body: 26 → 39");
    await dialogsClosed(page);
    await page.getByRole("link", { name: "Lab" }).click();
    await button(page, "They are right as shown").click();
    await page.getByRole("radio", { name: /^Pool/ }).check();
    await sees(page, "Where the Table has none for Osk");
    await page.locator(".lab[data-progress=final]").waitFor();
    assert.doesNotMatch(await page.locator(".answer").innerText(), /missing|–\n/);
  }));

test("real dice are typed as faces or as a total, and the page remembers to ask", () =>
  withMixedParty(async (page) => {
    const panel = await openPanel(page, "Ilse");
    await panel.getByLabel("We roll our own dice").check();
    await reload(page);
    await openPanel(page, "Ilse");
    await button(panel, "Cast").click();
    await box(page, "Spell level").fill("3");
    await button(page, "Cast the spell").click();
    await button(dialog(page), "Cancel").click();
    await sees(panel, "No dice were entered");
    await button(page, "Cast the spell").click();
    await box(page, "3d6").fill("19");
    await button(page, "Use them").click();
    await sees(dialog(page), "the most is 18");
    await box(page, "3d6").fill("17");
    await button(page, "Use them").click();
    await sees(panel, "Rolled 3d6: 17. Costs 17 stamina.");
    await closeDialog(page);

    // The page asks for dice once for each hardship, and the second roll fails.
    await button(page, "Plan").click();
    await rosterRow(page, "Wren").getByLabel("Poorly").check();
    await box(page, "How many in a row").fill("2");
    await button(page, "Endure it").click();
    for (const d20s of ["20 3", "4"]) {
      await box(page, "2d20, or the lower").fill(d20s);
      await box(page, "1d8").fill("1");
      await button(page, "Use them").click();
    }
    await reads(page, "Wren", "30 of 40");
    await dialogsClosed(page);

    await button(page, "Hit all").click();
    await box(page, "Amount").fill("2d6+1");
    await button(page, "Take damage").click();
    await box(page, "2d6").fill("6, 2");
    await button(page, "Use them").click();
    await reads(page, "Wren", "21 of 40");
    await sees(log(page), "Rolled 2d6: 8 (6, 2).");
  }));

test("on a march each roll is asked for with its hour, its marks and the last result, and none is lost", () =>
  site.visit("", async (page) => {
    await seat(page, { ...[2, 3, 4, 5].reduce(leave, five("marks")), ownDice: true });
    const roll = async (d20, hour) => {
      await sees(dialog(page), `In hour ${hour}`);
      await box(page, "1d20").fill(d20);
      await box(page, "1d10").fill("1");
      await button(page, "Use them").click();
    };
    await button(page, "Travel").click();
    await box(page, "Length of leg 1").fill("3");
    await page.getByLabel("Going of leg 1").selectOption("Hard going");
    await button(page, "Set out").click();
    await sees(dialog(page), "Marks 0");
    await roll("17", 1);
    await sees(dialog(page), "Marks 4");
    await sees(dialog(page), /Last time: .*against 4 in marks: holds on/);
    await roll("2", 2);
    await button(page, "Previous rolls").click();
    assert.equal(await box(page, "1d20").inputValue(), "2");
    await roll("18", 2);

    await sees(dialog(page), "In hour 3");
    await page.goBack();
    await page.getByRole("dialog", { name: "Roll the dice" }).waitFor({ state: "detached" });
    await button(page, "Set out").click();
    await roll("19", 3);
    await sees(log(page), /In hour 1: .*1d20: 17.*In hour 2: .*1d20: 18.*In hour 3: .*1d20: 19/);
  }));

test("a save is asked for with its DC", () =>
  site.visit("", async (page) => {
    await seat(page, { ...act(mixedParty(), 1, { type: "set", stamina: 0 }), ownDice: true });
    await button(await openPanel(page, "Ilse"), "Roll the save").click();
    await sees(page.getByRole("dialog", { name: "Roll the dice" }), "Save DC 10");
  }));

test("the party's ruleset is changed at once, with a preview and the scores that it lacks", () =>
  site.visit("", async (page) => {
    const sheet = { ruleset: "buffer", hitPoints: 20, constitution: 12 };
    await seat(page, join(sampleParty(), { name: "Osk", speedLost: 0, saveBonus: 0, sheet }));
    await fromMenu(page, "Ruleset");
    await dialog(page).getByLabel("Marks").check();
    await sees(dialog(page), "Steady, 29 / 40 hit points → Winded, 29 / 40 hit points");
    await button(page, "Apply to everyone").click();
    await sees(dialog(page), "Enter a number.");
    for (const lacking of await dialog(page).getByRole("textbox").all()) await lacking.fill("10");
    await button(page, "Apply to everyone").click();
    await sees(dock(page), "The party plays by Marks");
    await reload(page);
    await reads(page, "Wren", "29 of 40");
    await reads(page, "Osk", "20 of 20");
  }));

test("temporary hit points are given on the panel, and take a hit first", () =>
  withMixedParty(async (page) => {
    await pressAction(await openPanel(page, "Wren"), "Set values");
    await box(page, "Temporary HP").fill("6");
    await button(page, "Apply").click();
    await closeDialog(page);
    await sees(page.locator("stamina-party"), "Temporary hit points 6");
    await hit(page, "Wren", "8");
    await reads(page, "Wren", "31 of 40");
  }));

test("an export comes back whole, an import can be undone, and a bad file costs nothing", () =>
  withMixedParty(async (page) => {
    await hit(page, "Wren", "3");
    const mine = await saved(page);
    const exported = await downloaded(page, () => fromMenu(page, "Export"));

    await importFiles(page, STORED.slice(0, 500), STORED);
    await sees(page, "file.json was not imported: it stops in the middle");
    await button(page, "Close").click();
    await button(page, "Cancel").click();
    assert.equal(await saved(page), mine);

    await importFiles(page, STORED);
    await button(page, "Replace").click();
    await reads(page, "Zoë", "26 of 26");
    await sees(log(page), "A marching song");
    await button(dock(page), "Undo Import of file.json").click();
    await reads(page, "Wren", "30 of 40");
    await button(dock(page), "Redo Import of file.json").click();
    assert.doesNotMatch(await downloaded(page, () => fromMenu(page, "Export")), /"replaced"/);

    await importFiles(page, exported);
    await button(page, "Replace").click();
    await reads(page, "Wren", "30 of 40");
    assert.deepEqual(await members(page), JSON.parse(mine).members);
    assert.deepEqual((await entries(page)).slice(0, -1), JSON.parse(mine).log);
  }));

test("actors are imported with their wounds, and what a file leaves in doubt must be typed", () =>
  withMixedParty(async (page) => {
    await importFiles(
      page,
      JSON.stringify(hero()),
      JSON.stringify({ ...charmedHero(), name: "Edda" }),
    );
    await button(dialog(page), "Add").click();
    await reads(page, "Maren", "30 of 41");
    await sees(page.locator("stamina-party"), "Temporary hit points 4");
    await sees(dialog(page), "Hale charm may change it");
    await box(page, "Base hit points").fill("51");
    await button(dialog(page), "Add").click();
    await sees(dialog(page), "Enter a number.");
    await box(page, "Constitution").fill("19");
    await button(dialog(page), "Add").click();
    await reads(page, "Edda", "30 of 51");
  }));

test("a monster at 0 is asked about, the dead arrive dead, and the fallen can be marked so", () =>
  withMixedParty(async (page) => {
    const [fallen, corpse] = [monster(), { ...hero(), effects: [{ statuses: ["dead"] }] }];
    fallen.system.attributes.hp.value = 0;
    corpse.system.attributes.hp.tempmax = 5;
    const conditions = () => page.locator("stamina-party .chip").allInnerTexts();
    await importFiles(page, JSON.stringify(fallen), JSON.stringify(corpse));
    await button(dialog(page), "Add").click();
    await sees(dialog(page), "The file does not say. Choose one.");
    await dialog(page).getByLabel("Alive", { exact: true }).check();
    await button(dialog(page), "Add").click();
    await sees(dialog(page), "Includes a temporary +5.");
    await button(dialog(page), "Add").click();
    await dialogsClosed(page);
    assert.deepEqual((await conditions()).slice(3), ["Exhausted", "Dead"]);

    await button(await openPanel(page, "Bog hound"), "Mark as dead").click();
    await button(page, "Revive").waitFor();
    assert.deepEqual((await conditions()).slice(3), ["Dead", "Dead"]);
  }));

test("a member who brings other house rules is named, until the table's are applied", () =>
  withMixedParty(async (page) => {
    const party = JSON.parse(STORED);
    party.members[3].character.sheet.houseRules.hpPerConstitution = 5;
    const warning = "Zoë has other house rules than the table’s. Body per Constitution: 2 → 5.";
    await importFiles(page, JSON.stringify(party));
    await sees(dialog(page), warning);
    await button(page, "Replace").click();
    await fromMenu(page, "House rules");
    await sees(dialog(page), warning);
    await button(page, "Apply to everyone").click();
    await reads(page, "Zoë", "26 of 26");
  }));

for (const [kind, text, cause] of [
  ["damaged", '{"format":"stamina-party","vers', "stops in the middle"],
  ["newer", '{"format":"stamina-party","version":4}', "a newer release saved it"],
]) {
  test(`a ${kind} saved party stays until the user discards it`, () =>
    site.visit("", async (page) => {
      await seat(page, text);
      await sees(page.getByRole("alert"), cause);
      await hit(page, "Wren", "3");
      await sees(page.locator("stamina-party"), "Hit points 26 / 40");
      assert.equal(await saved(page), text);
      assert.equal(await downloaded(page, () => button(page, "Download it").click()), text);
      await button(page, "Discard it…").click();
      await button(page, "Discard").click();
      await dialogsClosed(page);
      await reload(page);
      await sees(page.locator("stamina-party"), "Hit points 26 / 40");
    }));
}

test("a second tab follows the first, and an open dialog keeps what it changes meanwhile", () =>
  withMixedParty(async (page) => {
    const other = await page.context().newPage();
    await other.goto(site.url);
    await page.bringToFront();
    for (const [open, submit, mine, theirs, hp] of [
      [
        (tab) => fromMenu(tab, "House rules"),
        "Apply to everyone",
        ["Death at", "-5"],
        ["Body per Constitution", "3"],
        "39 of 39",
      ],
      [
        (tab) => edit(tab, "Ilse"),
        "Save",
        ["Caster level", "10"],
        ["Constitution", "15"],
        "45 of 45",
      ],
    ]) {
      await open(page);
      await box(page, mine[0]).fill(mine[1]);
      // A tab in the background is drawn slowly, and each click waits for it.
      await other.bringToFront();
      await open(other);
      await box(other, theirs[0]).fill(theirs[1]);
      await button(other, submit).click();
      await page.bringToFront();
      await reads(page, "Ilse", hp);
      await button(page, submit).click();
    }
    const { sheet } = (await members(page))[0].character;
    assert.deepEqual([sheet.casterLevel, sheet.constitution], [10, 15]);
    assert.deepEqual(sheet.houseRules, { hpPerConstitution: 3, deathAt: -5 });
  }));

test("a save bonus is kept for the save, and an absurd speed lost is refused", () =>
  withMixedParty(async (page) => {
    await edit(page, "Ilse");
    await box(page, "Save bonus").fill("+7");
    await box(page, "Speed lost (feet)").fill("9,999,999");
    await button(page, "Save").click();
    await sees(dialog(page), "the most is 1000");
    await box(page, "Speed lost (feet)").fill("");
    await button(page, "Save").click();
    await reload(page);
    await hit(page, "Ilse", "37");
    assert.equal(await box(await openPanel(page, "Ilse"), "Save bonus").inputValue(), "7");
  }));

test("a sheet has its bands worked out and its boxes, and fits one page under each ruleset", () =>
  withMixedParty(async (page) => {
    await button(await openPanel(page, "Brannoc"), "Sheet").click();
    const text = async () => (await page.locator(".sheet").innerText()).replace(/\s+/g, " ");
    assert.match(await text(), /Winded 36 to 52 .* Winded 22 to 31 hit points capped at 52/);
    assert.match(await text(), /Each restores 10 stamina, then 17 hit points.*Stamina stops at 0/);
    await page.goBack();
    await page.getByRole("heading", { name: "The party" }).waitFor();

    await fromMenu(page, "House rules");
    await page.getByLabel("Start from").selectOption("fifthEdition");
    await button(page, "Apply to everyone").click();
    await dialogsClosed(page);
    // Chromium shrinks a printout that is too large, so the test measures the sheet against the
    // printable area instead: A4's width and Letter's height, less margins.
    const [width, height] = [188, 257].map((mm) => Math.floor((mm * 96) / 25.4));
    await page.emulateMedia({ media: "print" });
    await page.setViewportSize({ width, height });
    for (const [id, name, boxes] of [
      [1, "Ilse", 6 + 4],
      [2, "Brannoc", 4],
      [3, "Wren", 28 + 3],
    ]) {
      await page.goto(`${site.url}#sheet?${id}`);
      await page.getByRole("heading", { name }).waitFor();
      await page.evaluate(() => document.fonts.ready);
      assert.equal(await page.locator(".ticks li").count(), boxes);
      assert.deepEqual(
        await page.locator("html").evaluate((all) => [all.scrollWidth, all.scrollHeight]),
        [width, height],
      );
      const pdf = await page.pdf({ format: "Letter" });
      assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 1);
    }
  }));

test("a printed sheet gives the table's own rules, with the split and as written", () =>
  site.visit("", async (page) => {
    const printed = async (houseRules) => {
      await page.goto(site.url);
      await seat(page, adoptRules(mixedParty(), houseRules));
      await page.goto(`${site.url}#sheet?1`);
      return (await page.locator(".sheet").innerText()).replace(/\s+/g, " ");
    };
    const split = await printed({ ...SPLIT, highestPaidSpell: 5, sleepHealsPercent: 50 });
    for (const words of [
      /Hit points 48 .* Stamina 36 .* Body 12 /,
      /of up to level 5 .* their levels can add up to 5\./,
      /mends 2 body for each die rolled.* what is left of the roll goes to stamina/,
      /restores all stamina and spell levels, and mends 6 body/,
    ]) {
      assert.match(split, words);
    }
    const written = await printed({});
    assert.match(written, /Hit points 74 .* mends 1 body for each die.* The whole roll also goes/);
    assert.doesNotMatch(written, /Between nights|spell levels/i);
  }));

test("under the split a row gives the hit points and the spell levels left, which a camp restores", () =>
  site.visit("", async (page) => {
    await seat(page, emptyParty("buffer", SPLIT));
    await importFiles(page, JSON.stringify(hero()));
    await sees(dialog(page), "Stamina pays for no spells without one");
    await button(dialog(page), "Add").click();
    const row = page.locator("stamina-party");
    await sees(row, "Hit points 30 / 41");
    await sees(row, "Spell levels 1");
    await pressAction(await openPanel(page, "Maren"), "Cast");
    await button(page, "Cast the spell").click();
    await closeDialog(page);
    await sees(row, "Spell levels 0");
    await button(page, "Camp").click();
    await button(dialog(page), "Sleep").click();
    await sees(row, "Hit points 41 / 41");
    await sees(row, "Spell levels 1");
  }));

test("hit dice at a halt are rolled as hit dice, and so mend no wound by a cure's rule", () =>
  site.visit("", async (page) => {
    const hurt = act(adoptRules(mixedParty(), SPLIT), 1, { type: "set", hp: 2, stamina: 0 });
    await seat(page, { ...hurt, ownDice: true });
    await button(page, "Halt").click();
    const hitDice = box(rosterRow(page, "Ilse"), "Hit dice");
    await hitDice.fill("11");
    await button(page, "Take the halt").click();
    await sees(dialog(page), "such as 2d8+4");
    await hitDice.fill("2d6+2");
    await button(page, "Take the halt").click();
    await box(page, "2d6").fill("5 4");
    await button(page, "Use them").click();
    // The roll gives 11 stamina, and the hour's rest 13.
    await reads(page, "Ilse", "24 of 36");
    await reads(page, "Ilse", "2 of 12");
  }));

test("the rules are on the page, and their links lead to their headings", () =>
  site.visit("#rules", async (page) => {
    await page.getByRole("link", { name: "marks" }).first().click();
    await page.waitForFunction(
      () => Math.abs(document.querySelector("#rule-marks").getBoundingClientRect().top) < 40,
    );
    const lost = await page
      .locator(".prose a")
      .evaluateAll((links) =>
        links
          .map(({ hash }) => hash.split("?")[1])
          .filter((anchor) => !document.getElementById(`rule-${anchor}`)),
      );
    assert.deepEqual(lost, []);
  }));

for (const [viewport, colorScheme] of [
  [DESKTOP, "light"],
  [PHONE, "dark"],
]) {
  test(`the Table fits ${viewport.width} pixels and passes axe in the ${colorScheme} theme`, () =>
    site.visit(
      "",
      async (page) => {
        const check = async (selector) => {
          assert.deepEqual(await accessibilityFaults(page, selector), []);
          assert.equal(
            await page.locator("html").evaluate((all) => all.scrollWidth),
            viewport.width,
          );
          assert.doesNotMatch(await page.locator("body").innerText(), /STAMINA\.|\{\w+\}/);
        };
        await check();
        for (const name of [
          "Plan",
          "Travel",
          "Hit all",
          "Hit or heal Wren",
          "Halt",
          "Camp",
          "Menu",
          "Start your own",
          "Add a character",
          "Open the panel of Ilse",
        ]) {
          await button(page, name).click();
          await check("dialog");
          await page.keyboard.press("Escape");
          await dialogsClosed(page);
        }
        for (const item of ["Rations", "Ruleset"]) {
          await fromMenu(page, item);
          await check("dialog");
          await page.keyboard.press("Escape");
          await dialogsClosed(page);
        }
        for (const hash of ["#sheet?2", "#rules"]) {
          await page.goto(site.url + hash);
          await page.locator(hash === "#rules" ? ".prose" : ".sheet").waitFor();
          await check();
        }
      },
      { viewport, colorScheme },
    ));
}
