// Translates between a character and the one number that the game system stores.

import {
  type Action,
  apply,
  type Character,
  createCharacter,
  type Sheet,
  type Status,
  status,
} from "stamina-engine/slim";
import type { Creature } from "../systems/adapter.js";

type Values = Omit<Extract<Action, { type: "set" }>, "type">;

/** The most damage that the core accepts, which is more than anyone survives. */
const KILLING_BLOW: Action = { type: "damage", amount: 1_000_000, bypassStamina: true };

export const withValues = (character: Character, values: Values): Character =>
  apply(character, { type: "set", ...values }).character;

export const killed = (character: Character): Character =>
  apply(withValues(character, { stamina: 0 }), KILLING_BLOW).character;

export const isDown = ({ condition }: Status): boolean =>
  condition === "unconscious" || condition === "dead" || condition === "exhausted";

/** The hit points that make sense to the system if the module is gone tomorrow. */
export function storedHp(now: Status, { hitPoints }: Sheet): number {
  if (now.ruleset !== "buffer") return now.hp;
  if (isDown(now)) return 0;
  // A creature without stamina keeps its share of the system's maximum.
  return Math.max(1, now.maxStamina ? (now.stamina ?? 0) : rescale(now.hp, now.maxHp, hitPoints));
}

const rescale = (value: number, from: number, to: number): number =>
  Math.max(1, Math.round((value * to) / from));

/**
 * The reverse of `storedHp`: a character for an actor that has been playing without the rules.
 * Under `buffer` it keeps the wounds that it had when it last played by them.
 */
export function join(sheet: Sheet, creature: Creature, earlier?: Character): Character {
  const fresh = createCharacter(sheet);
  if (sheet.ruleset !== "buffer") return withValues(fresh, { hp: creature.hp });

  const { maxHp, maxStamina } = status(fresh);
  if (creature.dead) return killed(fresh);
  if (creature.hp === 0) return withValues(fresh, { stamina: 0, hp: 0 });
  if (!maxStamina) return withValues(fresh, { hp: rescale(creature.hp, sheet.hitPoints, maxHp) });
  const hp = earlier ? Math.max(1, status(earlier).hp) : maxHp;
  return withValues(fresh, { stamina: creature.hp, hp });
}
