// Builds the module in build/foundry. With --zip it also writes the release files in dist.
// GITHUB_SERVER_URL and GITHUB_REPOSITORY, which a workflow sets, give the manifest its addresses.
// FOUNDRY_VERIFIED is the newest Foundry in which a person has tried this release.

import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { build } from "esbuild";
import { zipSync } from "fflate";
import { strings as uiStrings } from "stamina-ui/strings";
import packageJson from "../../package.json";
import { notices } from "../../tools/notices/bundled.js";
import strings from "../lang/en.json";
import manifest from "../module.json";
import { buildPacks } from "./packs.js";

const OUT = "build/foundry";
const ZIP = `${manifest.id}.zip`;
const { version } = packageJson;

function addresses() {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env;
  if (!server || !repository) return {};
  const url = `${server}/${repository}`;
  return {
    url,
    bugs: `${url}/issues`,
    readme: `${url}/blob/v${version}/docs/foundry.md`,
    changelog: `${url}/blob/v${version}/CHANGELOG.md`,
    media: [{ type: "screenshot", url: `${url}/raw/v${version}/docs/images/foundry-table.png` }],
    manifest: `${url}/releases/latest/download/module.json`,
    download: `${url}/releases/download/v${version}/${ZIP}`,
  };
}

const writeJson = (path: string, value: unknown) =>
  writeFileSync(join(OUT, path), `${JSON.stringify(value, null, 2)}\n`);

rmSync(OUT, { recursive: true, force: true });
mkdirSync(join(OUT, "lang"), { recursive: true });
await build({
  entryPoints: [
    { in: "foundry-module/src/main.ts", out: manifest.id },
    { in: "foundry-module/styles/module.css", out: manifest.id },
  ],
  outdir: OUT,
  bundle: true,
  // An `import()` only waits for a DOM. Fetched over the network, it could arrive after `ready`.
  splitting: false,
  loader: { ".wasm": "binary" },
  plugins: [notices()],
  minify: true,
  sourcemap: true,
  format: "esm",
  target: "es2022",
  charset: "utf8",
  legalComments: "none",
  logLevel: "warning",
});
// Links out of the rules lead to the pages beside the manual.
await buildPacks(OUT, addresses().readme);
const verified = process.env.FOUNDRY_VERIFIED || undefined;
const compatibility = { ...manifest.compatibility, verified };
writeJson("module.json", { ...manifest, version, compatibility, ...addresses() });
// Only the playground shows the Table, so translators of the module are spared its text.
const { table: _playground, ...shared } = uiStrings.STAMINA;
writeJson("lang/en.json", { ...strings, STAMINA: { ...shared, ...strings.STAMINA } });
copyFileSync("LICENSE", join(OUT, "LICENSE"));

if (process.argv.includes("--zip")) {
  const files = readdirSync(OUT, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const zipped = files.map((file) => [relative(OUT, file), readFileSync(file)] as const);
  mkdirSync("dist", { recursive: true });
  writeFileSync(join("dist", ZIP), zipSync(Object.fromEntries(zipped), { level: 9 }));
  copyFileSync(join(OUT, "module.json"), "dist/module.json");
}
