// What a number that is written as the system's hit points means, as actions of the core.

import { type Character, status } from "stamina-engine/slim";
import { clamp } from "../host/changes.js";
import type { Deed, Written } from "./entry.js";
import { has, lowestHp, numberOf, type Values } from "./number.js";

const setting = (values: Values): Deed[] => [{ action: { type: "set", ...values } }];

/** The same write, to a number that has moved since its writer read it. Full and down stay so. */
export function shifted(written: Written, by: number): Written {
  const { to, full } = written;
  return full ? written : { ...written, to: to + (to > 0 ? by : Math.min(by, 0)) };
}

export function deedsFor(character: Character, written: Written): Deed[] {
  const { to, by, full } = written;
  const { value } = numberOf(character);
  if (to === value) return [];
  if (to < value) return fall(character, value - to);

  const literal = by === "person" || by === "hook";
  const { hp, maxHp, maxStamina, condition } = status(character);
  // The rules refuse to heal the dead, and say so.
  if (condition === "dead" && !literal) return [{ action: { type: "heal", amount: to - value } }];

  if (has(character.sheet).soaks) {
    if (full && hp < maxHp) return setting({ hp: maxHp, stamina: maxStamina });
    if (literal) return setting(filledTo(character, written));
    return [{ action: { type: "heal", amount: to - value } }];
  }
  if (literal || to <= 0) return setting({ hp: Math.min(to, maxHp) });
  const amount = to - (character.sheet.healsFromZero ? Math.max(hp, 0) : hp);
  return [{ action: { type: "heal", amount }, ...(by === "level" && { withMaximum: true }) }];
}

function fall(character: Character, amount: number): Deed[] {
  const { hp, stamina } = status(character);
  // A fallen character's number leaves out their stamina, so a lower number must bypass it.
  const hidden = has(character.sheet).soaks && hp <= 0 && stamina;
  if (hidden) return setting({ hp: Math.max(hp - amount, lowestHp(character.sheet)) });
  return [{ action: { type: "lose", amount } }];
}

/** Stamina fills first, then wounds. The fallen get up with 1 hit point and the stamina they have. */
function filledTo(character: Character, { to, by }: Written): Values {
  if (to <= 0) return { hp: to };
  const now = status(character);
  const hp = Math.max(now.hp, 1);
  const least = by === "hook" ? 0 : (now.stamina ?? 0);
  const stamina = clamp(to - hp, least, now.maxStamina ?? 0);
  return { stamina, hp: clamp(to - stamina, hp, now.maxHp) };
}
