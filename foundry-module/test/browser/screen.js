// One user's screen in Chromium. Screenshots go to build/screenshots.

import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { accessibilityFaults, launch, openPage, serve } from "../../../tests/support/browser.js";
import { unfoldFor } from "../../../tests/support/panel.js";
import assert from "../assert.js";
import { hostScript } from "../host/realm.js";
import { imitation as dnd4e } from "../systems/dnd4e/index.js";
import { dnd5e, imitation, realFolder } from "../systems/dnd5e/index.js";
import { homebrew, imitations, ose as maybeRealOse } from "../systems/mapped/index.js";
import { pf1 as maybeRealPf1, imitation as pf1 } from "../systems/pf1/index.js";
import { builtModule } from "../table.js";
import { handlebarsScript, serveSystem, withTemplates } from "./real-system.js";

const SYSTEMS = { dnd4e, dnd5e: imitation(), homebrew, pf1, ...imitations };
if (realFolder) SYSTEMS["real dnd5e"] = withTemplates(dnd5e);
if (process.env.STAMINA_PF1) SYSTEMS["real pf1"] = withTemplates(maybeRealPf1);
// Its windows are all of Foundry's older kind, so none of its templates are needed.
if (process.env.STAMINA_OSE) SYSTEMS["real ose"] = maybeRealOse;

const LAPTOP = { width: 1366, height: 768 };

/** Matches exactly this name. Playwright counts an icon font's glyph as part of a button's name. */
const besideAnyIcon = (name) =>
  new RegExp(`^[\ue000-\uf8ff ]*${name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")}$`);

const root = fileURLToPath(new URL("../../..", import.meta.url));

async function startChromium() {
  const [browser, server] = await Promise.all([launch("--process-per-site"), serve(root)]);
  const url = `${server.url}foundry-module/test/browser/`;
  // Every screen is a new tab in one process, which then compiles the host, the module and axe only
  // once. This tab keeps that process alive between tests.
  const context = await browser.newContext({ viewport: { width: 1200, height: 900 } });
  await openPage(context, url);
  return { browser, server, context, url };
}

/** Chromium starts with the first screen, so a file whose tests are all skipped does not wait for it. */
let chromium;
after(async () => {
  chromium?.server.close();
  await chromium?.browser.close();
});

/**
 * Takes the options of the page's `start`, with the system by its name. With `laptop`, which is the
 * default on a real system, the screen is that small and its windows overlap.
 */
export async function openScreen(
  t,
  as,
  { colorScheme = "dark", system: name = "dnd5e", ...options } = {},
) {
  chromium ??= await startChromium();
  const { context, url } = chromium;
  const system = SYSTEMS[name];
  const { laptop = Boolean(system.templates) } = options;
  const { page, errors } = await openPage(context, url);
  await page.emulateMedia({ colorScheme });
  if (laptop) await page.setViewportSize(LAPTOP);
  if (system.templates) await serveSystem(page, url, system);
  const { script: _fetchedByThePage, ...module } = builtModule;
  const script = (system.templates ? handlebarsScript() : "") + hostScript().script;
  const scripts = { script, system, module, laptop };
  const start = (saved) =>
    page.evaluate(
      async (json) => (await import("./page.js")).start(JSON.parse(json)),
      JSON.stringify({ ...scripts, as, saved, ...options }),
    );
  await start();

  /** Runs a function on the page's table, and waits for all that follows from it. */
  const run = (work, argument) =>
    page.evaluate(
      `Promise.resolve((${work})(table, ${JSON.stringify(argument)}))
        .then(async (result) => (await table.world.settle(), result))`,
    );
  const settle = () => run(() => {});
  const logged = [];
  const keepErrors = async () =>
    logged.push(
      ...(await run(({ world, strayText }) => [...world.errors, ...strayText].map(String))),
    );
  t.after(async () => {
    await keepErrors();
    await page.close();
    await context.clearPermissions();
    const unexpected = logged.filter((error) => !system.ownErrors?.test(error));
    // The runner reports only a test's first failure, which one of these may have caused.
    for (const error of [...errors, ...unexpected]) t.diagnostic(error);
    assert.deepEqual([...errors, ...unexpected], []);
  });
  await settle();
  const screenshot = async (name, selector) => {
    await settle();
    await (selector ? page.locator(selector) : page).screenshot({
      path: `${root}build/screenshots/foundry-${name}.png`,
      animations: "disabled",
    });
  };
  return {
    page,
    /** What the page itself has logged. A test takes out those that it expects. */
    errors,
    run,
    status: (key) => run((table, name) => table.status(name), key),
    /** Loads every user's page anew, so that only what the server and the browsers have stored is left. */
    async reload() {
      await keepErrors();
      const saved = JSON.parse(await run((table) => table.save()));
      await page.reload();
      await start(saved);
      await settle();
    },
    async click(name, within = page) {
      await unfoldFor(within, name);
      await within.getByRole("button", { name: besideAnyIcon(name) }).click();
      await settle();
    },
    /** Takes a picture of the screen, or of the part that `selector` matches. */
    screenshot,
    /** Takes a picture of a part of the page, which must pass the accessibility checks. */
    async inspect(name, selector) {
      await screenshot(name, selector);
      assert.deepEqual(await accessibilityFaults(page, selector), []);
    },
  };
}
