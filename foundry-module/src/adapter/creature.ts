// Reads an actor's own values through the adapter, without the rules.

import {
  type Character,
  type HouseRules,
  type Ruleset,
  type Sheet,
  status,
} from "stamina-engine/slim";
import { storedValue, valueAt } from "../foundry/changes.js";
import { withSystemNumbers } from "../foundry/overlay.js";
import { tellOnce } from "../foundry/problems.js";
import { t } from "../foundry/text.js";
import type { MonsterUse } from "../log/flags.js";
import { has, kills } from "../log/traits.js";
import { type Creature, type Negative, system } from "./adapter.js";

export const LOWEST_HP = -1_000_000;

/**
 * The actor as the system has it, or `null` if it is no creature or is in a compendium. An error
 * gives `null` too: this runs in `prepareData`, which an unknown release of a system must not
 * break.
 */
export function creatureOf(actor: Actor): Creature | null {
  try {
    return actor.pack ? null : withSystemNumbers(actor, () => read(actor));
  } catch (error) {
    tellOnce("unreadable", () => t("problem.unreadable", { name: actor.name, detail: `${error}` }));
    return null;
  }
}

function read(actor: Actor): Creature | null {
  const { paths } = system();
  const creature = system().read(actor);
  const exceeds =
    creature && !paths.offset && Number(valueAt(actor, paths.hp)) > creature.sheet.hitPoints;
  return exceeds ? { ...creature, exceeds } : creature;
}

/** A creature's hit points as the system would show them, below 0 too. */
export const ownHp = ({ hp, negative }: Creature): number => hp + (negative?.hp ?? 0);

function floorOf({ hp, floor = LOWEST_HP, fatal }: Negative, ownDeath: boolean): number {
  return fatal && ownDeath ? Math.min(floor + 1, 0) : Math.min(floor, hp);
}

/**
 * Whether a character has fallen to where the system kills, under rules that leave dying to the
 * system.
 */
export function isFatal({ negative }: Creature, character: Character): boolean {
  if (!negative?.fatal || kills(character.sheet)) return false;
  return status(character).hp <= Math.min(negative.floor ?? LOWEST_HP, -1);
}

/** The core's sheet for a creature under the given rules. */
export function sheetFor(
  { sheet, negative }: Creature,
  rules: { ruleset: Ruleset; houseRules: HouseRules; use?: MonsterUse },
): Sheet {
  const { ruleset, houseRules, use } = rules;
  return {
    ...sheet,
    ruleset,
    houseRules,
    ...(use === "noStamina" && has(rules).soaks && { maxStamina: 0 }),
    ...(use === "keepTotal" && has(rules).soaks && { maxStamina: undefined, keepTotal: true }),
    ...(negative && {
      lowestHp: floorOf(negative, kills(rules)),
      healsFromZero: negative.healsFromZero,
    }),
  };
}

/** The path at which the system stores its hit points. */
export const storedPath = (): string => system().paths.offset ?? system().paths.hp;

/** What the stored value counts from: 0, or the system's own maximum where it stores an offset. */
export const originOf = (ownMax: number): number => (system().paths.offset ? ownMax : 0);

/** The hit points as they are stored, before the system has cut them down to its own maximum. */
export function storedHp(actor: Actor, creature: Creature): number {
  const stored = Math.round(Number(storedValue(actor, storedPath()) ?? Number.NaN));
  return Number.isFinite(stored) ? stored + originOf(creature.sheet.hitPoints) : ownHp(creature);
}
