// Puts the engine's WebAssembly into a script, without the functions that the script never calls.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Plugin } from "esbuild";

/** The commonest bytes are control characters, which a script would have to escape. This makes them letters. */
const MASK = 0x50;

/** The npm package calls the export `name` as `wasm().name`, and `class_method` through `wasm().Class`. */
const isCalled = (name: string, script: string): boolean =>
  name === "memory" ||
  name.startsWith("__") ||
  new RegExp(`\\(\\)\\.${name.split("_")[0]}\\b`, "i").test(script);

function withoutUnused(path: string, script: string): Buffer {
  const names = WebAssembly.Module.exports(new WebAssembly.Module(readFileSync(path)))
    .map(({ name }) => name)
    .filter((name) => isCalled(name, script));
  const roots = names.map((name) => ({ name, export: name, root: true }));
  const folder = mkdtempSync(join(tmpdir(), "stamina-engine-"));
  const [graph, output] = [join(folder, "graph.json"), join(folder, "engine.wasm")];
  try {
    writeFileSync(graph, JSON.stringify(roots));
    execFileSync("node_modules/.bin/wasm-metadce", [path, "--graph-file", graph, "-o", output]);
    return readFileSync(output);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** `script` is the code that will call it. One character for each byte compresses far better than base64. */
export const embedEngine = (script: string): Plugin => ({
  name: "embed-engine",
  setup(builder) {
    builder.onLoad({ filter: /\.wasm$/ }, ({ path }) => {
      const masked = Buffer.from(withoutUnused(path, script).map((byte) => byte ^ MASK));
      const text = JSON.stringify(masked.toString("latin1"));
      // A plain loop is many times quicker than `Uint8Array.from`, and every page load runs it.
      const contents = `
        const text = ${text};
        const bytes = new Uint8Array(text.length);
        for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at) ^ ${MASK};
        export default bytes;`;
      return { contents };
    });
  },
});
