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
/** Whether damage kills depends on the house rules too, so that is asked of `kills`. */
export type Traits = Omit<Mechanics, "kills">;
type Mechanics = Catalog["rulesets"][number]["has"];

let mechanics: Record<string, Mechanics> | undefined;

function mechanicsOf(ruleset: Ruleset): Mechanics {
  mechanics ??= Object.fromEntries(catalog().rulesets.map(({ name, has }) => [name, has]));
  return mechanics[ruleset] as Mechanics;
}

/** What a ruleset has. */
export const has = ({ ruleset }: { ruleset: Ruleset }): Traits => mechanicsOf(ruleset);

/** Whether these rules have a death of their own. If not, dying is the game system's. */
export const kills = ({ ruleset, houseRules }: Pick<Sheet, "ruleset" | "houseRules">): boolean =>
  mechanicsOf(ruleset).kills && !houseRules?.baseGameDying;

export const withValues = (character: Character, values: Values): Character =>
  apply(character, { type: "set", ...values }).character;

export const isDead = (character: Character): boolean => status(character).condition === "dead";

export function numberOf(character: Character): Gauge {
  const { hp, maxHp, stamina, maxStamina } = status(character);
  const { sheet } = character;
  if (!has(sheet).soaks) return { value: hp, max: maxHp };
  const fallen = kills(sheet) ? Math.max(hp, sheet.lowestHp ?? 0) : hp;
  const value = hp > 0 ? hp + (stamina ?? 0) : fallen;
  return { value, max: maxHp + (maxStamina ?? 0) };
}

/** The same share of another maximum. Rounding neither drops the standing nor heals the wounded. */
export function shareOf({ value, max }: Gauge, other: number): number {
  if (value <= 0) return value;
  if (value >= max) return other;
  return clamp(Math.round((value * other) / max), 1, Math.max(1, other - 1));
}

/** The fewest hit points that a sheet allows. Where the rules kill, that is death. */
export function lowestHp(sheet: Sheet): number {
  const empty = withValues(createCharacter(sheet), {
    hp: 1,
    ...(has(sheet).soaks && { stamina: 0 }),
  });
  return status(apply(empty, { type: "lose", amount: 1_000_000 }).character).hp;
}

/** A new character with a share of its health. Stamina is what it has lost first. */
export function atShare(sheet: Sheet, health: Gauge, tempHp: number): Character {
  const fresh = createCharacter(sheet);
  const value = shareOf(health, numberOf(fresh).max);
  if (!has(sheet).soaks) {
    const hp = sheet.lowestHp === undefined ? Math.max(value, 0) : value;
    return withValues(fresh, { hp, tempHp });
  }
  const leastAlive = () => lowestHp(sheet) + Number(kills(sheet));
  const hp = value > 0 ? Math.min(value, status(fresh).maxHp) : Math.max(value, leastAlive());
  return withValues(fresh, { hp, stamina: Math.max(0, value - hp), tempHp });
}

/** Whether two sheets split a creature into the same pools. If not, one is reached from the other by `convert`. */
export const samePools = (a: Sheet, b: Sheet): boolean =>
  a.ruleset === b.ruleset && a.maxStamina === b.maxStamina && !a.keepTotal === !b.keepTotal;

/** The same creature under another ruleset, or with stamina given or taken away. */
export function convert(character: Character, sheet: Sheet): Character {
  const { tempHp, condition } = status(character);
  const converted = atShare(sheet, numberOf(character), tempHp);
  return condition === "dead" ? withValues(converted, { dead: true }) : converted;
}
