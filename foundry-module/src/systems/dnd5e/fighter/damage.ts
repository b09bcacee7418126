// What an activity deals or heals, and how likely it is to land.

import { type Amount, mean, parseAmount } from "./amount.js";
import type { Activity, DamageConfig } from "./types.js";

/** One attack roll, with its damage. */
export interface Blow {
  bonus: number;
  damage: Amount;
}

const HEALING = ["healing", "temphp", "maximum"];

/** What an activity rolls as it stands, or in another way, such as at a higher level. */
export function amountOf(activity: Activity, config?: DamageConfig): Amount | undefined {
  const formulas = config
    ? activity
        .getDamageConfig(config)
        .rolls.map(({ parts, data }) =>
          Roll.replaceFormulaData(parts.join("+"), data as never, { missing: "0" }),
        )
    : (activity.labels.damages ?? []).map(({ formula }) => formula);
  return parseAmount(formulas.join("+"));
}

const rollsOnly = ({ labels: { damages = [] } }: Activity, wanted: (type: string) => boolean) =>
  damages.length > 0 && damages.every(({ damageType }) => wanted(damageType ?? ""));

export const harms = (activity: Activity): boolean =>
  activity.type !== "heal" && rollsOnly(activity, (type) => !HEALING.includes(type));

export const heals = (activity: Activity): boolean =>
  activity.type === "heal" && rollsOnly(activity, (type) => type === "healing");

/** The mean of an attack's bonus, which may hold dice, as under Bless. */
export function bonusOf({ labels: { toHit = "" } }: Activity): number | undefined {
  const bonus = parseAmount(toHit);
  return bonus && Math.floor(mean(bonus));
}

/** A save's DC is 8 more than the bonus of an attack that is made with the same skill. */
export const BASE_DC = 8;

/**
 * A blow's mean damage against armour class 15. It only sorts a creature's own choices, before any
 * enemy is known.
 */
export const promiseOf = ({ bonus, damage }: Blow): number =>
  (mean(damage) * Math.min(Math.max(bonus + 6, 1), 19)) / 20;

export const promiseOfAll = (blows: Blow[]): number =>
  blows.reduce((all, blow) => all + promiseOf(blow), 0);

/** The first of the things that score highest. */
export function best<Thing>(things: Thing[], score: (thing: Thing) => number): Thing | undefined {
  return things.toSorted((a, b) => score(b) - score(a))[0];
}
