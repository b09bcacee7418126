// Reads attacks as people type them. The engine parses the damage dice.

import type { Blow } from "stamina-engine/slim";
import { InputError, parseAmount, parseWhole } from "stamina-ui/text";

const MOST_ATTACKS = 10;
const ATTACK = /^(?:(\d+) ?[x×] ?)?([+\-−–]?\d+) (?:to hit )?(?:for )?(.+)$/i;

/** Parses a turn's attacks, such as "+7 1d6+4, 2x +7 2d6+4". Blank text means no attacks. */
export function parseAttacks(typed: string): Blow[] {
  const entries = typed.split(/[,;]/).map((entry) => entry.replace(/\s+/g, " ").trim());
  const blows = entries.filter(Boolean).flatMap((entry) => {
    const [, times = "1", bonus, damage] = ATTACK.exec(entry) ?? [];
    if (!bonus || !damage) {
      throw new InputError("Give the bonus, a space and the damage, as in +5 1d8+3.");
    }
    const blow = { bonus: parseWhole(bonus, { min: -100, max: 100 }), damage: parseAmount(damage) };
    return Array.from({ length: parseWhole(times, { min: 1, max: MOST_ATTACKS }) }, () => blow);
  });
  if (blows.length > MOST_ATTACKS)
    throw new InputError(`A turn has at most ${MOST_ATTACKS} attacks.`);
  return blows;
}
