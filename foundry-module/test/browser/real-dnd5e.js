// Screens on a real dnd5e, with its own sheets, dialogs and chat cards.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "js-yaml";
import { realFolder } from "../systems/dnd5e/index.js";
import { sitAs } from "./company.js";
import { buttonsOf } from "./dnd5e-buttons.js";

/** The options of a test that needs the real system, and is skipped without it. */
export const needsDnd5e = { skip: !realFolder && "STAMINA_DND5E names no real dnd5e" };

/** `sitAs` on the real system and a laptop's screen, with the system's own controls. */
export async function sitAtDnd5e(t, as, options) {
  const screen = await sitAs(t, as, { system: "real dnd5e", ...options });
  return { ...screen, ...buttonsOf(screen) };
}

const SOURCES = "packs/_source";

/** The options of a test that needs `packedActor`. An installed system has only compiled packs. */
export const needsCheckout = {
  skip: needsDnd5e.skip || (!existsSync(join(realFolder, SOURCES)) && `dnd5e has no ${SOURCES}`),
};

/** One of the system's own actors, such as `monsters/giant/ogre`. */
export const packedActor = (path) =>
  load(readFileSync(join(realFolder, SOURCES, `${path}.yml`), "utf8"));

/** The paths of all the actors in one of the system's packs. */
export const packedPaths = (pack) =>
  readdirSync(join(realFolder, SOURCES, pack), { recursive: true })
    .filter((file) => file.endsWith(".yml") && !file.endsWith("_folder.yml"))
    .map((file) => `${pack}/${file.slice(0, -4).replaceAll("\\", "/")}`)
    .sort();
