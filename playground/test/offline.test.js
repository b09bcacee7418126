import assert from "node:assert/strict";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { box, button, DIST, openSite, sees } from "./site.js";
import {
  dialog,
  dialogsClosed,
  dock,
  entries,
  five,
  hit,
  mixedParty,
  openPanel,
  reads,
  saved,
  seat,
  TOUCH,
} from "./table.js";

/**
 * Serves a copy of the site that the test may change, and runs `use` once the service worker
 * controls the page.
 */
async function installed(t, use, address = "") {
  const root = mkdtempSync(join(tmpdir(), "stamina-site-"));
  const folder = join(root, "playground");
  cpSync(join(DIST, "playground"), folder, { recursive: true });
  const site = await openSite(root);
  t.after(() => site.close().then(() => rmSync(root, { recursive: true })));
  const visit = async (page, errors) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await use({ page, errors, site, folder });
  };
  await site.visit(address, visit, { ...TOUCH, serviceWorkers: "allow" });
}

const go = (page, name) => page.getByRole("link", { name, exact: true }).click();

test("a first visit is at most 300 kB, has no Lab in it, and can be installed", (t) =>
  installed(t, async ({ page, folder }) => {
    const addresses = await page.evaluate(async () => {
      const stored = await (await caches.open((await caches.keys())[0])).keys();
      const fetched = performance.getEntriesByType("resource");
      return [...stored.map(({ url }) => url), ...fetched.map(({ name }) => name)];
    });
    const files = new Set([
      ...addresses.map((url) => url.split("/").pop() || "index.html"),
      "service-worker.js",
    ]);
    const sizes = [...files].map((file) => gzipSync(readFileSync(join(folder, file))).length);
    const total = sizes.reduce((sum, size) => sum + size);
    t.diagnostic(`${total} bytes in ${files.size} files`);
    assert.ok(files.has("stamina.wasm") && total <= 300_000, `${total} bytes`);
    assert.deepEqual(
      [...files].filter((file) => /^(lab|worker)/.test(file)),
      [],
    );

    const session = await page.context().newCDPSession(page);
    const { errors, manifest } = await session.send("Page.getAppManifest");
    assert.deepEqual(
      [errors, manifest.display, manifest.startUrl],
      [[], "kStandalone", page.url()],
    );
  }));

test("an evening is played with no signal, from a cold start", (t) =>
  installed(t, async ({ page, site, errors }) => {
    await seat(page, five());
    site.disconnect();
    await page.goto("about:blank");
    await page.addInitScript(() => {
      navigator.storage.persist = async () => sessionStorage.setItem("asked", "yes");
    });
    await page.goto(site.url);
    const together = async (action, submit, fill) => {
      await button(dock(page), action).click();
      if (fill) await box(page, fill[0]).fill(fill[1]);
      await button(page, submit).click();
      await dialogsClosed(page);
    };

    await together("Plan", "Endure it", ["How many in a row", "4"]);
    await reads(page, "Osk", "26 of 42");
    await together("Hit all", "Take damage", ["Amount", "30"]);
    await hit(page, "Osk", "12");
    await reads(page, "Osk", "10 of 71");
    await together("Halt", "Take the halt");
    await reads(page, "Osk", "27 of 71");
    await page.reload();
    await dock(page)
      .getByRole("button", { name: /^Hardship/ })
      .click();
    await reads(page, "Osk", "32 of 42");
    await together("Camp", "Sleep");
    await reads(page, "Osk", "42 of 42");
    assert.equal((await entries(page)).length, 6);
    assert.equal(await page.evaluate(() => sessionStorage.asked), "yes");

    await button(page, "Menu").click();
    await sees(dialog(page), "now works with no signal");
    await page.keyboard.press("Escape");
    await dialogsClosed(page);
    await button(await openPanel(page, "Osk"), "Sheet").click();
    await sees(page.locator(".sheet"), "53 to 71");
    await go(page, "Rules");
    await page.getByRole("heading", { name: "Betting stamina" }).waitFor();
    assert.deepEqual(errors, []);
    await go(page, "Lab");
    await sees(page.getByRole("alert"), "The Lab could not be loaded");
    errors.length = 0;
  }));

test("an update waits to be asked for, and keeps the party and the Lab", (t) =>
  installed(t, async ({ page, site, folder }) => {
    await seat(page, mixedParty());
    await hit(page, "Wren", "3");
    const party = await saved(page);
    await go(page, "Lab");
    await page.locator(".lab[data-progress=final]").waitFor();
    await go(page, "Table");

    const worker = join(folder, "service-worker.js");
    writeFileSync(worker, readFileSync(worker, "utf8").replace('id:"', 'id:"next'));
    appendFileSync(join(folder, "index.html"), "<footer>The next release</footer>");
    const check = () =>
      page.evaluate(async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        if (installing)
          await new Promise((changed) => installing.addEventListener("statechange", changed));
        return installing?.state;
      });

    // The service worker refuses to install a release that is only half uploaded.
    const script = readFileSync(join(folder, "main.js"));
    writeFileSync(join(folder, "main.js"), script.subarray(0, 1000));
    assert.equal(await check(), "redundant");
    writeFileSync(join(folder, "main.js"), script);
    await check();
    await sees(page, "A new version is ready");
    await page.reload();
    await reads(page, "Wren", "30 of 40");
    assert.equal(await page.locator("footer").count(), 0);

    site.disconnect();
    await button(page, "Update").click();
    await sees(page, "The next release");
    await reads(page, "Wren", "30 of 40");
    assert.equal(await saved(page), party);
    assert.equal((await page.evaluate(() => caches.keys())).length, 1);
    await go(page, "Lab");
    await page.locator(".lab[data-progress=final]").waitFor();
  }));

test("a first visit that starts in the Lab leaves the Lab working with no signal", (t) =>
  installed(
    t,
    async ({ page, site }) => {
      while (!(await page.evaluate(async () => Boolean(await caches.match("worker.js")))))
        await page.waitForTimeout(50);
      await page.locator(".lab[data-progress=final]").waitFor();
      site.disconnect();
      await page.reload();
      await sees(page.locator(".lab[data-progress=final]"), "goblins");
    },
    "#lab",
  ));
