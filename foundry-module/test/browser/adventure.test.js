// The adventure in Chromium, by the game master's real buttons.

import { test } from "node:test";
import { playAdventure, world } from "../adventure.js";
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
      await type("Length", hours);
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

for (const ruleset of ["buffer", "pool", "marks"]) {
  test(`a whole adventure under ${ruleset}`, async (t) => {
    const screen = await openScreen(t, "gm", world);
    await playAdventure(ruleset, handsOn(screen), screen.run);
  });
}
