// What a screen needs besides the scripts to draw a real system: its templates, styles and pictures.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const require = createRequire(import.meta.url);

/** Handlebars as a script that defines its global, as on Foundry's page. */
export function handlebarsScript() {
  const library = readFileSync(require.resolve("handlebars/dist/handlebars.min.js"), "utf8");
  return `(function () {${library}\n}).call(globalThis);`;
}

/** Adds `templates`, by their paths on the page. Fetching them would race the virtual clock. */
export function withTemplates(system) {
  const folder = join(system.folder, "templates");
  const files = readdirSync(folder, { recursive: true }).filter((file) =>
    /\.(hbs|html)$/.test(file),
  );
  const read = (file) => [
    `systems/${system.manifest.id}/templates/${file.replaceAll("\\", "/")}`,
    readFileSync(join(folder, file), "utf8"),
  ];
  return { ...system, templates: Object.fromEntries(files.map(read)) };
}

const GREY_SQUARE = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">
  <rect width="1" height="1" fill="#777"/></svg>`;

/**
 * Serves the system's folder to the page at `url`. Foundry's own pictures are not here, so a grey
 * square stands for each icon, and its textures and fonts are left out.
 */
export async function serveSystem(page, url, { folder, manifest }) {
  for (const style of manifest.styles) {
    const path = join(folder, style.src ?? style);
    if (!existsSync(path)) throw new Error(`${path} is missing: build the system's styles first`);
  }
  const within = (name) => `${new URL(url).origin}/{${new URL(url).pathname.slice(1)},}${name}/**`;
  await page.route(within("icons"), (route) =>
    route.fulfill({ contentType: "image/svg+xml", body: GREY_SQUARE }),
  );
  await page.route(within("{fonts,ui}"), (route) => route.fulfill({ status: 204 }));
  await page.route(within(`systems/${manifest.id}`), (route) => {
    const { pathname } = new URL(route.request().url());
    const path = join(folder, decodeURIComponent(pathname.split(`/systems/${manifest.id}/`)[1]));
    return route.fulfill(existsSync(path) ? { path } : { status: 204 });
  });
}
