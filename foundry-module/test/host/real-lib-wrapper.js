// Starts the real libWrapper on a page, from a folder that holds its `module.json`.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";

/** The result takes the place of `true` in a world's `libWrapper` option. */
export function readLibWrapper(folder) {
  const manifest = JSON.parse(readFileSync(resolve(folder, "module.json"), "utf8"));
  const entry = resolve(folder, manifest.esmodules[0]);
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    write: false,
    format: "esm",
    external: ["fs"],
    define: { "import.meta": JSON.stringify({ url: pathToFileURL(entry).href }) },
    logLevel: "error",
  });
  // It awaits its English text at the top level, which a script cannot do.
  const script = `globalThis.libWrapperLoaded = (async () => {${outputFiles[0].text}\n})();`;
  const english = JSON.parse(readFileSync(resolve(folder, "lang/en.json"), "utf8"));

  return async function start({ globals, page, world }, evaluate) {
    page.addModule(JSON.stringify(manifest));
    globals.fetch = async () => ({ json: async () => english });
    const users = Object.values(world.store.data.users).map((user) => ({
      permissions: {},
      ...user,
    }));
    // It is not told the system, or it would take the tests' `systems/dnd5e` in a stack for its caller.
    globals.game.data = { users, settings: [] };
    // It gets ready when the game is initialised, just before the `init` hook.
    globals.foundry.Game = class {
      initialize() {}
    };
    evaluate({ manifest, script });
    await globals.libWrapperLoaded;
    new globals.foundry.Game().initialize();
  };
}
