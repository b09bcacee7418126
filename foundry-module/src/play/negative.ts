// Under `pool` and `marks` dying is the base game's business, so its hit points below 0 are kept.

import type { Action, Event } from "stamina-engine/slim";
import type { Step } from "../actor/ledger.js";
import type { Negative } from "../systems/adapter.js";
import { Refusal } from "./refusal.js";

/** Where healing has to climb to 0, a surge must not leap over what is missing. */
export function refuseSurgeBelowZero(negative: Negative | undefined, { type }: Action): void {
  if (type === "surge" && negative?.hp && !negative.healsFromZero) throw new Refusal("dying");
}

/** The part of some healing that is used up in getting back to 0. */
export function climb(negative: Negative | undefined, action: Action): number {
  const climbs = action.type === "heal" && negative && !negative.healsFromZero;
  return climbs ? Math.min(0 - negative.hp, action.amount) : 0;
}

/** Where a step leaves the system's hit points, given that the core's are at 0. */
export function hpBelowZero(negative: Negative, { action, skipTemp }: Step, events: Event[]) {
  const { hp, floor, healsFromZero } = negative;
  if (action.type === "damage") {
    const fallen = hp - (events.find((event) => event.type === "damaged")?.overkill ?? 0);
    return skipTemp ? fallen : Math.max(fallen, Math.min(hp, floor ?? fallen));
  }
  if (action.type === "heal" && action.amount > 0) {
    return healsFromZero ? 0 : hp + climb(negative, action);
  }
  return action.type === "set" && typeof action.hp === "number" ? 0 : hp;
}
