// One character's panel in the Table's dialog, on the smallest phone.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { pressAction } from "../../tests/support/panel.js";
import { adoptRules } from "../src/party/party.ts";
import { act } from "../src/party/play.ts";
import { box, button, openSite, sees } from "./site.js";
import { dialogsClosed, five, openPanel, seat, TOUCH } from "./table.js";

let site;
before(async () => {
  site = await openSite();
});
after(() => site.close());

/** Opens the panel of a spent fighter who has 10 body, and whose hit dice mend 2 each. */
function withPanel(use) {
  const party = adoptRules(five("buffer"), { hpPerHitDie: 2, hpPerCureDie: 2 });
  const play = async (page) => {
    await seat(page, act(party, 1, { type: "set", stamina: 0, hp: 10 }));
    await use(await openPanel(page, "Ilse"), page);
  };
  return site.visit("", play, { ...TOUCH, viewport: { width: 360, height: 640 } });
}

test("the panel opens on Damage, and Escape closes a form before the dialog", () =>
  withPanel(async (panel, page) => {
    await button(panel, "Damage").and(page.locator(":focus")).waitFor();
    await page.keyboard.press("Enter");
    await box(panel, "Amount").press("Escape");
    await box(panel, "Amount").waitFor({ state: "detached" });
    assert.ok(await panel.isVisible());
    await page.keyboard.press("Escape");
    await dialogsClosed(page);
  }));

test("a roll's result comes into view, below its form and a save that is due", () =>
  withPanel(async (panel, page) => {
    await pressAction(panel, "Spend stamina");
    await button(panel, "Roll the die").click();
    await sees(panel, /Rolled 1d6/);
    await page.waitForFunction(() => {
      const edge = (selector) => document.querySelector(selector).getBoundingClientRect().bottom;
      return edge("dialog .latest") <= edge("dialog .dialog-body");
    });
  }));

test("the dice of a heal count once, and more than its formula rolls are refused", () =>
  withPanel(async (panel) => {
    await pressAction(panel, "Heal");
    await box(panel, "Amount").fill("3d8+5");
    await box(panel, "How many dice").fill("13");
    await button(panel, "Apply healing").click();
    await sees(panel, "3d8+5 rolls 3 dice, not 13.");
    await box(panel, "Amount").fill("2d10+6");
    await box(panel, "How many dice").fill("");
    await box(panel, "Hit dice spent").fill("2");
    await button(panel, "Apply healing").click();
    await sees(panel, "Body: 10 → 14");
  }));
