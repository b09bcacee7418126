// A number that is written as the system's hit points: what its writer meant, and the actions of the
// core that this comes to.

import { type Character, status } from "stamina-engine/slim";
import { clamp } from "../foundry/changes.js";
import type { RecordedAction, Writer, WrittenHp } from "./entry.js";
import { type Gauge, lowestHp, numberOf, type Values } from "./hit-points.js";
import { has } from "./traits.js";

/** All that the writer's page knows about a written number. */
export interface WriteContext {
  to: number;
  by: Writer;
  /** The number that the writer could read on the sheet. */
  shown: number;
  /** What the sheet would show if the update wrote everything but the number. */
  otherwise: Gauge;
  /** How far the update moves the system's maximum. */
  rise: number;
  /** The stored number, if the writer has read the stored data and not the sheet. */
  stored?: number | undefined;
  /** The stored number is above the maximum, which has just fallen. */
  isOver?: boolean | undefined;
  /** The system's own maximum, if the update writes that too. */
  ownMax?: number | undefined;
  /** The number from before the last hit, while that hit can still be taken back. */
  beforeHit?: number | undefined;
  /** The module sees the system's cures, so a write of the maximum is not one that was clamped. */
  seesHealing?: boolean | undefined;
}

export type Meaning =
  "nothing" | "withMaximum" | "damage" | "literal" | "undo" | "full" | "healing";

/** The one meaning of a written number. The first line that fits decides. */
export function meaningOf(writing: WriteContext): Meaning {
  const { to, by, shown, otherwise, rise, stored, ownMax, beforeHit, seesHealing } = writing;
  // The system's own level or roll of hit points may happen to write the number that is there.
  const resizes = by === "level" && rise !== 0;
  if (resizes && to - rise === shown) return "withMaximum";
  if (resizes && to === ownMax) return "full";
  if (to === shown || to === otherwise.value) return "nothing";
  if (by !== "person" && to === stored) return "nothing";
  if (by === "code" && writing.isOver && to === otherwise.max) return "nothing";
  if (to === ownMax) return "full";
  // A level's hit points land before the class that raises the maximum for them.
  if (by === "level" && rise === 0) return "withMaximum";
  if (rise !== 0 && [shown, stored].includes(to - rise)) return "withMaximum";
  if (to < otherwise.value) return "damage";
  if (by !== "code") return "literal";
  if (to === beforeHit) return "undo";
  // No cure that was clamped comes with a new maximum.
  return (seesHealing || rise !== 0) && to >= otherwise.max ? "full" : "healing";
}

/** The same write, to a number that has moved since its writer read it. Full and down stay so. */
export function shifted(written: WrittenHp, by: number): WrittenHp {
  const { to, full } = written;
  return full ? written : { ...written, to: to + (to > 0 ? by : Math.min(by, 0)) };
}

const setting = (values: Values): RecordedAction[] => [{ action: { type: "set", ...values } }];

/** The actions that take a character to a written number, as far as the rules allow. */
export function actionsFor(character: Character, written: WrittenHp): RecordedAction[] {
  const { to, by, full } = written;
  const { value } = numberOf(character);
  if (to === value) return [];
  if (to < value) return fall(character, value - to);

  const { hp, maxHp, maxStamina, condition } = status(character);
  // The rules refuse to heal the dead, and say so.
  if (condition === "dead" && (by === "code" || by === "level")) return heal(to - value);

  // Where healing starts from 0, no healing leads to a number below that.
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

function fall(character: Character, amount: number): RecordedAction[] {
  const { hp, stamina } = status(character);
  // A fallen character's number leaves out their stamina, so a lower number must bypass it.
  const hidden = has(character.sheet).soaks && hp <= 0 && stamina;
  if (hidden) return setting({ hp: Math.max(hp - amount, lowestHp(character.sheet)) });
  return [{ action: { type: "lose", amount } }];
}

/** Stamina fills first, then wounds. The fallen get up with 1 hit point. */
function filledTo(character: Character, { to }: WrittenHp): Values {
  if (to <= 0) return { hp: to };
  const now = status(character);
  const hp = Math.max(now.hp, 1);
  const stamina = clamp(to - hp, 0, now.maxStamina ?? 0);
  return { stamina, hp: clamp(to - stamina, hp, now.maxHp) };
}
