// The ways to load the package that the manual gives for hosts where a plain import fails.

import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { createContext, runInContext } from "node:vm";
import { buildSync } from "esbuild";
import { examples, projectWithPackage, root, run } from "../support/install.js";

const project = projectWithPackage();
const node = (...args) => run(project, process.execPath, ...args);
writeFileSync(join(project, "package.json"), '{ "type": "commonjs" }');
cpSync(join(root, "tests/npm/jest"), project, { recursive: true });

test("CommonJS requires it or imports it, and gets one engine", () => {
  const script = `
    const engine = require("stamina-engine");
    import("stamina-engine").then(({ apply }) => console.log(apply === engine.apply, engine.catalog().hitDice[0]));`;
  writeFileSync(join(project, "both.js"), script);
  assert.equal(node("both.js"), "true 4\n");
});

const jest = [join(root, "node_modules/jest/bin/jest.js"), "--env=jsdom", "--no-cache"];

test("Jest with jsdom imports it as a module", () => {
  node("--experimental-vm-modules", ...jest, "imported");
});

test("Jest with jsdom requires it, given the manual's settings", () => {
  const plugin = "@babel/plugin-transform-modules-commonjs";
  // The project would have installed the plugin. This one borrows the checkout's.
  const borrowed = JSON.stringify(join(root, "node_modules", plugin));
  const [settings] = examples("docs/javascript.md", "json");
  writeFileSync(join(project, "settings.json"), settings.replace(`"${plugin}"`, borrowed));
  node(...jest, "--config=settings.json", "required");
});

test("slim takes a compiled module where bytes cannot be compiled", () => {
  const wasm = join(project, "node_modules/stamina-engine/bindings/wasm/pkg/stamina.wasm");
  const compiled = new WebAssembly.Module(readFileSync(wasm));
  const inWorker = (contents) => {
    const stdin = { contents, resolveDir: project };
    const [script] = buildSync({ stdin, bundle: true, write: false }).outputFiles;
    // An edge worker's own switch. The module is the host's, as a worker's import of it would be.
    const worker = createContext({ atob, compiled }, { codeGeneration: { wasm: false } });
    runInContext("Object.setPrototypeOf(compiled, WebAssembly.Module.prototype)", worker);
    runInContext(script.text, worker);
    return worker.result;
  };
  assert.throws(() => inWorker('import "stamina-engine"'), /code generation disallowed/i);
  const slim = `
    import { catalog, initSync } from "stamina-engine/slim";
    initSync(compiled);
    globalThis.result = catalog().hitDice[0];`;
  assert.equal(inWorker(slim), 4);
});
