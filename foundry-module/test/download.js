import { posix } from "node:path";

/**
 * The files that every user's page loads: those that the manifest names, and all that they import
 * outright. `read` gives the text of a file of the built module.
 */
export function loadedByEveryone(read) {
  const { esmodules, styles, languages } = JSON.parse(read("module.json"));
  const scripts = new Set(esmodules);
  for (const script of scripts) {
    for (const [, path] of read(script).matchAll(/\b(?:from|import)"(\.[^"]+\.js)"/g)) {
      scripts.add(posix.join(posix.dirname(script), path));
    }
  }
  return [...scripts, ...styles, languages[0].path];
}
