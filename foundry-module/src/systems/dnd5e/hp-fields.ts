// How dnd5e stores and shows hit points and their maximum.

import type { Changes, SystemAdapter, Toolkit } from "../../toolkit.js";
import { as5e, TEMPMAX } from "./types.js";

const FAILURES = "system.attributes.death.failure";

type HitPointFields = Required<Pick<SystemAdapter, "write" | "overlay" | "classify" | "raises">>;

/** The stored `tempmax`, and how far an update from `applyDamage` changes it. */
export function tempmaxMove(kit: Toolkit, actor: Actor, changes: Changes) {
  const from = Number(kit.storedValue(actor, TEMPMAX) ?? 0);
  return { from, raises: (kit.numberAt(changes, TEMPMAX) ?? from) - from };
}

export function hitPointFields(kit: Toolkit): HitPointFields {
  return {
    write(actor, outcome) {
      const { changes } = kit.writeAtPaths(actor, outcome);
      // Three failed death saves read as dead, so they are cleared when the actor is alive.
      const failed = Number(kit.storedValue(actor, FAILURES)) >= 3;
      if (failed && outcome.status.condition !== "dead") changes[FAILURES] = 0;
      return { changes };
    },

    overlay(actor, { hp: value, maxHp: effectiveMax }) {
      const target = as5e(actor).system.attributes.hp;
      const max = target.max + effectiveMax - (target.effectiveMax ?? target.max);
      const values = {
        value,
        max,
        effectiveMax,
        damage: effectiveMax - value,
        pct: (100 * value) / effectiveMax,
      };
      return { target, values };
    },

    classify: (_actor, _changes, options) => (options.isAdvancement ? "resize" : undefined),

    raises(actor, changes) {
      if (kit.writtenAt(changes, TEMPMAX) === undefined) return 0;
      return (kit.numberAt(changes, TEMPMAX) ?? 0) - Number(kit.storedValue(actor, TEMPMAX) ?? 0);
    },
  };
}
