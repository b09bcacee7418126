// The built files, loaded over HTTP as ES modules, as Foundry loads them.

import { test } from "node:test";
import assert from "../assert.js";
import { hero } from "../systems/dnd5e/actors.js";
import { builtModule } from "../table.js";
import { openScreen } from "./screen.js";

const FOLDER = "/build/foundry/";
const module = { ...builtModule, url: FOLDER + builtModule.manifest.esmodules[0] };
const actors = { pc: [hero(), "ann"] };

async function scriptsFetched(page) {
  const urls = await page.evaluate(() =>
    performance.getEntriesByType("resource").map((one) => one.name),
  );
  return urls.flatMap((url) => (url.endsWith(".js") && url.split(FOLDER)[1]) || []).sort();
}

test("a player who takes a hit and uses the panel fetches only the manifest's script", async (t) => {
  const { page, run, click, status } = await openScreen(t, "ann", { module, actors });
  await run(({ actor }) => actor("pc").applyDamage(5));
  await run((table) => table.showHud("pc"));
  await click("Open the stamina panel");
  await page.locator("stamina-panel").getByRole("button", { name: /^Undo/ }).click();
  await run(() => {});
  assert.equal((await status("pc")).stamina, 40);
  assert.deepEqual(await scriptsFetched(page), builtModule.manifest.esmodules);
});

test("so does a game master who opens the party view", async (t) => {
  const { page, click } = await openScreen(t, "gm", { module, actors });
  await click("Party stamina");
  await page.locator("stamina-party").waitFor();
  assert.deepEqual(await scriptsFetched(page), builtModule.manifest.esmodules);
});
