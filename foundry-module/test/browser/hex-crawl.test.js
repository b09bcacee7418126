// The hex crawl in Chromium, by the party view's buttons.

import { test } from "node:test";
import assert from "../assert.js";
import { GAMES, playWeek, worldOf } from "../hex-crawl.js";
import { handle, planDay } from "./party-buttons.js";
import { needsDnd5e } from "./real-dnd5e.js";
import { openScreen } from "./screen.js";

const needsOse = { skip: !process.env.STAMINA_OSE && "STAMINA_OSE names no real ose" };

async function playOn(t, system, game, ruleset, colorScheme) {
  const options = { ...worldOf(game, ruleset), system, colorScheme, laptop: true };
  const screen = await openScreen(t, "gm", options);
  const { page, run, click, screenshot } = screen;
  const picture = (name) => screenshot(`crawl-${system.replace(" ", "-")}-${ruleset}-${name}`);
  await page.setViewportSize({ width: 1366, height: 650 });
  await click("Party stamina");
  await page.getByRole("checkbox", { name: "Each eats a ration" }).check();
  const hands = {
    async march({ legs, poorly = [] }, day) {
      await planDay(screen, legs);
      await handle(screen, "Ysolde", poorly.includes("Ysolde") ? "poorly" : "well");
      const isForced = /^The march is forced/.test(await page.getByRole("status").innerText());
      assert.equal(isForced, [2, 7].includes(day));
      if (day === 2) await picture("forced");
      await click("March");
    },
    async makeCamp(camp, hungry, day) {
      await page.getByRole("combobox", { name: "The camp" }).selectOption(camp);
      const warning = await page.locator(".stamina-hunger").innerText();
      assert.equal(warning.split(" have none")[0], hungry.join(" and "));
      await click("Make camp");
      if (day === 6) await picture("hungry");
    },
  };
  await playWeek(game, ruleset, hands, run);
}

test("a week's hex crawl", (t) => playOn(t, "dnd5e", GAMES.dnd5e, "buffer", "dark"));

for (const [ruleset, colorScheme] of [
  ["buffer", "light"],
  ["pool", "dark"],
  ["marks", "light"],
]) {
  test(`a week's hex crawl under ${ruleset}, on the real dnd5e`, needsDnd5e, (t) =>
    playOn(t, "real dnd5e", GAMES.dnd5e, ruleset, colorScheme),
  );

  test(`a week's hex crawl under ${ruleset}, on the real ose`, needsOse, (t) =>
    playOn(t, "real ose", GAMES.ose, ruleset, colorScheme),
  );
}
