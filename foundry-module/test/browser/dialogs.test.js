// The odds and the lethal question in the game system's own dialogs, in Chromium.

import { test } from "node:test";
import assert from "../assert.js";
import { fireball, hero } from "../systems/dnd5e/actors.js";
import { detach, hit, set, sitAs } from "./company.js";

const cast = ({ actor }) =>
  void actor("mage")
    .items.getName("Fireball")
    .system.activities.contents[0].use({ subsequentActions: false });
const climb = ({ actor }) => void actor("mage").rollSkill({ skill: "ath" });

test("an open dialog's odds follow the caster, and a lethal cast asks first", async (t) => {
  const { page, run, act, click, inspect, status, doubleClick } = await sitAs(t, "ann");
  await run(cast);
  await page.getByRole("checkbox", { name: /Cast with stamina/ }).check();
  await page.getByText("No risk").waitFor();
  await act("mage", hit(48));
  await page.getByText("Killed").waitFor();
  assert.equal(await page.getByText("No risk").count(), 0);

  await doubleClick("Cast spell");
  assert.match(await page.getByRole("alert").innerText(), /\d+%/);
  await inspect("lethal", ".application");
  await page.getByRole("button", { name: "Cast spell" }).press("Enter");
  await click("Cancel");
  assert.equal(await page.getByRole("alert").count(), 0);
  await page.getByRole("button", { name: "Cast spell" }).press("Enter");
  await page.keyboard.press("Enter");
  assert.equal(await page.getByRole("alert").count(), 0);
  assert.equal((await status("mage")).hp, 3);

  await click("Cast spell");
  await run(({ world }) => void Object.assign(world, { faces: Array(9).fill(6) }));
  await click("Take the risk");
  assert.equal((await status("mage")).condition, "dead");
  assert.equal(await page.locator(".application").count(), 0);
});

test("a roll that could kill asks first, until the danger has passed", async (t) => {
  const settings = { houseRules: { deathAt: -2 } };
  const { page, run, act, click, status } = await sitAs(t, "ann", { settings });
  await act("mage", set({ stamina: 0, hp: 1 }));
  await run(climb);
  await page.getByRole("checkbox", { name: /Spend stamina/ }).check();
  await click("Roll");
  assert.match(await page.getByRole("alert").innerText(), /67%/);
  await act("mage", set({ stamina: 20 }));
  assert.equal(await page.getByRole("alert").count(), 0);
  await run(({ world }) => void Object.assign(world, { faces: [11, 5] }));
  await click("Roll");
  assert.equal((await status("mage")).stamina, 15);
});

test("a dialog says why the rules would refuse a cast, and stays open with its choices", async (t) => {
  const actors = { mage: [hero({ caster: true, levels: 5, items: [fireball] }), "ann"] };
  const { page, run, click, status } = await sitAs(t, "ann", { actors });
  await run(cast);
  await page.getByRole("checkbox", { name: /Cast with stamina/ }).check();
  await page.locator("summary", { hasText: "Metamagic" }).click();
  for (const name of [/Quicken/, /Maximize/]) await page.getByRole("checkbox", { name }).check();
  assert.match(await page.locator("stamina-odds .error").innerText(), /metamagic/i);
  const before = (await status("mage")).total;
  await click("Cast spell");
  assert.ok(await page.getByRole("checkbox", { name: /Quicken/ }).isChecked());
  for (const name of [/Quicken/, /Maximize/]) await page.getByRole("checkbox", { name }).uncheck();
  await click("Cast spell");
  assert.ok((await status("mage")).total < before);
});

test("a die that the rules refuse by now holds the roll until it is unticked", async (t) => {
  const { page, run, act, click } = await sitAs(t, "ann");
  await run(climb);
  const box = page.getByRole("checkbox", { name: /Spend stamina/ });
  await box.check();
  await act("mage", set({ stamina: 0, hp: 0 }));
  await click("Roll");
  assert.match(await page.locator("stamina-odds .error").innerText(), /unconscious/i);
  await box.uncheck();
  await click("Roll");
  assert.equal(await box.count(), 0);
});

test("a spell above the limit says so, and is not offered where no slot can be spared", async (t) => {
  const { page, run, click, inspect } = await sitAs(t, "ann");
  const limit = (highestPaidSpell) =>
    run(({ gm }, rules) => gm.game.settings.set("stamina-engine", "houseRules", rules), {
      highestPaidSpell,
    });
  const box = page.getByRole("checkbox", { name: /Cast with stamina/ });
  await run(cast);
  await box.check();
  await limit(2);
  await click("Cast spell");
  assert.match(await page.getByRole("status").innerText(), /spell of that level/);
  await box.uncheck();
  assert.ok(await box.isDisabled());
  await inspect("spell-limit", ".application");
  await limit(0);
  assert.equal(await box.count(), 0);
  await click("Cast spell");
  assert.equal(await run(({ actor }) => actor("mage").system.spells.spell3.value), 1);
});

test("a panel keeps its styles in a detached window", async (t) => {
  const { page, run, click } = await sitAs(t, "ann");
  await run((table) => table.showHud("knight"));
  await click("Open the stamina panel");
  const padding = (locator) => locator.evaluate((node) => getComputedStyle(node).paddingTop);
  const before = await padding(page.locator("stamina-panel .chip"));
  const detached = await detach(page, ".stamina-window");
  assert.equal(await padding(detached.locator("stamina-panel .chip")), before);
  await click("Damage", detached);
  assert.notEqual(await padding(detached.locator("stamina-action-form")), "0px");
});
