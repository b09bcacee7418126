import { readSystem } from "../../host/packages.js";
import { realOr } from "../source.js";

export const imitation = readSystem(new URL("system", import.meta.url));

export const pf1 = realOr(imitation, ({ version }) => ({
  settings: { "pf1.systemMigrationVersion": version },
  turnNote: ({ round, turn }) => ({ pf1: { from: { round, turn } } }),
}));

/** The setting that says for whom Wounds and Vigor is on. */
export function healthConfig({ pc = false, npc = false, thresholds = 0 }) {
  const group = (useWoundsAndVigor) => ({
    rules: { useWoundsAndVigor, useWoundThresholds: thresholds },
  });
  return { pc: group(pc), npc: group(npc) };
}
