import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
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

test("the zip holds what its manifest names", () => {
  const named = new Set([...loaded, manifest.license, "module.json", "NOTICES.txt"]);
  const inNoPack = (file) => !manifest.packs.some(({ path }) => file.startsWith(`${path}/`));
  assert.deepEqual(Object.keys(files).filter(inNoPack).sort(), [...named].sort());
  assert.equal(manifest.version, JSON.parse(read("package.json")).version);
});

test("the zip has the notices of the JavaScript and the Rust inside it", () => {
  for (const name of ["lit-html", "@kayahr/text-encoding", "wasm-bindgen"])
    assert.match(strFromU8(files["NOTICES.txt"]), new RegExp(`^- ${name}\\b`, "m"));
});

test("all that a player loads is under 200 kB, gzipped", () => {
  const bytes = loaded.reduce((sum, path) => sum + gzipSync(files[path]).length, 0);
  assert.ok(bytes < 200_000, `${bytes} bytes`);
});

test("unzipped outside the checkout, it applies a hit", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "stamina-foundry-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  const options = { module: readModule(folder), data: { hp: 6 } };
  const { world, pc, ann, status } = await withHero(t, options);
  await pc(ann).applyDamage(9);
  assertHas(status(), { stamina: 0, hp: 17 });
  assert.equal(actorWrites(world).length, 1);
});
