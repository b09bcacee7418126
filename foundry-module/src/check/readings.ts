// The values that a case can read from a scratch copy. The system's data is read by path, because
// the adapter's `read` is among the things being checked.

import { requireState } from "../actor/state.js";
import { system } from "../adapter/adapter.js";
import { storedValue, valueAt } from "../foundry/changes.js";
import { ID } from "../foundry/id.js";
import type { Value } from "./outcome.js";

const numberAt = (actor: Actor, path = ""): number => Number(valueAt(actor, path) ?? 0);

/** The maximum on the actor sheet, or `undefined` if the adapter does not say where it is. */
export function sheetMaximum(actor: Actor): number | undefined {
  const { routes, paths } = system();
  return routes?.maximum?.(actor) ?? (paths.max ? numberAt(actor, paths.max) : undefined);
}

const listed = (words: string[]): string => words.sort().join(", ") || "none";

export const READINGS = {
  sheet: (actor) => numberAt(actor, system().paths.hp),
  maximum: (actor) => sheetMaximum(actor) ?? requireState(actor).shown.max,
  /** The stored total. Prepared data shows the log's total even if a wrong value was stored. */
  saved(actor, ownMax) {
    const { hp, offset } = system().paths;
    return Number(storedValue(actor, offset ?? hp)) + (offset ? ownMax : 0);
  },
  temp: (actor) => numberAt(actor, system().paths.temp),
  hp: (actor) => requireState(actor).status.hp,
  stamina: (actor) => requireState(actor).status.stamina ?? 0,
  marks: (actor) => requireState(actor).status.marks ?? 0,
  levels: (actor) => requireState(actor).status.paidLevelsLeft ?? "none",
  icon: (actor) => listed([...actor.statuses].flatMap((id) => id.split(`${ID}-`).slice(1))),
  status(actor) {
    const { statuses } = system();
    const has = (name: "unconscious" | "dead") => actor.statuses.has(statuses[name] ?? "");
    return listed((["unconscious", "dead"] as const).filter(has));
  },
} satisfies Record<string, (actor: Actor, ownMax: number) => Value>;

export type Readings = Partial<Record<keyof typeof READINGS, Value>>;
