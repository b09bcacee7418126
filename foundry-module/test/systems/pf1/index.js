import { addStatuses } from "../shared.js";
import { extendActor } from "./actor.js";
import { addRolls } from "./rolls.js";

/**
 * A stand-in for pf1: where it stores, what it clamps and when it fires hooks. Version 10 follows the
 * source of 10.8. Version 11 differs only as modules written for it show: in its hook before damage
 * and in where Wounds and Vigor is switched on.
 */
export const pf1 = (major) => ({
  id: "pf1",
  version: `${major}.8`,
  install(client) {
    const { Hooks, CONFIG, game } = client.globals;
    const Base = class extends CONFIG.Actor.documentClass {};
    const ActorPF = extendActor(addRolls(Base, client), client, major);
    client.globals.pf1 = { documents: { actor: { ActorPF } } };
    Hooks.once("init", () => {
      // The configured class is a base class that hands construction on to a subclass.
      class Creature extends ActorPF {}
      CONFIG.Actor.documentClass = new Proxy(Base, {
        construct: (_, args) => new Creature(...args),
      });
      game.settings.register("pf1", "healthConfig", { default: healthConfig(major, {}) });
      addStatuses(client.globals, ["dead", "unconscious"]);
    });
  },
});

/** `on` says for whom Wounds and Vigor is on: `{ pc, npc }`. */
export function healthConfig(major, on) {
  const groups = ["pc", "npc"].map((group) => {
    const rules = { useWoundsAndVigor: on[group] ?? false };
    return [group, major >= 11 ? { rules } : rules];
  });
  return major >= 11 ? Object.fromEntries(groups) : { variants: Object.fromEntries(groups) };
}
