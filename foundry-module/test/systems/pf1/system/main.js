// An imitation of pf1: where it stores, what it clamps and when it fires hooks. It follows the source
// of 10.8, but for what modules written for version 11 show of that: its hook before damage, and
// where Wounds and Vigor is switched on.

import { extendActor } from "./actor.js";
import { addRolls } from "./rolls.js";

class ActorBase extends Actor {}
const ActorPF = extendActor(addRolls(ActorBase));
class Creature extends ActorPF {}

class ItemPF extends Item {
  identifier = undefined;

  get spellbook() {
    return this.actor.system.attributes.spells.spellbooks[this.system.spellbook];
  }
  get casterLevel() {
    return this.spellbook?.cl.total;
  }
  get canUse() {
    return this.system.preparation?.value > 0;
  }
}

globalThis.pf1 = { documents: { actor: { ActorPF } } };

Hooks.once("init", () => {
  // The configured class is a base class that hands construction on to a subclass.
  CONFIG.Actor.documentClass = new Proxy(ActorBase, {
    construct: (_, args) => new Creature(...args),
  });
  CONFIG.Item.documentClass = ItemPF;
  const plain = { rules: { useWoundsAndVigor: false } };
  game.settings.register("pf1", "healthConfig", {
    scope: "world",
    default: { pc: plain, npc: plain },
  });
});
