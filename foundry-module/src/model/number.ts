// The one number that the game system shows as hit points: the damage that it takes to drop the actor.

import {
  type Action,
  apply,
  type Catalog,
  type Character,
  catalog,
  createCharacter,
  type Ruleset,
  type Sheet,
  status,
} from "stamina-engine/slim";
import { clamp } from "../host/changes.js";

export interface Gauge {
  value: number;
  max: number;
}

export type Values = Omit<Extract<Action, { type: "set" }>, "type">;
export type Traits = Catalog["rulesets"][number]["has"];

let traits: Record<string, Traits> | undefined;

/** What a ruleset has. */
export function has({ ruleset }: { ruleset: Ruleset }): Traits {
  traits ??= Object.fromEntries(catalog().rulesets.map(({ name, has }) => [name, has]));
  return traits[ruleset] as Traits;
}

export const withValues = (character: Character, values: Values): Character =>
  apply(character, { type: "set", ...values }).character;

export const isDead = (character: Character): boolean => status(character).condition === "dead";

export function numberOf(character: Character): Gauge {
  const { hp, maxHp, stamina, maxStamina } = status(character);
  const { sheet } = character;
  if (!has(sheet).soaks) return { value: hp, max: maxHp };
  const value = hp > 0 ? hp + (stamina ?? 0) : Math.max(hp, sheet.lowestHp ?? 0);
  return { value, max: maxHp + (maxStamina ?? 0) };
}

/** The same share of another maximum. Rounding neither drops the standing nor heals the wounded. */
export function shareOf({ value, max }: Gauge, other: number): number {
  if (value <= 0) return value;
  if (value >= max) return other;
  return clamp(Math.round((value * other) / max), 1, Math.max(1, other - 1));
}

/** The hit points at which a character dies, in a ruleset that kills. */
export const deathPoint = (character: Character): number =>
  status(withValues(character, { dead: true })).hp;

/** A new character with a share of its health. Stamina is what it has lost first. */
export function atShare(sheet: Sheet, health: Gauge, tempHp: number): Character {
  const fresh = createCharacter(sheet);
  const value = shareOf(health, numberOf(fresh).max);
  if (!has(sheet).soaks) {
    const hp = sheet.lowestHp === undefined ? Math.max(value, 0) : value;
    return withValues(fresh, { hp, tempHp });
  }
  const hp =
    value > 0 ? Math.min(value, status(fresh).maxHp) : Math.max(value, deathPoint(fresh) + 1);
  return withValues(fresh, { hp, stamina: Math.max(0, value - hp), tempHp });
}

/** The same creature under another ruleset, or with stamina given or taken away. */
export function convert(character: Character, sheet: Sheet): Character {
  const { tempHp, condition } = status(character);
  const converted = atShare(sheet, numberOf(character), tempHp);
  return condition === "dead" ? withValues(converted, { dead: true }) : converted;
}
