import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { strFromU8, unzipSync } from "fflate";
import assert from "./assert.js";
import { loadedBy } from "./download.js";
import { readModule } from "./host/packages.js";
import { withHero } from "./systems/dnd5e/table.js";
import { actorWrites, assertHas } from "./table.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));
const files = unzipSync(read("dist/stamina-engine.zip"));
const manifest = JSON.parse(strFromU8(files["module.json"]));
const loaded = loadedBy(manifest);
const maps = [...manifest.esmodules, ...manifest.styles].map((path) => `${path}.map`);

test("the zip holds what its manifest names", () => {
  const named = new Set([...loaded, ...maps, manifest.license, "module.json", "NOTICES.txt"]);
  const inNoPack = (file) => !manifest.packs.some(({ path }) => file.startsWith(`${path}/`));
  assert.deepEqual(Object.keys(files).filter(inNoPack).sort(), [...named].sort());
  assert.equal(manifest.version, JSON.parse(read("package.json")).version);
});

test("the zip has the notices of the JavaScript and the Rust inside it", () => {
  for (const name of ["lit-html", "@kayahr/text-encoding", "wasm-bindgen"])
    assert.match(strFromU8(files["NOTICES.txt"]), new RegExp(`^- ${name}\\b`, "m"));
});

test("all that a player loads is under 400 kB, gzipped", () => {
  const bytes = loaded.reduce((sum, path) => sum + gzipSync(files[path]).length, 0);
  assert.ok(bytes < 400_000, `${bytes} bytes`);
});

test("the source map leads from the script to the line that was written", () => {
  const script = strFromU8(files[manifest.esmodules[0]]);
  const map = JSON.parse(strFromU8(files[script.match(/^\/\/# sourceMappingURL=(.+)$/m)[1]]));
  const hook = '"staminaEngine.registerAdapters"';
  const before = script.slice(0, script.indexOf(hook)).split("\n");
  const found = new SourceMap(map).findEntry(before.length - 1, before.at(-1).length);
  assert.match(found.originalSource, /foundry-module\/src\/.+\.ts$/);
  const source = map.sourcesContent[map.sources.indexOf(found.originalSource)];
  assert.ok(source.split("\n")[found.originalLine].startsWith(hook, found.originalColumn));
});

test("the source maps hold no path from outside the checkout, and no copy of the WebAssembly", () => {
  const engine = read("bindings/wasm/pkg/stamina.wasm").toString("base64", 0, 30);
  assert.ok(strFromU8(files[manifest.esmodules[0]]).includes(engine));
  for (const text of maps.map((path) => strFromU8(files[path]))) {
    assert.ok(!text.includes(engine));
    // The maps are built in build/foundry, two folders below the checkout.
    for (const source of JSON.parse(text).sources) assert.match(source, /^\.\.\/\.\.\/\w/);
  }
});

test("unzipped outside the checkout, it applies a hit", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "stamina-foundry-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  const options = { module: readModule(folder), start: { stamina: 6 } };
  const { world, pc, ann, status } = await withHero(t, options);
  await pc(ann).applyDamage(9);
  assertHas(status(), { stamina: 0, hp: 17 });
  assert.equal(actorWrites(world).length, 1);
});
