// A game system's rest knows nothing of bad camps or of care. While the party takes one, the rest
// that was asked for stands in for the one that the adapter reports.

import { type Action, apply, status } from "stamina-engine/slim";
import { type Deed, isDeed, type Move } from "../model/entry.js";
import { requireStanding } from "./standing.js";

export const REST_TYPES = ["rest", "sleep", "bedRest", "medicalCare"] as const;
export type Rest = Extract<Action, { type: (typeof REST_TYPES)[number] }>;

export const isRest = (action: Action): action is Rest =>
  REST_TYPES.some((type) => type === action?.type);

const intended = new WeakMap<Actor, Rest>();

export async function intending<T>(actor: Actor, rest: Rest, work: () => Promise<T>): Promise<T> {
  intended.set(actor, rest);
  return work().finally(() => intended.delete(actor));
}

export function asIntended(actor: Actor, steps: Move[]): Move[] {
  const [rest, [first, ...more]] = [intended.get(actor), steps];
  if (!rest || !first || !isDeed(first) || !isRest(first.action)) return steps;
  const poorly = rest.type === "sleep" && rest.poorly;
  return [
    { action: rest },
    ...more.map((move) => (poorly && isDeed(move) ? halved(actor, move) : move)),
  ];
}

/** The system's own healing is one of the things of which a bad camp gives half. */
function halved(actor: Actor, deed: Deed): Deed {
  if (deed.action.type !== "heal") return deed;
  const { character: slept } = apply(requireStanding(actor).character, { type: "sleep" });
  const { hp } = status(slept);
  const from = slept.sheet.healsFromZero ? Math.max(hp, 0) : hp;
  const gain = status(apply(slept, deed.action).character).hp - from;
  return { ...deed, action: { type: "heal", amount: Math.floor(Math.max(gain, 0) / 2) } };
}
