// The window that attaches effects to conditions, in Chromium.

import { test } from "node:test";
import assert from "../assert.js";
import { fixture as pf1 } from "../systems/pf1/fixture.js";
import { effect } from "../systems/shared.js";
import { set, sitAs } from "./company.js";

const open = (run) => run((table) => void table.openMenu("effects"));
const list = (page, condition, name) =>
  page.getByRole("group", { name: condition }).getByRole("combobox", { name, exact: true });
const knight = (run) =>
  run(({ actor }) => {
    const { system, statuses } = actor("knight");
    return [system.attributes.exhaustion, statuses.has("poisoned"), system.abilities.dex.value];
  });

test("the ready choices, a status and an effect of one's own act once they are saved", async (t) => {
  const { page, run, click, inspect, act } = await sitAs(t, "gm", { ruleset: "marks" });
  const effects = [effect("Aching", { "system.abilities.dex.value": -2 })];
  await run(({ me }, data) => void me.globals.CONFIG.Item.documentClass.create(data), {
    name: "<b>Hardships</b>",
    type: "loot",
    effects,
  });
  await act("knight", set({ hp: 5 }));
  await open(run);
  await click("Use the ready choices");
  await inspect("effects", ".stamina-window");
  await list(page, "Weary", "Status").selectOption("poisoned");
  await list(page, "Weary", "And").waitFor();
  await list(page, "Weary", "Your own effect").selectOption("<b>Hardships</b>: Aching");
  await inspect("effects-own", ".stamina-window");
  assert.deepEqual(await knight(run), [0, false, 14]);
  await click("Save");
  assert.deepEqual(await knight(run), [2, true, 12]);

  await open(run);
  await click("Attach nothing");
  assert.equal(await list(page, "Weary", "Exhaustion").inputValue(), "0");
  await click("Cancel");
  assert.deepEqual(await knight(run), [2, true, 12]);
  await open(run);
  await list(page, "Weary", "Status").selectOption("");
  await click("Save");
  assert.deepEqual(await knight(run), [2, false, 12]);
});

test("pf1 has no levels, and offers staggered for the spent", async (t) => {
  const { page, run, click } = await sitAs(t, "gm", {
    system: "pf1",
    actors: {},
    settings: pf1.settings,
  });
  await open(run);
  await click("Use the ready choices");
  assert.deepEqual(await page.locator(".stamina-window legend").allInnerTexts(), ["Spent"]);
  assert.equal(await list(page, "Spent", "Status").inputValue(), "staggered");
  assert.equal(await list(page, "Spent", "Exhaustion").count(), 0);
});
