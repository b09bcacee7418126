// Builds the playground into dist/playground or, with --serve PORT, serves it from memory.

import { copyFile, rm } from "node:fs/promises";
import { parseArgs } from "node:util";
import { type BuildOptions, build, context } from "esbuild";
import { notices } from "../../tools/notices/bundled.js";
import { markdown } from "./markdown.js";
import { buildServiceWorker } from "./service-worker.js";

const { serve } = parseArgs({ options: { serve: { type: "string" } } }).values;
const outdir = "dist/playground";

const sources = [
  "index.html",
  "main.ts",
  "worker.ts",
  "main.css",
  "icon.svg",
  "icon.png",
  "manifest.webmanifest",
];

const options = {
  entryPoints: [...sources.map((file) => `playground/src/${file}`), "stamina-engine/stamina.wasm"],
  entryNames: "[name]",
  loader: {
    ".html": "copy",
    ".png": "copy",
    ".svg": "copy",
    ".webmanifest": "copy",
    ".wasm": "copy",
    ".woff2": "file",
  },
  plugins: [markdown],
  define: { WORKS_OFFLINE: `${!serve}` },
  bundle: true,
  // The Lab and the rules are chunks of their own, fetched when they are first opened.
  splitting: true,
  format: "esm",
  minify: true,
  target: "es2022",
  legalComments: "none",
  logLevel: "warning",
  outdir,
} satisfies BuildOptions;

if (serve) {
  const server = await context({ ...options, write: false, sourcemap: true });
  const { port } = await server.serve({ host: "127.0.0.1", port: Number(serve) });
  console.log(`Open http://127.0.0.1:${port}/ and press Ctrl+C when you are done.`);
} else {
  await rm(outdir, { recursive: true, force: true });
  const plugins = [notices(), ...options.plugins];
  const { metafile } = await build({ ...options, plugins, metafile: true });
  await buildServiceWorker(metafile, outdir);
  await copyFile("LICENSE", `${outdir}/LICENSE`);
}
