// Writes the compendium packs that the manifest names, with Foundry's own CLI.

import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import manifest from "../module.json";
import { pagesOf } from "./journal.js";

const MACROS = [
  ["panel", "Stamina panel", "regen"],
  ["party", "Party stamina", "village"],
  ["hardship-well", "Hardship, handled well", "mountain"],
  ["hardship-poorly", "Hardship, handled poorly", "falling"],
  ["undo", "Undo stamina action", "up"],
] as const;

const VIGOR =
  "<p>Whoever drinks this regains all of their stamina, and no hit points. " +
  "It works under the Buffer rules, and does nothing under Pool or Marks.</p>";

const source = (path: string): string => readFileSync(`foundry-module/packs/${path}`, "utf8");

/** The same in every build, so that links to a document outlast an update. */
const idOf = (name: string): string => createHash("sha256").update(name).digest("hex").slice(0, 16);

function journal(docs: string | undefined) {
  const id = idOf("the rules");
  const addressOf = (path: string) => docs && new URL(path, docs).href;
  const pages = pagesOf(readFileSync("docs/rules.md", "utf8"), { idOf, addressOf });
  return {
    _id: id,
    _key: `!journal!${id}`,
    name: "Stamina rules",
    pages: pages.map(({ anchor, name, html }, index) => ({
      _id: idOf(anchor),
      _key: `!journal.pages!${id}.${idOf(anchor)}`,
      name,
      type: "text",
      title: { show: true, level: 1 },
      text: { format: 1, content: html },
      sort: (index + 1) * 100_000,
      flags: { [manifest.id]: { anchor } },
    })),
  };
}

const macros = () =>
  MACROS.map(([file, name, icon]) => ({
    _id: idOf(file),
    _key: `!macros!${idOf(file)}`,
    name,
    type: "script",
    scope: "global",
    // Foundry's server logs a macro without an author as invalid. The id need not be a user's.
    author: idOf("author"),
    img: `icons/svg/${icon}.svg`,
    command: source(`macros/${file}.js`),
  }));

const potion = (system: string) => ({
  _id: idOf("vigor"),
  _key: `!items!${idOf("vigor")}`,
  name: "Potion of Vigor",
  type: "consumable",
  img: "icons/consumables/potions/bottle-round-corked-yellow.webp",
  system: { description: { value: VIGOR }, ...JSON.parse(source(`potions/${system}.json`)) },
  effects: [],
  // It is then recognised under any name.
  flags: { [manifest.id]: { healing: "vigor" } },
});

async function writePack(documents: { _id: string }[], pack: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "stamina-pack-"));
  try {
    for (const one of documents)
      writeFileSync(join(folder, `${one._id}.json`), JSON.stringify(one));
    await compilePack(folder, pack);
  } finally {
    rmSync(folder, { recursive: true });
  }
  // LevelDB makes these again when it opens the pack.
  for (const name of ["LOCK", "LOG"]) rmSync(join(pack, name), { force: true });
}

/** `docs` is the address of any page in this release's docs folder, if it is published. */
export async function buildPacks(outdir: string, docs: string | undefined): Promise<void> {
  for (const { type, system, path } of manifest.packs) {
    const documents = system ? [potion(system)] : type === "Macro" ? macros() : [journal(docs)];
    await writePack(documents, join(outdir, path));
  }
}
