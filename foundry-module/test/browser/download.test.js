// The built files, loaded over HTTP as ES modules, as Foundry loads them.

import { readFileSync } from "node:fs";
import { test } from "node:test";
import assert from "../assert.js";
import { loadedByEveryone } from "../download.js";
import { hero } from "../systems/dnd5e/actors.js";
import { builtModule } from "../table.js";
import { openScreen } from "./screen.js";

const FOLDER = "/build/foundry/";
const read = (path) => readFileSync(new URL(`../../..${FOLDER}${path}`, import.meta.url), "utf8");
const everyones = loadedByEveryone(read).filter((path) => path.endsWith(".js"));
const module = { ...builtModule, url: FOLDER + builtModule.manifest.esmodules[0] };
const actors = { pc: [hero(), "ann"] };

async function scriptsFetched(page) {
  const urls = await page.evaluate(() =>
    performance.getEntriesByType("resource").map((one) => one.name),
  );
  return urls.flatMap((url) => (url.endsWith(".js") && url.split(FOLDER)[1]) || []).sort();
}

test("a player who takes a hit and uses the panel fetches only the scripts that are counted", async (t) => {
  const { page, run, click, status } = await openScreen(t, "ann", { module, actors });
  await run(({ actor }) => actor("pc").applyDamage(5));
  await run((table) => table.showHud("pc"));
  await click("Open the stamina panel");
  await page.locator("stamina-panel").getByRole("button", { name: /^Undo/ }).click();
  await run(() => {});
  assert.equal((await status("pc")).stamina, 40);
  assert.deepEqual(await scriptsFetched(page), everyones.toSorted());
});

test("a game master's window is fetched when it is opened", async (t) => {
  const { page, click } = await openScreen(t, "gm", { module, actors });
  assert.deepEqual(await scriptsFetched(page), everyones.toSorted());
  await click("Party stamina");
  await page.locator("stamina-party").waitFor();
});

test("a game master is told when that fails", async (t) => {
  const { page, run, errors } = await openScreen(t, "gm", { module, actors });
  await page.route("**/game-master-*.js", (route) => route.abort());
  await run((table) => table.openMenu("party").then(() => {}));
  assert.match(await run(({ me }) => me.notifications.at(-1).message), /Reload the page/);
  assert.match(errors.splice(0).at(-1), /could not be loaded/);
});
