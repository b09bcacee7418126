// An imitation of pf1 11.7: where it stores, what it clamps and when it fires hooks.

import { extendActor } from "./actor.js";
import { addRolls, useItem } from "./rolls.js";

class ActorBase extends Actor {}
const ActorPF = extendActor(addRolls(ActorBase));

/** Only the subclasses float a change, from the options that they were given. */
class Creature extends ActorPF {
  _onUpdate(changes, options, userId) {
    super._onUpdate(changes, options, userId);
    const [token] = this.getActiveTokens();
    for (const change of token ? Object.values(options.pf1?.deltas?.hp ?? {}) : []) {
      canvas.interface.createScrollingText(token.center, change.signedString());
    }
  }
}

class ItemPF extends Item {
  identifier = undefined;

  use(options) {
    return useItem(this, options);
  }

  get isActive() {
    return this.system.active ?? true;
  }
  get spellbook() {
    return this.actor.system.attributes.spells.spellbooks[this.system.spellbook];
  }
  get casterLevel() {
    return this.spellbook?.cl.total;
  }
  get canUse() {
    return this.system.preparation?.value > 0;
  }
  get defaultAction() {
    return { hasTemplate: false };
  }
}

globalThis.pf1 = { documents: { actor: { ActorPF } } };

Hooks.once("init", () => {
  // The configured class is a base class that hands construction on to a subclass.
  CONFIG.Actor.documentClass = new Proxy(ActorBase, {
    construct: (_, args) => new Creature(...args),
  });
  CONFIG.Item.documentClass = ItemPF;
  CONFIG.statusEffects.push(
    ...["exhausted", "fatigued", "staggered"].map((id) => ({ id, name: id })),
  );
  const plain = { rules: { useWoundsAndVigor: false } };
  game.settings.register("pf1", "healthConfig", {
    scope: "world",
    default: { pc: plain, npc: plain },
  });
});
