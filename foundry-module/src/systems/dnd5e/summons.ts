// Makes dnd5e work out a summon's hit points from the system's own numbers. The result is stored,
// so it must not include what the rules add to a maximum.

import type { Toolkit } from "../../toolkit.js";
import { as5e, type HitPoints, HP } from "./types.js";

export function installSummons(kit: Toolkit): void {
  /**
   * The hit points as they would be with the rules off. `undefined` if the maximum is not raised.
   */
  function ownHp(actor: Actor): HitPoints | undefined {
    const shown = as5e(actor).system.attributes?.hp;
    const own = shown && kit.withSystemNumbers(actor, () => ({ ...shown }));
    const [raised, max] = [shown?.effectiveMax ?? 0, own?.effectiveMax ?? 0];
    if (raised === max) return undefined;
    const value = kit.shareOf({ value: shown.value, max: raised }, max);
    return { ...own, value, damage: max - value, pct: shown.pct };
  }

  let summoning = false;
  // `getChanges` calls `getRollData` on the caster and on the summon before its first `await`.
  kit.wrap<unknown, unknown[], unknown>(
    "CONFIG.DND5E.activityTypes.summon.documentClass.prototype.getChanges",
    (wrapped, ...args) => {
      summoning = true;
      try {
        return wrapped(...args);
      } finally {
        summoning = false;
      }
    },
  );

  kit.wrapActor<unknown[], { attributes?: { hp?: HitPoints } }>(
    "getRollData",
    function (wrapped, ...args) {
      const data = wrapped(...args);
      const own = summoning && data.attributes?.hp && ownHp(this);
      if (!own) return data;
      // `data.attributes` is the actor's own object and has getters, so it is copied by descriptor.
      const fields = Object.getOwnPropertyDescriptors(data.attributes);
      const hp = { value: own, enumerable: true, writable: true, configurable: true };
      data.attributes = Object.defineProperties({}, { ...fields, hp });
      return data;
    },
  );

  // dnd5e has added the summon's bonus to the raised hit points. Add it to the system's own
  // instead.
  Hooks.on("dnd5e.preSummonToken", (_activity, _profile, { actor, actorUpdates }) => {
    const own = ownHp(actor);
    for (const key of ["max", "value"] as const) {
      const sum = kit.numberAt(actorUpdates, `${HP}.${key}`);
      if (!own || sum === undefined) continue;
      kit.put(actorUpdates, {
        [`${HP}.${key}`]: own[key] + sum - as5e(actor).system.attributes.hp[key],
      });
    }
  });
}
