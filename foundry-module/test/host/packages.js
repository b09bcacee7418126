// Reads a system's or a module's folder as Foundry does, by its manifest.

import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { deepClone, expandObject, mergeObject } from "./foundry/objects.js";

const GENERATIONS = [13, 14];

/** ES modules as one script, which any number of realms can run. */
export function bundle(files) {
  const contents = files.map((file) => `import ${JSON.stringify(file)};`).join("\n");
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: "/" },
    bundle: true,
    write: false,
    format: "iife",
    // Hooks are named after classes.
    keepNames: true,
    ignoreAnnotations: true,
    resolveExtensions: [".js", ".mjs", ".ts"],
    logLevel: "error",
  });
  return outputFiles[0].text;
}

function readPackage(location, manifestName) {
  const folder = location instanceof URL ? fileURLToPath(location) : resolve(location);
  const read = (path) => readFileSync(join(folder, path), "utf8");
  const manifest = JSON.parse(read(manifestName));
  const english = manifest.languages?.find(({ lang }) => lang === "en");
  const strings = english ? expandObject(JSON.parse(read(english.path))) : {};
  return { folder, read, manifest, strings };
}

/**
 * The module is one file that imports and exports nothing, so it runs as a plain script here.
 * `browser/download.test.js` loads it as Foundry does.
 */
export function readModule(location) {
  const { read, manifest, strings } = readPackage(location, "module.json");
  return { manifest, strings, script: read(manifest.esmodules[0]) };
}

/** The default data of each type in a `template.json`, with the parts that types share merged in. */
function modelOf({ types, templates: shared, ...byType }) {
  const defaults = ({ templates = [], ...own } = {}) =>
    [...templates.map((name) => shared[name]), own].reduce(
      (data, part) => mergeObject(data, deepClone(part ?? {})),
      {},
    );
  return Object.fromEntries(types.map((type) => [type, defaults(byType[type])]));
}

/** `generations` are those of Foundry that both the host and the manifest allow. */
export function readSystem(location) {
  const { folder, read, manifest, strings } = readPackage(location, "system.json");
  const template = existsSync(join(folder, "template.json")) ? read("template.json") : "{}";
  const model = Object.fromEntries(
    Object.entries(JSON.parse(template)).map(([name, part]) => [name, modelOf(part)]),
  );
  const { minimum = 0, maximum = Infinity } = manifest.compatibility ?? {};
  const [from, to] = [minimum, maximum].map((version) => Math.trunc(Number.parseFloat(version)));
  const generations = GENERATIONS.filter((generation) => generation >= from && generation <= to);
  const files = (manifest.esmodules ?? []).map((file) => join(folder, file));
  return { folder, manifest, strings, model, generations, script: bundle(files) };
}
