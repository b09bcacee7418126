import { readSystem } from "../../host/packages.js";

export const pf1 = readSystem(new URL("system", import.meta.url));

/** The setting that says for whom Wounds and Vigor is on. */
export function healthConfig({ pc = false, npc = false }) {
  return { pc: { rules: { useWoundsAndVigor: pc } }, npc: { rules: { useWoundsAndVigor: npc } } };
}
