// What an actor has with which to raise a fallen ally, and to heal itself at a short rest.

import type { FighterState } from "../../../toolkit.js";
import { type Amount, flat, mean } from "./amount.js";
import { amountOf, best, heals } from "./damage.js";
import { isReady, sourceOf, supplyOf } from "./supply.js";
import { type Activity, activitiesOf, type Combatant, type Item } from "./types.js";

export interface Cures {
  /** The engine has one cure for each fighter, so every use heals as the commonest does. */
  cure: { amount: Amount; uses: number } | undefined;
  /** The slots that are left for other spells. */
  slots: number[];
  read: Item[];
}

/** What is spent at a time from a pool of points, such as that of Lay on Hands. */
const POINTS = 10;
/** The uses of a cure that has no limit, which no fight would need. */
const ENDLESS = 100;

export function readCures(actor: Combatant, when: FighterState, slots: number[]): Cures {
  const reachesAlly = (activity: Activity) =>
    heals(activity) &&
    isReady(activity, actor) &&
    activity.target?.affects.type !== "self" &&
    ["action", "bonus"].includes(sourceOf(activity).activation.type);
  const found = actor.items.contents.flatMap((item) => {
    const activity = activitiesOf(item).find(reachesAlly);
    const [amount, supply] = activity ? [amountOf(activity), supplyOf(activity, when)] : [];
    return activity && amount && supply ? { item, activity, amount, ...supply } : [];
  });
  const cures = found
    .filter(({ level }) => !level)
    .map(({ activity, amount, uses = ENDLESS }) =>
      activity.consumption.scaling.allowed && mean(amount) === 1
        ? { amount: flat(Math.min(uses, POINTS)), uses: Math.ceil(uses / POINTS) }
        : { amount, uses },
    );

  // The engine keeps cures and slots apart, so a healer sets aside half of its lowest slots.
  const spells = found.filter(({ level }) => level);
  const lowest = Math.min(...spells.map(({ level = 0 }) => level));
  const spell = best(
    spells.filter(({ level }) => level === lowest),
    ({ amount }) => mean(amount),
  );
  const at = slots.findIndex((left, place) => left > 0 && place + 1 >= lowest);
  const setAside = Math.ceil((slots[at] ?? 0) / 2);
  if (spell) cures.push({ amount: spell.amount, uses: setAside });

  const uses = cures.reduce((all, cure) => all + cure.uses, 0);
  const commonest = best(cures, (cure) => cure.uses);
  return {
    cure: commonest && uses > 0 ? { amount: commonest.amount, uses } : undefined,
    slots: slots.map((left, place) => (place === at ? left - setAside : left)),
    read: found.map(({ item }) => item),
  };
}

/** What each of a hero's hit dice heals on average, the largest first. */
export function hitDiceOf(actor: Combatant): number[] {
  const bonus = actor.system.abilities.con?.mod ?? 0;
  return actor.items.contents
    .flatMap(({ system: { hd } }): number[] =>
      hd ? Array(Math.max(hd.value, 0)).fill(Number(hd.denomination.slice(1))) : [],
    )
    .sort((a, b) => b - a)
    .map((sides, at) => Math.max(sides / 2 + (at % 2) + bonus, 1));
}
