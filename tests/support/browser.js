// Real Chromium and a loopback web server, for every test that drives a page.

import { existsSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { delimiter, extname, join, normalize, resolve } from "node:path";

const require = createRequire(import.meta.url);
// An import would first scan all of Playwright for the names that it exports, in every test file.
const { chromium } = require("playwright-core");
const axe = readFileSync(require.resolve("axe-core/axe.min.js"), "utf8");

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mjs": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** The path of the program that an environment variable names, or else of the first usual one. */
export function programFrom(variable, ...usual) {
  const programs = process.env[variable] ? [process.env[variable]] : usual;
  const folders = process.env.PATH.split(delimiter);
  const path = programs
    .flatMap((program) => folders.map((folder) => resolve(folder, program)))
    .find(existsSync);
  if (!path) throw new Error(`${programs[0]} is not on the PATH; set ${variable} to its path`);
  return path;
}

/** The shell is Chromium without its own windows, and opens a page in half the time. */
export const launch = (...args) =>
  chromium.launch({
    args,
    executablePath: programFrom("CHROMIUM", "chromium-headless-shell", "chromium"),
  });

/** Serves a folder on a free loopback port. `url` ends with a slash. */
export async function serve(folder) {
  const server = createServer(async (request, response) => {
    try {
      const path = decodeURIComponent(request.url.split("?")[0]);
      // Normalising from the root drops any ".." that would leave the folder.
      const file = join(folder, normalize(`/${path}`), path.endsWith("/") ? "index.html" : "");
      const body = await readFile(file);
      response.setHeader("content-type", TYPES[extname(file)] ?? "application/octet-stream");
      response.end(body);
    } catch {
      // Chromium asks for an icon by itself, and would log a 404 as an error of the page.
      response.writeHead(request.url === "/favicon.ico" ? 204 : 404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/**
 * Opens `url` in a context, or in a browser and then with storage of its own. `errors` collects what
 * the page throws or logs as an error.
 */
export async function openPage(browserOrContext, url) {
  const page = await browserOrContext.newPage();
  const errors = [];
  page.setDefaultTimeout(15_000);
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.goto(url);
  return { page, errors };
}

/** What axe finds wrong with the page, or the part that `selector` matches: one line a fault. */
export async function accessibilityFaults(page, selector = "html") {
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(axe);
  const violations = await page.evaluate(
    async (within) =>
      (await globalThis.axe.run(within, { resultTypes: ["violations"] })).violations,
    selector,
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target.flat().join(" ")}: ${node.failureSummary}`),
  );
}
