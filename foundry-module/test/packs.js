import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { unzipSync } from "fflate";
import { builtModule } from "./table.js";

const zip = readFileSync(new URL("../../dist/stamina-engine.zip", import.meta.url));

/** The documents of a pack in the release's zip, as Foundry's CLI reads them. */
export async function readPack(name) {
  const { path } = builtModule.manifest.packs.find((pack) => pack.name === name);
  const files = unzipSync(zip, { filter: (file) => file.name.startsWith(`${path}/`) });
  const folder = mkdtempSync(join(tmpdir(), "stamina-pack-"));
  const [pack, read] = [join(folder, "pack"), join(folder, "read")];
  try {
    mkdirSync(pack);
    for (const [file, bytes] of Object.entries(files))
      writeFileSync(join(pack, basename(file)), bytes);
    await extractPack(pack, read);
    const withoutKeys = (key, value) => (key === "_key" ? undefined : value);
    return readdirSync(read).map((file) => JSON.parse(readFileSync(join(read, file)), withoutKeys));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const macros = await readPack("macros");

/** The script of one of the compendium's macros. */
export function macroText(name) {
  return macros.find((macro) => macro.name === name).command;
}
