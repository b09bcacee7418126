import { addStatuses } from "../shared.js";
import { extendActor } from "./actor.js";
import { addRolls } from "./rolls.js";

/**
 * A stand-in for pf1: where it stores, what it clamps and when it fires hooks. It follows the source
 * of 10.8, but for what modules written for version 11 show of that: its hook before damage, and
 * where Wounds and Vigor is switched on.
 */
export const pf1 = {
  id: "pf1",
  version: "11.8",
  install(client) {
    const { Hooks, CONFIG, game } = client.globals;
    const Base = class extends CONFIG.Actor.documentClass {};
    const ActorPF = extendActor(addRolls(Base, client), client);
    client.globals.pf1 = { documents: { actor: { ActorPF } } };
    Hooks.once("init", () => {
      // The configured class is a base class that hands construction on to a subclass.
      class Creature extends ActorPF {}
      CONFIG.Actor.documentClass = new Proxy(Base, {
        construct: (_, args) => new Creature(...args),
      });
      game.settings.register("pf1", "healthConfig", { default: healthConfig({}) });
      addStatuses(client.globals, ["dead", "unconscious"]);
    });
  },
};

/** `on` says for whom Wounds and Vigor is on: `{ pc, npc }`. */
export function healthConfig({ pc = false, npc = false }) {
  return { pc: { rules: { useWoundsAndVigor: pc } }, npc: { rules: { useWoundsAndVigor: npc } } };
}
