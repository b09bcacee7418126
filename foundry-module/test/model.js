import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** The module's pure layer, from its source, on the same engine that the test imports. */
export async function importModel() {
  const files = ["encoding", "entry", "history", "replay", "trim", "written-hp"];
  const { outputFiles } = await build({
    stdin: {
      contents: files.map((name) => `export * from "./${name}.ts";`).join(""),
      resolveDir: fileURLToPath(new URL("../src/log", import.meta.url)),
    },
    alias: { "stamina-engine/slim": import.meta.resolve("stamina-engine") },
    external: ["file:*"],
    bundle: true,
    format: "esm",
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
