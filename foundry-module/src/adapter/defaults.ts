// Ways of reading and writing that suit most systems. Adapters get them from the toolkit.

import type { HitDie, Status } from "stamina-engine/slim";
import { type Changes, clamp, storedValue, valueAt } from "../foundry/changes.js";
import {
  type Creature,
  type Negative,
  type Outcome,
  type Rations,
  type SystemAdapter,
  system,
} from "./adapter.js";
import { originOf, storedPath } from "./creature.js";

export const HIT_DICE: HitDie[] = [4, 6, 8, 10, 12, 20];
/** The hit die of an actor with no class and no hit dice, which is that of a Medium creature. */
export const DEFAULT_HIT_DIE: HitDie = 8;

export const asHitDie = (faces: unknown): HitDie | undefined =>
  HIT_DICE.find((die) => die === faces);

/** Splits a system's hit points into the part above 0 and the part below. */
export function splitHp(
  value: number,
  max: number,
  rules: Omit<Negative, "hp"> = {},
): Pick<Creature, "hp" | "negative"> {
  return { hp: clamp(value, 0, max), negative: { ...rules, hp: Math.min(value, 0) } };
}

/** The default `write`: stores an outcome at the adapter's paths. */
export function writeAtPaths(
  actor: Actor,
  { hp, max, temp, status }: Outcome,
): { changes: Changes } {
  const { paths } = system();
  const changes: Changes = { [storedPath()]: hp - originOf(max) };
  // Temporary hit points of 0 are not written over a blank box.
  if (paths.temp && (temp || storedValue(actor, paths.temp))) changes[paths.temp] = temp;
  if (paths.surges && status.surges !== null) changes[paths.surges] = status.surges;
  return { changes };
}

/**
 * The default `overlay`: shows the total and its maximum at the adapter's paths. An offset goes on
 * counting from the system's own maximum, as the stored one does.
 */
export function overlayAtPaths(actor: Actor, { hp, maxHp }: Status) {
  const { paths } = system();
  const values = { [paths.hp]: hp };
  if (paths.max) values[paths.max] = maxHp;
  if (paths.offset) {
    values[paths.offset] =
      hp - Number(valueAt(actor, paths.hp)) + Number(valueAt(actor, paths.offset));
  }
  return { target: actor, values };
}

/**
 * The change that uses up one of the actor's food, a ration if it has one. An empty stack stays, so
 * that undo can refill it.
 */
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

/** Whether any of an item's names or tags has the word "ration". No system has a field for that. */
export const saysRation = (...words: unknown[]): boolean => /\brations?\b/i.test(words.join(" "));

/** The actor's rations, in a system whose items count them at `path`. */
export const rationsAt = (
  actor: Actor,
  path: string,
  isRation = (item: Item) => saysRation(item.name),
): Rations[] =>
  actor.items.filter(isRation).flatMap((item) => {
    const count = valueAt(item, path);
    if (!item.id || typeof count !== "number") return [];
    return { name: item.name, count, changes: [{ item: item.id, path, by: -1 }] };
  });
