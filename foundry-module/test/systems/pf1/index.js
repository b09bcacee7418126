import { readSystem } from "../../host/packages.js";

export const pf1 = readSystem(new URL("system", import.meta.url));

/** The setting that says for whom Wounds and Vigor is on. */
export function healthConfig({ pc = false, npc = false, thresholds = 0 }) {
  const group = (useWoundsAndVigor) => ({
    rules: { useWoundsAndVigor, useWoundThresholds: thresholds },
  });
  return { pc: group(pc), npc: group(npc) };
}
