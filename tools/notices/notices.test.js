import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const TARGETS = {
  "bindings/wasm": "wasm32-unknown-unknown",
  "bindings/c": "all",
  "bindings/godot/extension": "all",
};

for (const [folder, target] of Object.entries(TARGETS)) {
  test(`the notices of ${folder} name every crate inside it`, () => {
    const command = `tree --locked --edges normal,no-proc-macro --prefix none --target ${target}`;
    const tree = execFileSync("cargo", command.split(" "), { cwd: folder, encoding: "utf8" });
    const crates = [...tree.matchAll(/^(\S+) v(\S+)/gm)].map(([, name, at]) => `${name} ${at}`);
    const notices = readFileSync(`${folder}/NOTICES.txt`, "utf8");
    const named = new Set([...notices.matchAll(/^- (\S+ [^\s,]+)/gm)].map(([, crate]) => crate));
    assert.ok(crates.length > 1);
    assert.deepEqual(
      crates.filter((crate) => !named.has(crate)),
      [],
      "run ./dev notices",
    );
  });

  // cargo-about prints a licence's blank form for a crate whose own text it does not recognize.
  test(`the notices of ${folder} leave no copyright holder unnamed`, () => {
    const [preface, ...licences] = readFileSync(`${folder}/NOTICES.txt`, "utf8").split(/^={80}$/m);
    const blank = licences.filter((licence) => licence.includes("<copyright holders>")).join("");
    for (const [, crate] of blank.matchAll(/^- (stamina-|\S+)/gm)) {
      assert.ok(preface.includes(`* ${crate}`), `name the holders of ${crate} in about.hbs`);
    }
  });
}
