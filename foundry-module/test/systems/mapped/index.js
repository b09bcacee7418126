import { clamp } from "../../host/utils.js";
import { addStatuses } from "../shared.js";

/** A system that keeps Foundry's own statuses, and may have an actor class of its own. */
export const plainSystem = (id, extend = (Actor) => Actor) => ({
  id,
  install({ globals }) {
    addStatuses(globals, ["dead", "unconscious"]);
    globals.Hooks.once("init", () => {
      globals.CONFIG.Actor.documentClass = extend(globals.CONFIG.Actor.documentClass, globals);
    });
  },
});

/** A stand-in for Simple Worldbuilding 0.8.2, which has no schema and no routine for damage. */
export const worldbuilding = plainSystem("worldbuilding");

/** Prepared data that can be read only through getters. */
class Movement {
  #feet;
  constructor(feet) {
    this.#feet = feet;
  }
  get base() {
    return this.#feet;
  }
  get encounter() {
    return this.#feet / 3;
  }
}

/** A stand-in for Old-School Essentials 2.2.2. Its damage routine clamps at both ends, with no hook. */
export const ose = plainSystem(
  "ose",
  (Actor, { Roll }) =>
    class extends Actor {
      prepareData() {
        super.prepareData();
        const { movement, scores, burden = 1 } = this.system;
        this.system.movement = new Movement(movement.base * burden);
        if (scores) scores.con.mod = scores.con.value >= 13 ? 1 : 0;
      }

      /** It keeps the two kinds of armour class in step, but sees only a dotted key. */
      update(data, options) {
        const ac = data["system.ac.value"];
        return super.update(ac ? { ...data, "system.aac.value": 19 - ac } : data, options);
      }

      async rollHP() {
        const { total } = await new Roll(this.system.hp.hd).evaluate();
        return this.update({ "system.hp": { max: total, value: total } });
      }

      applyDamage(text, sign = 1) {
        const { hp } = this.system;
        return this.update({ "system.hp.value": clamp(hp.value - sign * Number(text), 0, hp.max) });
      }
    },
);
