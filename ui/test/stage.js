import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { launch, openPage, serve } from "../../tests/support/browser.js";

/** Bundles the components with a small host, and opens them in Chromium. */
export async function openStage() {
  const outdir = await mkdtemp(join(tmpdir(), "stamina-ui-"));
  await build({
    absWorkingDir: fileURLToPath(new URL("page", import.meta.url)),
    entryPoints: ["host.js", "index.html"],
    loader: { ".html": "copy" },
    bundle: true,
    format: "esm",
    outdir,
    logLevel: "error",
  });
  const [browser, server] = await Promise.all([launch(), serve(outdir)]);
  const { page, errors } = await openPage(browser, server.url);
  return {
    page,
    mount: (tag, properties = {}) =>
      page.evaluate((args) => host.mount(...args), [tag, properties]),
    play: (sheet, actions = [], properties = {}, tag = "stamina-panel") =>
      page.evaluate((args) => host.play(...args), [tag, sheet, actions, properties]),
    heard: (type) =>
      page.evaluate((t) => host.heard.filter(([name]) => name === t).map(([, what]) => what), type),
    async close() {
      await browser.close();
      server.close();
      await rm(outdir, { recursive: true });
      assert.deepEqual(errors, []);
    },
  };
}
