// The Table on a phone: what fits, how many taps things take, and what a mistaken tap does.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { createCharacter, status } from "stamina-engine";
import { presetRules } from "stamina-ui/text";
import { adoptRules, join } from "../src/party/party.ts";
import { act, hit as hitAll } from "../src/party/play.ts";
import { SAMPLE_PROFILES } from "../src/party/sample.ts";
import { SPLIT } from "./setups.js";
import { box, button, openSite, sees } from "./site.js";
import {
  closeDialog,
  dialog,
  dialogsClosed,
  dock,
  entries,
  FIVE,
  finger,
  five,
  fromMenu,
  log,
  mixedParty,
  names,
  openPanel,
  reads,
  reload,
  rosterRow,
  seat,
  TOUCH,
} from "./table.js";

let site;
before(async () => {
  site = await openSite();
});
after(() => site.close());

const onPhone = (party, use) =>
  site.visit(
    "",
    async (page) => {
      if (party) await seat(page, party);
      await use(page, await finger(page));
    },
    TOUCH,
  );
const hardship = (page) => dock(page).getByRole("button", { name: /^Hardship/ });
const undoButton = (page) => dock(page).getByRole("button", { name: /^Undo/ });
/** Whether a tap on the middle of `target` would reach it, and not something that covers it. */
const uncovered = (target) =>
  target.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(element.getRootNode().elementFromPoint(x + width / 2, y + height / 2));
  });

test("five characters fit on one screen above the actions, and a row opens its panel", () =>
  onPhone(five(), async (page, hand) => {
    await hand.tap(hardship(page));
    const [rows, actions] = [
      await page.locator("stamina-party").boundingBox(),
      await dock(page).boundingBox(),
    ];
    assert.ok(rows.y >= 0 && rows.y + rows.height <= actions.y, JSON.stringify({ rows, actions }));
    assert.equal(await page.locator("stamina-party [role=meter]").count(), 10);
    assert.equal(await page.locator("stamina-party .chip").count(), 5);
    await hand.tap(page.locator("stamina-party .stamina").nth(3));
    await page.getByRole("dialog", { name: "Osk" }).waitFor();
  }));

test("five characters under the split fit on one screen too, with their totals", () =>
  onPhone(adoptRules(five("buffer"), SPLIT), async (page, hand) => {
    await hand.tap(hardship(page));
    const rows = await page.locator("stamina-party").boundingBox();
    assert.ok(rows.y + rows.height <= (await dock(page).boundingBox()).y);
    await hand.tap(page.getByText("Hit points 67 / 71").nth(3));
    await page.getByRole("dialog", { name: "Osk" }).waitFor();
  }));

test("a hardship is repeated with one tap, as one entry and one undo", () =>
  onPhone(five(), async (page, hand) => {
    await hand.tap(button(page, "Plan"));
    await hand.tap(rosterRow(page, "Wren").getByLabel("Poorly"));
    await hand.tap(button(page, "Endure it"));
    await sees(hardship(page), "4 well, 1 poorly");
    await reload(page);

    hand.taps = 0;
    await hand.tap(hardship(page));
    for (const name of FIVE) await reads(page, name, name === "Wren" ? "30 of 42" : "34 of 42");
    assert.deepEqual([hand.taps, (await entries(page)).length], [1, 2]);
    await sees(dock(page), "Hardship, 2 in a row");
    await hand.tap(undoButton(page));
    for (const name of FIVE) await reads(page, name, name === "Wren" ? "36 of 42" : "38 of 42");
    await sees(dock(page), "Undone: Hardship");
    await hand.tap(button(dock(page), "Redo Hardship"));
    await reads(page, "Wren", "30 of 42");
    await sees(dock(page), "Redone: Hardship");
  }));

test("a day's travel is foretold above its button, and its choices are kept for the next", () =>
  onPhone(adoptRules(five(), presetRules("fifthEdition")), async (page, hand) => {
    await hand.tap(button(page, "Travel"));
    await sees(dialog(page), "8 hours of travel are left today.");
    await sees(dialog(page), "Nobody can fall. They arrive as they set out.");
    await box(page, "Length of leg 1").fill("lots");
    await hand.tap(button(page, "Set out"));
    await sees(dialog(page).locator(".outlook"), "“lots” is not a whole number.");
    await box(page, "Length of leg 1").fill("7");
    await hand.tap(button(page, "Add a leg"));
    await page.keyboard.type("2");
    await rosterRow(page, "Wren").getByLabel("Poorly").check();
    await rosterRow(page, "Osk").getByLabel("Osk").uncheck();
    assert.ok(await uncovered(dialog(page).getByText("The march is forced from hour 9.")));
    await hand.tap(button(page, "Set out"));
    await sees(dock(page), "Travel: 9 hours");
    await sees(hardship(page), "3 well, 1 poorly, 1 out");
    await reload(page);

    await hand.tap(button(page, "Travel"));
    await sees(dialog(page), "Today’s hours are walked");
    assert.equal(await box(page, "Length of leg 2").inputValue(), "2");
    assert.ok(await rosterRow(page, "Wren").getByLabel("Poorly").isChecked());
  }));

test("a hit on one takes two taps and the number, and its result is in view", () =>
  onPhone(five(), async (page, hand) => {
    for (const [name, amount, submit] of [
      ["Tamsin", "12", "Take damage"],
      ["Ilse", "2d1+3", "Take damage"],
      ["Tamsin", "4", "Heal"],
    ]) {
      await hand.tap(button(page, `Hit or heal ${name}`));
      await page.keyboard.type(amount);
      await hand.tap(button(page, submit));
      await dialogsClosed(page);
      if (name !== "Ilse") continue;
      for (const text of ["Ilse: A hit for 5", "Hit points: 71 → 66"])
        assert.ok(await uncovered(dock(page).getByText(text)), text);
    }
    await reads(page, "Tamsin", "63 of 71");
    assert.equal(hand.taps, 6);
  }));

test("a box asks a phone for digits only if it takes nothing else", () =>
  onPhone({ ...mixedParty(), ownDice: true }, async (page) => {
    const keypad = (name) => box(dialog(page), name).first().getAttribute("inputmode");
    for (const [opener, expected] of [
      ["Hit or heal Ilse", { Amount: null }],
      ["Hit all", { Amount: null }],
      ["Halt", { "Hit dice": null, "Hours of rest, for those without surges": "numeric" }],
      ["Add a character", { "Hit die": "numeric", Rations: "numeric" }],
    ]) {
      await button(page, opener).click();
      for (const [name, mode] of Object.entries(expected))
        assert.equal(await keypad(name), mode, `${opener}: ${name}`);
      await page.keyboard.press("Escape");
      await dialogsClosed(page);
    }
    await button(page, "Hit all").click();
    await box(page, "Amount").fill("2d6+1d4");
    await button(page, "Heal").click();
    assert.deepEqual([await keypad("2d6"), await keypad("1d4")], [null, "numeric"]);
  }));

test("a camp names the hungry beforehand, remembers its tick, and is undone with its rations", () =>
  onPhone(five(), async (page, hand) => {
    const party = page.locator("stamina-party");
    await fromMenu(page, "Rations");
    await box(page, "Ilse").fill("2");
    await box(page, "Wren").fill("-1");
    await hand.tap(button(page, "Save"));
    await sees(dialog(page), "the least is 0");
    await box(page, "Wren").fill("0");
    await hand.tap(button(page, "Save"));
    await sees(party, "Rations 2");

    await hand.tap(button(page, "Camp"));
    const warning = dialog(page).getByText("Wren has no ration, and will have a bad night.");
    assert.ok(await uncovered(warning));
    await hand.tap(button(page, "Sleep"));
    await sees(dock(page), "Wren goes hungry.");
    await sees(party, "Rations 1");
    await hand.tap(undoButton(page));
    await sees(party, "Rations 2");

    await hand.tap(button(page, "Camp"));
    await hand.tap(page.getByLabel("Each eats a ration"));
    await hand.tap(button(page, "Sleep"));
    await reload(page);
    await hand.tap(button(page, "Camp"));
    await sees(dialog(page), "No rations are used, and nobody goes hungry.");
    await sees(rosterRow(page, "Ilse"), "2 rations");
  }));

test("six quick taps on Hardship are six hardships", () =>
  onPhone(five(), async (page, hand) => {
    await hand.drum(hardship(page), Array(5).fill(0.35));
    assert.equal((await entries(page)).length, 6);
  }));

test("a fireball on five takes at most six taps, however many of them save", () =>
  onPhone(null, async (page, hand) => {
    // Three saves are the worst case: with more, it is quicker to tick everyone and untick the
    // rest.
    for (const [marks, halved] of [
      [
        ["Ilse", "Wren", "Tamsin"],
        ["Ilse", "Wren", "Tamsin"],
      ],
      [
        ["Everyone", "Osk"],
        ["Ilse", "Brannoc", "Wren", "Tamsin"],
      ],
    ]) {
      await seat(page, five());
      hand.taps = 0;
      await hand.tap(button(page, "Hit all"));
      await hand.tap(box(page, "Amount"));
      await page.keyboard.type("29");
      for (const name of marks) await hand.tap(rosterRow(page, name).getByLabel("Saved"));
      await hand.tap(button(page, "Take damage"));
      for (const name of FIVE)
        await reads(page, name, halved.includes(name) ? "57 of 71" : "42 of 71");
      assert.ok(hand.taps <= 6, `${hand.taps} taps`);
      assert.equal((await entries(page)).length, 1);
      await dialogsClosed(page);
    }
  }));

test("a party of five is set up in 18 taps, with its preset chosen once", () =>
  onPhone(null, async (page, hand) => {
    await hand.tap(button(page, "Start your own"));
    await hand.tap(button(page, "Start"));
    await hand.tap(button(page, "Add the first character"));
    const asked = await dialog(page).locator("label.label:visible").allInnerTexts();
    assert.deepEqual(asked.slice(0, 3), ["Name", "Base hit points", "Constitution"]);
    assert.deepEqual(asked.slice(3), [
      "Speed lost (feet)",
      "Save bonus",
      "Caster level",
      "Rations",
    ]);
    const sheet = { ruleset: "buffer", hitPoints: 40, constitution: 14 };
    const { maxHp } = status(
      createCharacter({ ...sheet, houseRules: presetRules("fifthEdition") }),
    );
    for (const name of FIVE) {
      await page.keyboard.type(name);
      for (const [label, text] of [
        ["Base hit points", "40"],
        ["Constitution", "14"],
      ]) {
        await hand.tap(box(page, label));
        await page.keyboard.type(text);
      }
      await hand.tap(button(dialog(page), name === "Tamsin" ? "Add" : "Add, then another"));
      await reads(page, name, `${maxHp} of ${maxHp}`);
    }
    assert.equal(hand.taps, 18);
  }));

test("a double tap acts once, and does not reach what comes to lie beneath it", () =>
  onPhone(act(mixedParty(), 1, { type: "set", stamina: 0 }), async (page, hand) => {
    const count = async () => (await entries(page)).length;
    const start = await count();
    await openPanel(page, "Ilse");
    await box(page, "Save bonus").fill("50");
    await hand.doubleTap(button(page, "Roll the save"));
    await sees(dialog(page), "Save DC 15");
    await closeDialog(page);
    await hand.doubleTap(hardship(page));
    assert.equal(await count(), start + 2);
    await hand.doubleTap(undoButton(page));
    assert.equal(await count(), start + 1);
    await hand.doubleTap(log(page).getByRole("button", { name: /^Undo/ }).first());
    assert.equal(await count(), start);

    await hand.tap(button(page, "Add a character"));
    for (const [label, text] of Object.entries({
      Name: "Osk",
      "Base hit points": "9",
      Constitution: "9",
      "Hit die": "8",
    })) {
      await box(page, label).fill(text);
    }
    await hand.doubleTap(button(dialog(page), "Add"));
    await dialogsClosed(page);
    assert.deepEqual(
      [await names(page), await count()],
      [["Ilse", "Brannoc", "Wren", "Osk"], start + 1],
    );

    await undoButton(page).dblclick();
    assert.equal(await count(), start);
  }));

test("a bad box is scrolled into view, clear of the dialog's buttons", () =>
  onPhone(null, async (page) => {
    await fromMenu(page, "House rules");
    await box(page, "Sleep heals (%)").fill("lots");
    await box(page, "Hardship handled well").fill("2");
    await box(page, "Hardship handled well").press("Enter");
    const error = dialog(page).getByText("“lots” is not a whole number.");
    await page.locator("#sleepHealsPercent:focus").waitFor();
    await page.evaluate(() => new Promise(requestAnimationFrame));
    assert.ok(await uncovered(error));
  }));

test("Back closes the topmost dialog and stays on the Table, and a closed one leaves nothing to go back through", () =>
  site.visit(
    "#rules",
    async (page) => {
      await page.getByRole("link", { name: "Table", exact: true }).click();
      await button(await openPanel(page, "Wren"), "Edit").click();
      await page.goBack();
      await page.getByRole("dialog", { name: "Edit Wren" }).waitFor({ state: "detached" });
      assert.ok(await page.getByRole("dialog", { name: "Wren" }).isVisible());
      await page.goBack();
      await dialogsClosed(page);
      assert.match(page.url(), /#table$/);
      await button(page, "Camp").click();
      await button(page, "Cancel").click();
      await dialogsClosed(page);
      await page.goBack();
      await page.getByRole("heading", { name: "The rules" }).waitFor();
    },
    TOUCH,
  ));

test("full storage is reported however far the log is scrolled, and leaving then asks first", () =>
  onPhone(null, async (page, hand) => {
    await page.evaluate(() => {
      for (let size = 2 ** 22, key = 0; size >= 1; key++) {
        try {
          localStorage.setItem(key, "x".repeat(size));
        } catch {
          size /= 2;
        }
      }
      scrollTo(0, document.body.scrollHeight);
    });
    await hand.tap(hardship(page));
    const warning = page.getByText("is not saving the party, as its storage is full.");
    assert.ok(await uncovered(warning));
    const question = page.waitForEvent("dialog");
    await page.close({ runBeforeUnload: true });
    assert.equal((await question).type(), "beforeunload");
    await (await question).dismiss();
  }));

test("a long name is not broken in the log", () =>
  onPhone(join(five(), { ...SAMPLE_PROFILES[0], name: "Bartholomew" }), async (page, hand) => {
    await hand.tap(hardship(page));
    const lines = await log(page)
      .locator(".parts > p", { hasText: "Bartholomew" })
      .evaluate((name) => {
        const text = new Range();
        text.selectNodeContents(name);
        return text.getClientRects().length;
      });
    assert.equal(lines, 1);
  }));

test("a hardship or a day that could kill asks first", () =>
  onPhone(
    hitAll(five("buffer"), { amount: 100, absent: [2, 3, 4, 5], saved: [] }),
    async (page) => {
      await fromMenu(page, "House rules");
      await box(page, "Death at").fill("-2");
      await button(page, "Apply to everyone").click();
      await hardship(page).click();
      await sees(dialog(page), /Ilse has a 55% chance of dying/);
      await page.keyboard.press("Enter");
      await dialogsClosed(page);
      await button(page, "Travel").click();
      await page.getByLabel("Going of leg 1").selectOption("Hard going");
      await button(page, "Set out").click();
      await sees(dialog(page), /Ilse has a .* chance of dying/);
      assert.equal((await entries(page)).length, 2);
    },
  ));
