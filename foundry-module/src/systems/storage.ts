// Reading and writing that is the same wherever a system keeps its numbers.

import type { HitDie, Status } from "stamina-engine/slim";
import { editHitPointBar } from "../actor/token-bar.js";
import { type Changes, clamp, valueAt } from "../foundry/changes.js";
import { system } from "./active.js";
import type { Creature, Negative, Outcome, SystemAdapter } from "./adapter.js";

export const HIT_DICE: HitDie[] = [4, 6, 8, 10, 12, 20];
/** For an actor with no class and no hit dice: that of a Medium creature. */
export const DEFAULT_HIT_DIE = 8;

export const asHitDie = (faces: unknown): HitDie | undefined =>
  HIT_DICE.find((die) => die === faces);

/** Splits a system's hit points into the part that the core sees and the part below 0. */
export function splitHp(
  value: number,
  max: number,
  rules: Omit<Negative, "hp"> = {},
): Pick<Creature, "hp" | "negative"> {
  return { hp: clamp(value, 0, max), negative: { ...rules, hp: Math.min(value, 0) } };
}

/** Stores the hit points at the adapter's paths, and the temporary ones if they have changed. */
export function writeAtPaths(actor: Actor, { hp, max, temp }: Outcome): { changes: Changes } {
  const { paths } = system;
  const changes: Changes = paths.offset ? { [paths.offset]: hp - max } : { [paths.hp]: hp };
  if (paths.temp && temp !== (Number(valueAt(actor, paths.temp)) || 0)) changes[paths.temp] = temp;
  return { changes };
}

export function overlayAtPaths(actor: Actor, { hp, maxHp }: Status) {
  const { paths } = system;
  const values = { [paths.hp]: hp };
  if (paths.max) values[paths.max] = maxHp;
  if (paths.offset) values[paths.offset] = hp - maxHp;
  return { target: actor, values };
}

/** One of a stack of food. An empty stack stays, so that undo can refill it. */
export function oneOf(
  actor: Actor,
  isFood: (item: { type: string; system: Changes }) => boolean,
): ReturnType<NonNullable<SystemAdapter["ration"]>> {
  const food = actor.items.filter((item) => {
    const system = item.system as Changes;
    return Number(system.quantity) > 0 && isFood({ type: item.type, system });
  });
  const item = food.find(({ name }) => /ration/i.test(name)) ?? food[0];
  if (!item?.id) return undefined;
  return { name: item.name, change: { item: item.id, path: "system.quantity", by: -1 } };
}

/** All that an adapter need not say if its system does nothing special. */
export const PLAIN: Omit<SystemAdapter, "paths" | "read"> = {
  statuses: { unconscious: "unconscious", dead: "dead" },
  barAnchors: [".sheet-header", "header:not(.window-header)"],
  write: writeAtPaths,
  overlay: overlayAtPaths,
  speedLost: () => [],
  saveBonus: () => 0,
  install: () => editHitPointBar(),
};
