// Adds the pf1 conditions that are attached to a stamina condition (`kit.lentTo`) to prepared data.

import type { SystemAdapter, Toolkit } from "../../toolkit.js";
import { asPF } from "./types.js";

/** What each of pf1's conditions takes off Strength. */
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

/**
 * The Strength penalty that comes from attached conditions. The rules ignore it, because it would
 * lower maximum stamina, and that alone could drop a weary character.
 */
export const lentStrengthPenalty = (actor: Actor): number => lentPenalties.get(actor) ?? 0;

const penaltyOf = ({ statuses }: Actor): number =>
  Object.entries(STRENGTH_PENALTIES).reduce(
    (sum, [id, by]) => sum + (statuses.has(id) ? by : 0),
    0,
  );

export function installConditions(kit: Toolkit): void {
  // pf1 turns `statuses` into changes right after `prepareConditions`.
  kit.wrapActor<[], void>("prepareConditions", function (wrapped) {
    const [own, { statuses }] = [penaltyOf(this), kit.lentTo(this)];
    for (const id of statuses) this.statuses.add(id);
    // Exhausted replaces fatigued, and their penalties do not stack.
    if (penaltyOf(this) > own && this.statuses.has("exhausted")) this.statuses.delete("fatigued");
    lentPenalties.set(this, penaltyOf(this) - own);
    wrapped();
  });
}
