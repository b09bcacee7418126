import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { strFromU8, unzipSync } from "fflate";
import { builtModule } from "./table.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));
const files = unzipSync(read("dist/stamina-engine.zip"));
const manifest = JSON.parse(strFromU8(files["module.json"]));
const loaded = [...manifest.esmodules, ...manifest.styles, manifest.languages[0].path];

test("the zip holds what its manifest names, and it is what the tests load", () => {
  assert.deepEqual(Object.keys(files).sort(), [...loaded, manifest.license, "module.json"].sort());
  assert.equal(manifest.version, JSON.parse(read("package.json")).version);
  assert.equal(strFromU8(files[manifest.esmodules[0]]), builtModule.script);
});

test("all that a player loads is under 120 kB, gzipped", () => {
  const bytes = loaded.reduce((sum, path) => sum + gzipSync(files[path]).length, 0);
  assert.ok(bytes < 120_000, `${bytes} bytes`);
});
