// The system's conditions that one of ours lends.

import type { SystemAdapter, Toolkit } from "../../toolkit.js";
import { asPF } from "./types.js";

/** What each takes off Strength. */
const STRENGTH_PENALTIES = { exhausted: 6, fatigued: 2 };

export const conditions: SystemAdapter["conditions"] = {
  ready: {
    bloodied: { statuses: ["fatigued"] },
    weary: { statuses: ["exhausted"] },
    spent: { statuses: ["staggered"] },
  },
  immune: (actor, id) => asPF(actor).getConditionImmunities().has(id),
  lendsStatuses: true,
};

const lentPenalties = new WeakMap<Actor, number>();

/** Tiredness that the rules caused must not cost stamina as well, or it would drop the weary by itself. */
export const lentStrengthPenalty = (actor: Actor): number => lentPenalties.get(actor) ?? 0;

const penaltyOf = ({ statuses }: Actor): number =>
  Object.entries(STRENGTH_PENALTIES).reduce(
    (sum, [id, by]) => sum + (statuses.has(id) ? by : 0),
    0,
  );

export function installConditions(kit: Toolkit): void {
  // The system turns statuses into changes right after this.
  kit.wrapActor<[], void>("prepareConditions", function (wrapped) {
    const [own, { statuses }] = [penaltyOf(this), kit.lentTo(this)];
    for (const id of statuses) this.statuses.add(id);
    // The two are steps of one track, and do not add up.
    if (penaltyOf(this) > own && this.statuses.has("exhausted")) this.statuses.delete("fatigued");
    lentPenalties.set(this, penaltyOf(this) - own);
    wrapped();
  });
}
