// The offer to undo later actions along with the one that they depend on, in Chromium.

import { test } from "node:test";
import assert from "../assert.js";
import { hero } from "../systems/dnd5e/actors.js";
import { hit, sitAs } from "./company.js";

const surge = (description) => ({ type: "surge", source: "beauty", description });

test("a march is undone with the surges that depend on it, or not at all", async (t) => {
  const actors = { knight: [hero(), "ann"], mage: [hero({ name: "<i>Ysolde</i>" }), "bob"] };
  const screen = await sitAs(t, "gm", { ruleset: "pool", actors });
  const { page, run, act, click, status, inspect } = screen;
  const both = async () => [await status("knight"), await status("mage")];
  const listed = () => page.locator(".stamina-window li").allInnerTexts();
  const rested = await both();
  await run(async ({ gm }) => void (await gm.api.march(gm.api.party(), { hours: 3 })));
  await act("knight", surge("The view"));
  const marched = await both();

  await click("Undo the march");
  assert.match((await listed()).join("|"), /^Brannoc Surge[^|]*The view[^|]*$/);
  await click("Cancel");
  assert.deepEqual(await both(), marched);

  await click("Undo the march");
  await act("mage", surge("A song"));
  const surged = await both();
  await click("Undo both");
  assert.deepEqual(await both(), surged);
  assert.match((await listed())[1], /^<i>Ysolde<\/i> Surge/);
  await inspect("undo-dependents", ".stamina-window");
  await click("Undo them all");
  assert.deepEqual(await both(), rested);
  assert.equal(await page.locator(".stamina-window").count(), 0);
});

test("a player undoes a hit with the surge that depends on it, and keeps what does not", async (t) => {
  const screen = await sitAs(t, "ann", { ruleset: "marks", actors: { knight: [hero(), "ann"] } });
  const { page, run, act, click, status } = screen;
  const rested = await status("knight");
  await act("knight", hit(12));
  await act("knight", surge("The view"));
  await act("knight", hit(3));
  await run(({ me, actor }) => me.api.openPanel(actor("knight")));
  await page.getByText("Recent actions").click();
  await page.locator(".stamina-history button").last().click();
  await click("Undo both");
  const { hp, surges } = await status("knight");
  assert.deepEqual([hp, surges], [rested.hp - 3, rested.surges]);
});
