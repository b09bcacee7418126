// The Table's main path in a stock Firefox, which Playwright cannot drive.

import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "puppeteer-core";
import { programFrom, serve } from "../../tests/support/browser.js";
import { DIST } from "./site.js";

test("in Firefox a party is made, plays, undoes, and comes back with no signal", async (t) => {
  const executablePath = programFrom("FIREFOX", "firefox-esr");
  const browser = await launch({ browser: "firefox", executablePath, timeout: 120_000 });
  const server = await serve(DIST);
  t.after(() => browser.close().finally(server.close));
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.setViewport({ width: 390, height: 700 });

  const press = (selector) => page.locator(selector).click();
  const type = (id, text) => page.locator(`pierce/#${id}`).fill(text);
  const closed = () =>
    page.waitForFunction(() => !document.querySelector("dialog") && history.state === null);
  const submit = () => press("dialog [type=submit]").then(closed);
  const reads = (value) =>
    page.waitForFunction(
      (text) => document.querySelector(".totals")?.textContent.trim() === text,
      {},
      `Hit points ${value} / 40`,
    );

  await page.goto(`${server.url}playground/`);
  await press("button::-p-text(Start your own)");
  await page.locator("dialog").wait();
  await page.keyboard.press("Enter");
  await closed();
  await press("button::-p-text(Add the first character)");
  await type("name", "Maren");
  await type("hitPoints", "40");
  await type("constitution", "14");
  await submit();
  await press(".split .primary");
  await reads(39);
  await press(".dock button::-p-text(Hit all)");
  await type("amount", "21");
  await press("dialog [name=chip]");
  await submit();
  await reads(29);

  await press("stamina-party >>> button");
  await press("pierce/[data-action=damage]");
  await type("amount", "25");
  await page.keyboard.press("Enter");
  await reads(4);
  await page.evaluate(() => history.back());
  await closed();
  await press(".dock [aria-label^=Undo]");
  await reads(29);

  await page.waitForFunction(() => !!navigator.serviceWorker.controller);
  server.close();
  await page.reload();
  await press(".dock [aria-label^=Redo]");
  await reads(4);
  assert.deepEqual(errors, []);
});
