// What a browser downloads.

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { table } from "./measure.js";

function gzipped(files) {
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  return `${(bytes / 1000).toFixed(1)} kB`;
}

const loaded = readdirSync("build/foundry", { recursive: true })
  .filter((file) => /\.(m?js|css|wasm)$/.test(file))
  .map((file) => `build/foundry/${file}`);

table(
  "Downloads",
  ["Files", "Gzipped"],
  [
    ["The WebAssembly", gzipped(["bindings/wasm/pkg/stamina.wasm"])],
    ["All script, style and WebAssembly that a Foundry player loads", gzipped(loaded)],
  ],
);
