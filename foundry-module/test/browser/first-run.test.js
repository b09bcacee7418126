// What the first run recommends, and how it offers monsters, in Chromium.

import { test } from "node:test";
import { catalog } from "stamina-engine";
import assert from "../assert.js";
import { fixture as dnd4e } from "../systems/dnd4e/fixture.js";
import { hero } from "../systems/dnd5e/actors.js";
import { oseFixture } from "../systems/mapped/fixture.js";
import { fixture as pf1 } from "../systems/pf1/fixture.js";
import { ID } from "../table.js";
import { sitAs } from "./company.js";

const saved = (run, ...keys) =>
  run(({ gm }, [scope, names]) => names.map((key) => gm.game.settings.get(scope, key)), [ID, keys]);
const preset = (name) => catalog().presets.find((one) => one.name === name).houseRules;
const outlook = (page) => page.locator(".stamina-outlook").innerText();
const radio = (page, name) => page.getByRole("radio", { name: new RegExp(`^${name}`) });

test("dnd5e is offered its preset, and the rules as written are one click away", async (t) => {
  const { page, run, click, inspect } = await sitAs(t, "gm", { ruleset: "off" });
  assert.ok(await radio(page, "5th edition Recommended").isChecked());
  await page.getByText("keep a published adventure’s numbers, and As written does not").waitFor();
  assert.match(await outlook(page), /^Sheets show the game’s own hit points/);
  const row = page.getByRole("row", { name: "Brannoc" }).getByRole("cell");
  assert.deepEqual((await row.allInnerTexts()).slice(0, 2), ["35 of 44", "35 of 44"]);
  await inspect("first-run", ".stamina-window");
  await radio(page, "As written").check();
  // 104 hit points, and twice Constitutions of 14, 12 and 13.
  assert.match(await outlook(page), /75% more damage.*182 in all, where it took 104/);
  await inspect("first-run-as-written", ".stamina-window");
  await radio(page, "Pool").check();
  // The knight has 44 stamina, and plate makes each cost 2.
  assert.match(await outlook(page), /about 22 hardships/);
  await radio(page, "Buffer").check();
  await radio(page, "5th edition").check();
  await click("Use these rules");
  const expected = ["buffer", preset("fifthEdition"), "off"];
  assert.deepEqual(await saved(run, "ruleset", "houseRules", "monsters"), expected);
});

test("the first run proposes a ruleset by what the game is about", async (t) => {
  const { page, run, click, inspect } = await sitAs(t, "gm", { ruleset: "off" });
  assert.ok(await radio(page, "Fights").isChecked());
  assert.ok(await radio(page, "Buffer Recommended").isChecked());
  await radio(page, "The road").check();
  assert.ok(await radio(page, "Pool Recommended").isChecked());
  assert.equal(await radio(page, "Buffer Recommended").count(), 0);
  await inspect("first-run-road", ".stamina-window");
  await click("Use these rules");
  assert.deepEqual(await saved(run, "ruleset", "houseRules"), ["pool", preset("fifthEdition")]);
});

test("monsters are offered only the choices that make a difference", async (t) => {
  const { page } = await sitAs(t, "gm", { ruleset: "off" });
  const choices = () =>
    page.getByRole("combobox", { name: "Monsters" }).locator("option").allInnerTexts();
  assert.deepEqual(await choices(), ["Left alone", "By the rules", "By the rules, no stamina"]);
  await radio(page, "As written").check();
  await page.getByText("Damage that it takes to drop a monster").waitFor();
  assert.equal((await choices()).length, 4);
  await radio(page, "Pool").check();
  await page.getByText("a monster keeps its hit points").waitFor();
  assert.deepEqual(await choices(), ["Left alone", "By the rules"]);
});

test("dnd4e is offered the pool, and a world with no party sees a new character", async (t) => {
  const options = { system: "dnd4e", ruleset: "off", actors: {}, settings: dnd4e.settings };
  const { page, run, click } = await sitAs(t, "gm", options);
  assert.match(await outlook(page), /about \d+ hardships.*a new character/);
  // No house rule scales the surges that this system counts.
  assert.ok(
    await radio(page, "4th edition Recommended A day has the game’s own count").isChecked(),
  );
  await click("Use these rules");
  assert.deepEqual(await saved(run, "ruleset", "houseRules"), ["pool", preset("fourthEdition")]);
});

for (const [system, fixture, chosen] of [
  ["pf1", pf1, ["Fights", "Buffer", "Pathfinder"]],
  ["dnd4e", dnd4e, ["The road", "Pool", "4th edition"]],
  ["ose", oseFixture, ["The road", "Pool", "Old school"]],
]) {
  test(`the first run of ${system} starts from its adapter`, async (t) => {
    const actors = { pc: [fixture.hero(), "ann"] };
    const options = { system, ruleset: "off", actors, settings: fixture.settings };
    const { page, inspect } = await sitAs(t, "gm", options);
    for (const name of chosen) assert.ok(await radio(page, name).isChecked(), name);
    await inspect(`first-run-${system}`, ".stamina-window");
  });
}

test("one who would be spent is named, though the first save has a DC of 0", async (t) => {
  const actors = { knight: [hero({ max: 44, hp: 3 }), "ann"] };
  const settings = { houseRules: { bodyPercent: 25, saveDc: 0 } };
  const { page } = await sitAs(t, "gm", { ruleset: "off", actors, settings });
  assert.match(await page.getByText("would have no stamina").innerText(), /^Brannoc/);
});

test("monsters keep their total, from a challenge rating up", async (t) => {
  const { page, run, click, inspect, status } = await sitAs(t, "gm");
  await run(({ actor }) =>
    actor("ogre")
      .update({ "system.details.cr": 2 })
      .then(() => {}),
  );
  await run((table) => void table.openMenu("rules"));
  await page.getByRole("combobox", { name: "Monsters" }).selectOption("keepTotal");
  await page.getByRole("combobox", { name: "Only from challenge rating" }).selectOption("2");
  await page.getByText("That leaves 1 of").waitFor();
  await inspect("monsters", ".stamina-window");
  await click("Use these rules");
  const { maxHp, maxStamina } = await status("ogre");
  assert.deepEqual([maxHp, maxStamina, await status("goblin")], [32, 27, null]);
});
