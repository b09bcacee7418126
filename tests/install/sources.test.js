// Installing from source, outside the checkout. A git address gives the latest commit, so edits
// that are not yet committed do not count here.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  emptyFolder,
  importFrom,
  projectWithPackage,
  root,
  run,
  version,
} from "../support/install.js";
import { deadLinks } from "../support/links.js";

const address = pathToFileURL(root).href;
// It lasts from run to run. In the checkout's own, Cargo would mistake one copy for the other.
const target = join(root, "build/install");
process.env.CARGO_TARGET_DIR = target;

const MAIN = `
use stamina_core::{Action, Character, Dice, Error, Ruleset, Sheet};

fn main() -> Result<(), Error> {
    let wizard = Character::new(Sheet::new(Ruleset::Buffer, 14, 6))?;
    let hit = Action::damage(9);
    let status = wizard.apply(&hit, &mut Dice::new(1))?.character.status();
    print!("{:?} {}", status.stamina, status.hp);
    Ok(())
}`;

function assertRustHit(dependency) {
  const project = emptyFolder();
  const manifest = `[package]\nname = "table"\nedition = "2024"\n[dependencies]\nstamina-core = { ${dependency} }`;
  mkdirSync(join(project, "src"));
  writeFileSync(join(project, "src/main.rs"), MAIN);
  writeFileSync(join(project, "Cargo.toml"), manifest);
  assert.equal(run(project, "cargo", "run", "--quiet"), "Some(0) 25");
}

test("the core works as a Cargo git dependency", () => {
  assertRustHit(`git = "${address}"`);
});

test("the core works from its Cargo package", () => {
  run(root, "cargo", "package", "--package", "stamina-core", "--allow-dirty", "--no-verify");
  const [folder, crate] = [emptyFolder(), `stamina-core-${version}`];
  run(folder, "tar", "-xzf", join(target, "package", `${crate}.crate`));
  assertRustHit(`path = "${join(folder, crate)}"`);
});

test("npm builds the package from a git address, with its manual", async () => {
  const project = projectWithPackage(`git+${address}`);
  const installed = join(project, "node_modules/stamina-engine");
  assert.ok(existsSync(join(installed, "docs/javascript.md")));
  // npm always installs the README, so `files` in package.json lists all that its links lead to.
  assert.deepEqual(deadLinks(installed), []);

  const { apply, createCharacter, status } = await importFrom(project);
  const wizard = createCharacter({ ruleset: "buffer", constitution: 14, hitPoints: 6 });
  const { stamina, hp } = status(apply(wizard, { type: "damage", amount: 9 }).character);
  assert.deepEqual({ stamina, hp }, { stamina: 0, hp: 25 });
});
