// What a browser downloads.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { loadedBy } from "../../foundry-module/test/download.js";
import { table } from "./measure.js";

function gzipped(files) {
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  return `${(bytes / 1000).toFixed(1)} kB`;
}

const built = (file) => `build/foundry/${file}`;
const loaded = loadedBy(JSON.parse(readFileSync(built("module.json")))).map(built);

table(
  "Downloads",
  ["Files", "Gzipped"],
  [
    ["The WebAssembly", gzipped(["bindings/wasm/pkg/stamina.wasm"])],
    ["All script, style, text and WebAssembly that a Foundry player loads", gzipped(loaded)],
  ],
);
