import { readSystem } from "../../host/packages.js";

const plain = readSystem(new URL("plain", import.meta.url));

/** A system with no code, under any id. `extend` may give it an actor class of its own. */
export const plainSystem = (id, { generations = plain.generations, extend } = {}) => ({
  ...plain,
  manifest: { ...plain.manifest, id },
  generations,
  install({ globals: { CONFIG } }) {
    if (extend) CONFIG.Actor.documentClass = extend(CONFIG.Actor.documentClass);
  },
});

export const homebrew = plainSystem("homebrew", { generations: [14] });

/** Simple Worldbuilding 0.8.2 has no schema and no routine for damage. */
export const worldbuilding = plainSystem("worldbuilding", { generations: [13] });

export const ose = readSystem(new URL("ose", import.meta.url));
