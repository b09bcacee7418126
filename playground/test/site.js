import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { launch, openPage, serve } from "../../tests/support/browser.js";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
export const DESKTOP = { width: 1440, height: 1000 };
export const PHONE = { width: 360, height: 740 };

/** Serves the built playground from a subfolder, as any web server might. */
export async function openSite(dist = DIST) {
  const [browser, server] = await Promise.all([launch(), serve(dist)]);
  const url = `${server.url}playground/`;
  return {
    url,
    /** Stops the server, to imitate losing the connection. */
    disconnect: server.close,
    /**
     * Runs `use` on a page with empty storage. Any error that the page logs fails the test, unless
     * `use` removes it from the list that it is given.
     */
    async visit(hash, use, options) {
      const context = await browser.newContext({
        viewport: DESKTOP,
        serviceWorkers: "block",
        ...options,
      });
      const { page, errors } = await openPage(context, url + hash);
      try {
        // The engine starts after the page has loaded.
        await page.locator("main h1").waitFor();
        await use(page, errors);
        assert.deepEqual(errors, []);
      } finally {
        await context.close();
      }
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const box = (within, name) => within.getByRole("textbox", { name, exact: true });
export const sees = (within, text) => within.getByText(text).first().waitFor();
/** Waits until the Lab shows its final answer for the current values of its controls. */
export const settled = (page) => page.locator(".lab[data-progress=final]").waitFor();
