// One user's screen in Chromium. Screenshots go to build/screenshots.

import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { accessibilityFaults, launch, openPage, serve } from "../../../tests/support/browser.js";
import assert from "../assert.js";
import { builtModule } from "../table.js";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const [browser, server] = await Promise.all([launch(), serve(root)]);
after(async () => {
  server.close();
  await browser.close();
});

/** Takes the options of the page's `start`. */
export async function openScreen(t, as, { colorScheme = "dark", ...options } = {}) {
  const viewport = { width: 1200, height: 900 };
  const url = `${server.url}foundry-module/test/browser/`;
  const { page, errors } = await openPage(browser, url, { colorScheme, viewport });
  const setup = { module: builtModule, as, ...options };
  await page.evaluate(async (given) => (await import("./page.js")).start(given), setup);

  /** Runs a function on the page's table, and waits for all that follows from it. */
  const run = (work, argument) =>
    page.evaluate(
      `Promise.resolve((${work})(table, ${JSON.stringify(argument)}))
        .then(async (result) => (await table.world.settle(), result))`,
    );
  const settle = () => run(() => {});
  t.after(async () => {
    const logged = await run(({ world }) => world.errors.map(String));
    await page.close();
    assert.deepEqual([...errors, ...logged], []);
  });
  await settle();
  return {
    page,
    run,
    status: (key) => run((table, name) => table.status(name), key),
    async click(name, within = page) {
      await within.getByRole("button", { name, exact: true }).click();
      await settle();
    },
    /** Takes a picture of a part of the page, which must pass the accessibility checks. */
    async inspect(name, selector) {
      await settle();
      await page.locator(selector).screenshot({
        path: `${root}build/screenshots/foundry-${name}.png`,
        animations: "disabled",
      });
      assert.deepEqual(await accessibilityFaults(page, selector), []);
    },
  };
}
