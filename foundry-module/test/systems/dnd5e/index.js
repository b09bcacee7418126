import { readSystem } from "../../host/packages.js";
import { readReal } from "../source.js";

function seated(system) {
  const wanted = Number(process.env.STAMINA_GENERATION);
  return {
    ...system,
    generations: wanted ? [wanted] : system.generations,
    // The world is up to date, and has none of the compendiums that hold the lists of spells.
    settings: { "dnd5e.systemMigrationVersion": system.manifest.version },
    script: `${system.script};dnd5e.config.SPELL_LISTS = [];`,
    // The system races itself, and only logs it: over bloodied with quick hits or two tabs, and over
    // prone with two tabs.
    ownErrors: /dnd5ebloodied000 (already exists|does not exist)|dnd5eprone000000 already exists/,
  };
}

const IMITATION = new URL("system", import.meta.url);

/** Where the real system is, if the tests are to run on it. */
export const realFolder = process.env.STAMINA_DND5E;

export const dnd5e = seated(realFolder ? readReal(realFolder) : readSystem(IMITATION));

/** Most browser tests press the imitation's buttons, whichever system the other tests run on. */
export const imitation = () => (realFolder ? seated(readSystem(IMITATION)) : dnd5e);
