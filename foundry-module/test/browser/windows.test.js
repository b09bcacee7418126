// The module's windows and offers on a small screen and in another theme, in Chromium.

import { test } from "node:test";
import assert from "../assert.js";
import { hero } from "../systems/dnd5e/actors.js";
import { homebrewFixture } from "../systems/mapped/fixture.js";
import { ACTORS, set, sitAs } from "./company.js";

/** A 1366 by 768 screen, less a browser's own bars. */
async function sitAtLaptop(t, as, options) {
  const screen = await sitAs(t, as, { laptop: true, ...options });
  await screen.page.setViewportSize({ width: 1366, height: 650 });
  return screen;
}

/** Asserts that no window's edge and no edge of the screen cuts off a part of the element. */
async function assertInView(locator) {
  const share = await locator.evaluate(
    (element) =>
      new Promise((resolve) => {
        const report = ([entry]) => resolve(entry.intersectionRatio);
        requestAnimationFrame(() => new IntersectionObserver(report).observe(element));
      }),
  );
  assert.ok(share > 0.99, `${share} of ${locator} is in view`);
}

const buttonNamed = (page, name) => page.getByRole("button", { name, exact: true });

test("the rules, a large party and the effects keep their buttons in view", async (t) => {
  const more = [1, 2, 3, 4, 5].map((n) => [`hero${n}`, [hero({ name: `Hero ${n}` }), "bob"]]);
  const actors = { ...ACTORS, ...Object.fromEntries(more) };
  const { page, run, screenshot } = await sitAtLaptop(t, "gm", { actors, ruleset: "pool" });
  const open = (key) => run((table, menu) => void table.openMenu(menu), key);
  await open("effects");
  await assertInView(buttonNamed(page, "Save"));
  await open("party");
  for (let leg = 0; leg < 7; leg++) await buttonNamed(page, "Add a leg").click();
  await assertInView(page.getByRole("status"));
  await assertInView(page.getByRole("checkbox", { name: "Brannoc" }));
  await screenshot("party-crowded");
  await assertInView(buttonNamed(page, "March"));
  await assertInView(buttonNamed(page, "Make camp"));
  await open("rules");
  await page.locator("summary", { hasText: "House rules" }).click();
  await run(() => {});
  await assertInView(page.getByLabel("Start from"));
  await assertInView(buttonNamed(page, "Use these rules"));
});

test("the mapping form keeps its buttons in view", async (t) => {
  const actors = { pc: [homebrewFixture.hero({}), "ann"] };
  const { page } = await sitAtLaptop(t, "gm", { system: "homebrew", ruleset: "off", actors });
  await assertInView(page.locator(".stamina-main"));
});

test("each of the panel's forms opens with its button in view", async (t) => {
  const { page, run, act } = await sitAtLaptop(t, "gm");
  await act("mage", set({ stamina: 0, hp: 3 }));
  await run(({ me, actor }) => void me.api.openPanel(actor("mage")));
  const openers = await page.locator("stamina-panel [data-action][aria-expanded]").all();
  assert.ok(openers.length > 8);
  for (const opener of openers) {
    await opener.dispatchEvent("click");
    await assertInView(page.locator("#form [type=submit]"));
  }
});

test("a roll's result comes into view, below its form and a save that is due", async (t) => {
  const { page, run, act, click, screenshot } = await sitAtLaptop(t, "gm");
  await act("mage", set({ stamina: 0 }));
  await run(({ me, actor }) => void me.api.openPanel(actor("mage")));
  await click("Spend stamina");
  await click("Roll the die");
  await assertInView(page.locator("stamina-panel .result").getByText(/Rolled 1d6/));
  await screenshot("panel-result");
});

test("an offer fits a narrow dialog, and is legible in a light one on a dark page", async (t) => {
  const { page, run, act, inspect } = await sitAtLaptop(t, "ann");
  await act("mage", set({ stamina: 0, hp: 5 }));
  await run(({ actor }) => {
    const [fireball] = actor("mage").items.getName("Fireball").system.activities.contents;
    fireball.use({ subsequentActions: false });
  });
  await page.locator(".application").evaluate((dialog) => {
    dialog.classList.add("themed", "theme-light");
    dialog.style.maxWidth = "300px";
  });
  await page.getByRole("checkbox", { name: /Cast with stamina/ }).check();
  await page.getByText("What stamina cannot pay wounds the body.").waitFor();
  const tiles = await page.locator(".risks li").all();
  assert.equal(tiles.length, 3);
  for (const tile of tiles) await assertInView(tile);
  const odds = page.locator("stamina-odds");
  assert.equal(await odds.evaluate((node) => getComputedStyle(node).colorScheme), "light");
  await inspect("narrow-offer", ".application");

  await page.locator("summary", { hasText: "Metamagic" }).click();
  await assertInView(buttonNamed(page, "Cast spell"));

  // Longer words, as in another language, take a second row.
  await page.locator("summary", { hasText: "Metamagic" }).click();
  await page.locator(".risks span").evaluateAll((all) => {
    for (const name of all) name.append("Bewusstlos");
  });
  for (const tile of tiles) await assertInView(tile);
});

test("a panel closes when its actor or its token is deleted", async (t) => {
  const tokens = { first: ["ogre"], second: ["ogre"] };
  const { page, run } = await sitAs(t, "gm", { tokens, settings: { monsters: "stamina" } });
  await run(({ me, actor }) => {
    for (const key of ["knight", "ogre", "first", "second"]) me.api.openPanel(actor(key));
  });
  const panels = page.locator(".stamina-window");
  assert.equal(await panels.count(), 4);
  await run(({ actor }) => void actor("first").token.delete());
  assert.equal(await panels.count(), 3);
  await run(({ actor }) => void actor("ogre").delete());
  assert.equal(await panels.count(), 1);
});
