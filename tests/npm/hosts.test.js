// The tarball in each kind of project that it is meant for.

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { build, createServer } from "vite";
import { launch, openPage, serve } from "../support/browser.js";
import { examples, projectWithPackage, root, run, tarball, version } from "../support/install.js";
import { deadLinks } from "../support/links.js";

const project = projectWithPackage();
const pkg = "node_modules/stamina-engine/bindings/wasm/pkg";
const tool = (name, ...args) => run(project, join(root, "node_modules/.bin", name), ...args);
cpSync(join(root, "tests/npm/consumer"), project, { recursive: true });

const browser = await launch();
after(() => browser.close());

const HIT = `
  const wizard = engine.createCharacter({ ruleset: "buffer", constitution: 14, hitPoints: 6 });
  const { character, events } = engine.apply(wizard, { type: "damage", amount: 9 });
  const { stamina, hp } = engine.status(character);
  const result = [stamina, hp, events[0].overflow].join(" ");`;

function writePage(name, script) {
  const html = `<!doctype html><link rel="icon" href="data:,"><body><script type="module">${script}; document.body.append(result)</script>`;
  writeFileSync(join(project, name), html);
}

async function assertHitLands(url) {
  const { page, errors } = await openPage(browser, url);
  await page.getByText("0 25 3", { exact: true }).waitFor();
  assert.deepEqual(errors, []);
}

async function assertServed(folder, page) {
  const server = await serve(folder);
  await assertHitLands(server.url + page).finally(server.close);
}

test("a plain page imports it with no set-up", async () => {
  writePage("plain.html", `import * as engine from "./${pkg}/index.js"; ${HIT}`);
  await assertServed(project, "plain.html");
});

test("a plain page loads the WebAssembly itself", async () => {
  const load = `import * as engine from "./${pkg}/slim.js"; await engine.init("${pkg}/stamina.wasm");`;
  writePage("slim.html", load + HIT);
  await assertServed(project, "slim.html");
});

test("Vite serves and builds it with no configuration", async () => {
  writePage("index.html", 'import { result } from "./main.ts"');
  const config = { root: project, configFile: false, logLevel: "error" };
  const server = await createServer({ ...config, server: { host: "127.0.0.1", port: 0 } });
  await server.listen();
  await assertHitLands(server.resolvedUrls.local[0]).finally(() => server.close());
  await build(config);
  await assertServed(join(project, "dist"), "");
});

const PAGES = ["README.md", "docs/javascript.md"];
const strict = ["--strict", "--noEmit", "--lib", "es2022", "--module", "nodenext"];

test("the examples, slim among them, pass strict TypeScript with Node's libraries alone", () => {
  const files = PAGES.flatMap((page) => examples(page, "js")).map((script, index) => {
    writeFileSync(join(project, `example-${index}.ts`), script);
    return `example-${index}.ts`;
  });
  const types = ["--typeRoots", join(root, "node_modules/@types"), "--types", "node"];
  tool("tsc", ...strict, ...types, ...files);
});

test("its types hold under strict TypeScript, with no any", () => {
  tool("tsc", ...strict, "--exactOptionalPropertyTypes", "main.ts");
  const declarations = readdirSync(join(project, pkg), { recursive: true })
    .filter((file) => file.endsWith(".d.ts"))
    .map((file) => readFileSync(join(project, pkg, file), "utf8").replace(/\/\*.*?\*\//gs, ""));
  assert.match(declarations.join(), /type Status =/);
  assert.doesNotMatch(declarations.join(), /\bany\b/);
});

test("it is clean under publint and attw", () => {
  assert.match(tool("publint", "--strict", tarball), /All good/);
  tool("attw", tarball, "--profile", "esm-only", "--exclude-entrypoints", "stamina.wasm");
});

test("it has no dead links, no dependencies, and the licence of what it bundles", () => {
  const installed = join(project, "node_modules/stamina-engine");
  assert.deepEqual(deadLinks(installed), []);
  assert.equal(JSON.parse(readFileSync(join(installed, "package.json"))).dependencies, undefined);
  assert.match(readFileSync(join(project, pkg, "NOTICES.txt"), "utf8"), /^- wasm-bindgen /m);
  const licence = readFileSync(join(root, "node_modules/@kayahr/text-encoding/LICENSE.md"), "utf8");
  assert.ok(readFileSync(join(project, pkg, "engine.js"), "utf8").includes(licence.trim()));
});

test("it has the version of the crates and of the changelog", () => {
  assert.ok(readFileSync(join(root, "Cargo.toml"), "utf8").includes(`\nversion = "${version}"`));
  assert.ok(readFileSync(join(root, "CHANGELOG.md"), "utf8").includes(`\n## ${version}`));
});

for (const page of PAGES) {
  test(`the examples in ${page} print what they say`, () => {
    const scripts = examples(page, "js");
    assert.notEqual(scripts.length, 0);
    for (const script of scripts) {
      writeFileSync(join(project, "example.js"), script);
      const said = [...script.matchAll(/console\.log\(.*\); \/\/ (.*\n)/g)].map(
        (match) => match[1],
      );
      assert.equal(run(project, process.execPath, "example.js"), said.join(""));
    }
  });
}
