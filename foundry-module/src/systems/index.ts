import type { SystemAdapter } from "./adapter.js";
import { dnd5e } from "./dnd5e/index.js";

/** Adapters by the id of their game system. */
const ADAPTERS: Record<string, SystemAdapter> = {
  dnd5e,
};

export const findAdapter = (): SystemAdapter | undefined => ADAPTERS[game.system.id];
