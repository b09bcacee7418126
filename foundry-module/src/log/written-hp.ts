// Hit points that are written directly, by a person or by code: what the writer meant by them, and
// the core's actions that bring them about.

import { type Character, status } from "stamina-engine/slim";
import { clamp } from "../foundry/changes.js";
import type { RecordedAction, Writer, WrittenHp } from "./entry.js";
import { type Gauge, lowestHp, numberOf, type Values } from "./hit-points.js";
import { has } from "./traits.js";

/** All that the writing client knows about the hit points `to` in an update. */
export interface WriteContext {
  to: number;
  by: Writer;
  /** The total that the writer could read on the actor. */
  shown: number;
  /** The total and its maximum if the update wrote everything but the hit points. */
  otherwise: Gauge;
  /** How far the update moves the system's maximum. */
  rise: number;
  /** The stored hit points, if the writer has read stored data and not prepared data. */
  stored?: number | undefined;
  /** The stored hit points are above the maximum, because that has just fallen. */
  isOver?: boolean | undefined;
  /** The system's own maximum, if the update writes that too. */
  ownMax?: number | undefined;
  /** The total from before the last hit, while writing it can still take that hit back. */
  beforeHit?: number | undefined;
  /**
   * The adapter reports the system's cures, so a write of the maximum is not a cure that was
   * clamped.
   */
  seesHealing?: boolean | undefined;
}

export type Meaning =
  "nothing" | "withMaximum" | "damage" | "literal" | "undo" | "full" | "healing";

/** Decides what written hit points mean. The first line that fits decides. */
export function meaningOf(writing: WriteContext): Meaning {
  const { to, by, shown, otherwise, rise, stored, ownMax, beforeHit, seesHealing } = writing;
  // A level or a roll of hit points is tested first, since it may happen to write the present
  // total.
  const resizes = by === "level" && rise !== 0;
  if (resizes && to - rise === shown) return "withMaximum";
  if (resizes && to === ownMax) return "full";
  if (to === shown || to === otherwise.value) return "nothing";
  if (by !== "person" && to === stored) return "nothing";
  if (by === "code" && writing.isOver && to === otherwise.max) return "nothing";
  if (to === ownMax) return "full";
  // The system saves a level's hit points before the class item that raises the maximum for them.
  if (by === "level" && rise === 0) return "withMaximum";
  if (rise !== 0 && [shown, stored].includes(to - rise)) return "withMaximum";
  if (to < otherwise.value) return "damage";
  if (by !== "code") return "literal";
  if (to === beforeHit) return "undo";
  // A clamped cure never comes with a new maximum, so with one, the maximum means a full heal.
  return (seesHealing || rise !== 0) && to >= otherwise.max ? "full" : "healing";
}

/**
 * Moves written hit points by what has happened since their writer read the total. A full heal
 * stays full, and a value of 0 or less is never raised.
 */
export function shifted(written: WrittenHp, by: number): WrittenHp {
  const { to, full } = written;
  return full ? written : { ...written, to: to + (to > 0 ? by : Math.min(by, 0)) };
}

const setting = (values: Values): RecordedAction[] => [{ action: { type: "set", ...values } }];

/** The actions that take a character to the written hit points, as far as the rules allow. */
export function actionsFor(character: Character, written: WrittenHp): RecordedAction[] {
  const { to, by, full } = written;
  const { value } = numberOf(character);
  if (to === value) return [];
  if (to < value) return fall(character, value - to);

  const { hp, maxHp, maxStamina, condition } = status(character);
  // Code that raises the dead is played as healing, so that the rules refuse it and say why.
  if (condition === "dead" && (by === "code" || by === "level")) return heal(to - value);

  // Where healing starts from 0, a value below 0 cannot be reached by healing, and is set.
  const { healsFromZero } = character.sheet;
  const healing = heal(to - (healsFromZero ? Math.max(value, 0) : value));
  if (has(character.sheet).soaks) {
    if (full && hp < maxHp) return setting({ hp: maxHp, stamina: maxStamina });
    const heals = by === "code" && (to > 0 || !healsFromZero);
    return heals ? healing : setting(filledTo(character, written));
  }
  if (by !== "code" || to <= 0) return setting({ hp: Math.min(to, maxHp) });
  return healing;
}

const heal = (amount: number): RecordedAction[] => [{ action: { type: "heal", amount } }];

/** The actions that lower a character's total by an amount. */
function fall(character: Character, amount: number): RecordedAction[] {
  const { hp, stamina } = status(character);
  // The total of a fallen character leaves out its stamina, so the loss must pass stamina by.
  const hidden = has(character.sheet).soaks && hp <= 0 && stamina;
  if (hidden) return setting({ hp: Math.max(hp - amount, lowestHp(character.sheet)) });
  return [{ action: { type: "lose", amount } }];
}

/**
 * The pools that make a higher total. Stamina fills first, then wounds, and the fallen get 1 hit
 * point first.
 */
function filledTo(character: Character, { to }: WrittenHp): Values {
  if (to <= 0) return { hp: to };
  const now = status(character);
  const hp = Math.max(now.hp, 1);
  const stamina = clamp(to - hp, 0, now.maxStamina ?? 0);
  return { stamina, hp: clamp(to - stamina, hp, now.maxHp) };
}
