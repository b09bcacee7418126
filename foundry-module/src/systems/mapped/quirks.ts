// What a system with a preset needs besides its paths.

import type { Creature, Routes, SystemAdapter, Toolkit } from "../../toolkit.js";
import type { Field } from "./mapping.js";

/** Runs `work`, and takes any maximum that it writes to the actor as the system's own. */
export type Resize = <T>(actor: Actor, work: () => Promise<T>) => Promise<T>;

export interface Quirks {
  /** Fallbacks for fields. One is used when the panel has no value and the mapping finds none. */
  numbers: Partial<Record<Field, (actor: Actor) => number | undefined>>;
  /** Actor types that have hit points and ability scores but are not creatures. */
  leftAlone?: string[];
  /** What the system does with hit points below 0. */
  negativeHp: Omit<NonNullable<Creature["negative"]>, "hp">;
  /** Members that replace the mapped adapter's defaults. */
  adapter?: Partial<Pick<SystemAdapter, "noted" | "rank" | "rations" | "statuses">>;
  prepare?: Routes["prepare"];
  install(resize: Resize): void;
}

/** Ranks monsters by how many dice are in the formula at a path, such as `3d8+1`. */
export const byHitDice = (kit: Toolkit, path: string): NonNullable<SystemAdapter["rank"]> => ({
  by: "hitDice",
  of: (actor) => Number.parseFloat(String(kit.valueAt(actor, path))) || 1,
});

/** The level at which a monster casts. Half a hit die counts as one. */
export const wholeHitDice = (kit: Toolkit, actor: Actor, path: string): number =>
  Math.ceil(byHitDice(kit, path).of(actor));
