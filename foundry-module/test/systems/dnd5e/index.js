import { readSystem } from "../../host/packages.js";
import { readReal } from "../source.js";

function seated(system) {
  const wanted = Number(process.env.STAMINA_GENERATION);
  return {
    ...system,
    generations: wanted ? [wanted] : system.generations,
    // The world is up to date, and has none of the compendiums that hold the lists of spells.
    settings: { "dnd5e.systemMigrationVersion": system.manifest.version },
    // The level-up window reads a global `context`, which the system itself never declares.
    script: `${system.script};dnd5e.config.SPELL_LISTS = [];globalThis.context = {};`,
    // The system races itself, and only logs it: over bloodied with quick hits or two tabs, and over
    // prone with two tabs. 5.3 also draws two keys for which it has no text.
    ownErrors:
      /dnd5ebloodied000 (already exists|does not exist)|dnd5eprone000000 already exists|^DND5E\.(BiographyPublicEdit|Healing), in /,
  };
}

const IMITATION = new URL("system", import.meta.url);

/** Where the real system is, if the tests are to run on it. */
export const realFolder = process.env.STAMINA_DND5E;

export const dnd5e = seated(realFolder ? readReal(realFolder) : readSystem(IMITATION));

/** Most browser tests press the imitation's buttons, whichever system the other tests run on. */
export const imitation = () => (realFolder ? seated(readSystem(IMITATION)) : dnd5e);
