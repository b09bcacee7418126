import assert from "node:assert/strict";
import { mkdirSync, readFileSync, renameSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { emptyFolder, root, run } from "../tests/support/install.js";

/** A project that has been built once, into a folder among its sources. */
function builtProject() {
  const folder = emptyFolder();
  const at = (path) => join(folder, path);
  mkdirSync(at("src"));
  for (const name of ["src/a", "src/b", "lock"]) writeFileSync(at(name), "1");
  /** Says whether the command ran. `then` is the last thing that the command does. */
  function build(then = "true") {
    const command = `echo ran && mkdir -p src/out && cat lock >src/out/made && ${then}`;
    const options = "build/record --from src lock --to src/out --run sh -c".split(" ");
    return run(folder, join(root, "tools/if-changed"), ...options, command) !== "";
  }
  assert.ok(build());
  return { at, build };
}

test("nothing is built again when only a date has changed", () => {
  const { at, build } = builtProject();
  utimesSync(at("src/a"), 1, 1);
  assert.equal(build(), false);
});

const CHANGES = {
  "an edited input": (at) => writeFileSync(at("lock"), "2"),
  "a new input": (at) => writeFileSync(at("src/c"), ""),
  "a deleted input": (at) => rmSync(at("src/b")),
  "a renamed input": (at) => renameSync(at("src/b"), at("src/c")),
  "an edited output": (at) => writeFileSync(at("src/out/made"), "2"),
  "a deleted output": (at) => rmSync(at("src/out"), { recursive: true }),
};

for (const [name, change] of Object.entries(CHANGES)) {
  test(`${name} causes one build`, () => {
    const { at, build } = builtProject();
    change(at);
    assert.deepEqual([build(), build()], [true, false]);
  });
}

test("a build that failed is run again, even from the inputs of the last success", () => {
  const { at, build } = builtProject();
  writeFileSync(at("src/a"), "2");
  assert.throws(() => build("false"));
  writeFileSync(at("src/a"), "1");
  assert.ok(build());
});

test("an input that is edited during a build causes another", () => {
  const { at, build } = builtProject();
  writeFileSync(at("lock"), "2");
  build("printf 3 >lock");
  build();
  assert.equal(readFileSync(at("src/out/made"), "utf8"), "3");
});

test("an input that does not exist is an error", () => {
  const { at, build } = builtProject();
  rmSync(at("lock"));
  assert.throws(build, /find: .*lock/);
});
