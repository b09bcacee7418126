// Bundles the module's script and styles.

import { readFileSync } from "node:fs";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { notices } from "../../tools/notices/bundled.js";
import { embedEngine } from "./embed-engine.js";

/** An `import()` only waits for a DOM. Fetched over the network, it could arrive after `ready`. */
const inlineImports: Plugin = {
  name: "inline-imports",
  setup(builder) {
    builder.onLoad({ filter: /foundry-module.src.*\.ts$/ }, ({ path }) => ({
      loader: "ts",
      contents: readFileSync(path, "utf8").replace(
        /(?<!typeof )\bimport\(("[^"]+")\)/g,
        "Promise.resolve().then(() => require($1))",
      ),
    }));
  },
};

/** The texts come from the language file, so the script needs only to know which keys there are. */
const keysOnly: Plugin = {
  name: "keys-only",
  setup(builder) {
    builder.onLoad({ filter: /\b(strings|words)\.json$/ }, ({ path }) => {
      const blank = (_key: string, value: unknown) => (typeof value === "string" ? "" : value);
      const keys = JSON.parse(readFileSync(path, "utf8"), blank);
      // Those are the playground's.
      delete keys.STAMINA?.table;
      return { loader: "json", contents: JSON.stringify(keys) };
    });
  },
};

export async function bundle(name: string, outdir: string): Promise<void> {
  const options = {
    entryPoints: [
      { in: "foundry-module/src/main.ts", out: name },
      { in: "foundry-module/styles/module.css", out: name },
    ],
    outdir,
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    charset: "utf8",
    legalComments: "none",
    logLevel: "warning",
  } satisfies BuildOptions;
  const plugins = [inlineImports, keysOnly];
  const draft = await build({ ...options, plugins, loader: { ".wasm": "empty" }, write: false });
  const script = draft.outputFiles.map(({ text }) => text).join("\n");
  await build({ ...options, plugins: [notices(), ...plugins, embedEngine(script)] });
}
