// A game system's imitation, or the real one if the environment names its folder.

import { readSystem } from "../host/packages.js";

/** Reads a real system and says so, since a mistyped variable would otherwise look like a pass. */
export function readReal(folder) {
  const system = readSystem(folder);
  console.log(`Running the real ${system.manifest.id} ${system.manifest.version}, from ${folder}`);
  return system;
}

/** Reads `STAMINA_PF1` for pf1, and so on. `needs` gives what the real system asks of its world. */
export function realOr(imitation, needs = () => ({})) {
  const folder = process.env[`STAMINA_${imitation.manifest.id.toUpperCase()}`];
  if (!folder) return imitation;
  const system = readReal(folder);
  return { ...system, ...needs(system.manifest) };
}
