// The adventure in Chromium, by the game master's real buttons.

import { test } from "node:test";
import { playAdventure, world } from "../adventure.js";
import { planDay } from "./party-buttons.js";
import { needsDnd5e, sitAtDnd5e } from "./real-dnd5e.js";
import { openScreen } from "./screen.js";

function handsOn({ page, click, inspect }) {
  const choose = (name, option) => page.getByRole("combobox", { name }).selectOption(option);
  const type = (name, text) => page.getByRole("textbox", { name, exact: true }).fill(`${text}`);
  return {
    async chooseRules(ruleset) {
      await page.getByRole("radio", { name: new RegExp(`^${ruleset}`, "i") }).check();
      await choose("Monsters", "keepTotal");
      await choose("Only from challenge rating", "2");
      await click("Use these rules");
      await click("Party stamina");
      await inspect(`adventure-${ruleset}`, ".stamina-window");
    },
    async march(hours) {
      await planDay({ page, click }, [{ length: hours, hard: true }]);
      await click("March");
    },
    undoMarch: () => click("Undo the march"),
    async makeCamp(camp) {
      await choose("The camp", camp);
      await click("Make camp");
    },
    async rest(hours) {
      await type("Hours", hours);
      await click("Rest");
    },
    async refusedSurges() {
      await click("Offer surges");
      return page.getByRole("alert").innerText();
    },
    async spendSurges(names) {
      await click("Offer surges");
      for (const name of names) {
        await click(`Surge for ${name}`);
        await type("What happens?", "Figs");
        await click("Spend a surge");
      }
    },
  };
}

/** The adventure's steps in dnd5e, from its own sheets, dialogs and chat cards. */
function systemButtons({ page, run, sheet, press, roll, apply, useItem, ...screen }) {
  return {
    async strike(from, item, targets) {
      await screen.openSheet(from);
      await useItem(item);
      // The priest has no slot of the cure's level.
      if (item === "Cure Wounds") await press('[name="consume.spellSlot"]');
      await (item === "Longsword" ? roll() : press(".activity-usage [data-action=use]"));
      await screen.closeSheets();
      if (item !== "Cure Wounds") {
        await page.locator(".chat-message [data-action=rollDamage]").last().click();
      }
      await roll();
      const total = await run(({ world }) => world.messages.at(-1).rolls[0].total);
      await apply(targets);
      return total;
    },
    async rollHitDie(key) {
      await screen.openSheet(key, { editing: true });
      await sheet.locator("[data-config=hitDice]").press("Enter");
      await press(".hit-dice.application [data-action=roll]");
      await screen.closeSheets();
    },
    async levelUp(party) {
      for (const key of party) {
        await screen.openSheet(key, { editing: true });
        await press("nav.tabs [data-tab=features]", sheet);
        await sheet.locator(".level-selector").selectOption("1");
        await press(".advancement [name=useAverage]");
        await press(".advancement [data-action=complete]");
      }
    },
  };
}

for (const ruleset of ["buffer", "pool", "marks"]) {
  test(`a whole adventure under ${ruleset}`, async (t) => {
    const screen = await openScreen(t, "gm", world);
    await playAdventure(ruleset, handsOn(screen), screen.run);
  });

  test(`a whole adventure under ${ruleset}, on dnd5e's own windows`, needsDnd5e, async (t) => {
    const screen = await sitAtDnd5e(t, "gm", world);
    await playAdventure(ruleset, handsOn(screen), screen.run, systemButtons(screen));
  });
}
