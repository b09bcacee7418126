// Projects outside the checkout, for tests of what users install.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
export const tarball = join(root, "dist", `stamina-engine-${version}.tgz`);

/** Runs a program and gives what it printed. A failure throws with all of its output. */
export function run(cwd, program, ...args) {
  try {
    return execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

/** An empty folder that lasts as long as this process. */
export function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), "stamina-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A new project with nothing in it but the package, from the tarball unless told otherwise. */
export function projectWithPackage(source = tarball) {
  const folder = emptyFolder();
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  run(folder, "npm", "install", "--prefer-offline", source);
  return folder;
}

/** Imports an entry of the package as that project would. */
export function importFrom(project, entry = "stamina-engine") {
  const file = join(project, `${entry.replace("/", "-")}.js`);
  writeFileSync(file, `export * from "${entry}";`);
  return import(pathToFileURL(file));
}

/** The fenced blocks of one language in a Markdown file of the checkout. */
export function examples(page, language) {
  const fence = new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`$`, "gms");
  return [...readFileSync(join(root, page), "utf8").matchAll(fence)].map((match) => match[1]);
}
