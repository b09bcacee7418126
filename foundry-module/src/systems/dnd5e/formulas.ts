// Formulas and summons are written for the system's hit points, and what they give gets stored.

import { withSystemNumbers } from "../../actor/overlay.js";
import { actorMethod, wrap } from "../../foundry/wrap.js";
import { as5e, type HitPoints, HP } from "./types.js";

const ownHp = (actor: Actor): HitPoints =>
  withSystemNumbers(actor, () => ({ ...as5e(actor).system.attributes.hp }));

export function installFormulas(): void {
  wrap<Actor, unknown[], { attributes?: { hp?: HitPoints } }>(
    actorMethod("getRollData"),
    function (wrapped, ...args) {
      const data = wrapped(...args);
      const shown = data.attributes?.hp;
      const own = shown && ownHp(this);
      if (
        !own ||
        (own.value === shown.value && own.max === shown.max && own.tempmax === shown.tempmax)
      ) {
        return data;
      }
      // The attributes are the actor's own object, and some of them are getters.
      const fields = Object.getOwnPropertyDescriptors(data.attributes);
      const hp = { value: own, enumerable: true, writable: true, configurable: true };
      data.attributes = Object.defineProperties({}, { ...fields, hp });
      return data;
    },
  );

  // A summon's bonus has been added to the numbers that its sheet shows.
  Hooks.on("dnd5e.preSummonToken", (_activity, _profile, { actor, actorUpdates }) => {
    for (const key of ["max", "value"] as const) {
      const sum = actorUpdates[`${HP}.${key}`];
      if (typeof sum !== "number") continue;
      const bonus = sum - as5e(actor).system.attributes.hp[key];
      actorUpdates[`${HP}.${key}`] = ownHp(actor)[key] + bonus;
    }
  });
}
