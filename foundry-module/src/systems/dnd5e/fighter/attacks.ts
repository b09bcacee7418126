// The attacks that an actor makes in a turn, when it spends nothing.

import { flat, mean, sum } from "./amount.js";
import {
  amountOf,
  BASE_DC,
  type Blow,
  best,
  bonusOf,
  harms,
  promiseOf,
  promiseOfAll,
} from "./damage.js";
import { readMultiattack, type Volley } from "./multiattack.js";
import { supplyOf } from "./supply.js";
import { type Activity, activitiesOf, type Combatant, type Item, itemOf } from "./types.js";

/** A blow, with the item that it is made with and the activity that rolls it. */
export interface Strike extends Blow {
  item: Item;
  activity: Activity;
}

export interface Routine {
  strikes: Strike[];
  /** The items that are accounted for, whether or not they proved the best. */
  read: Item[];
  /** The monster has a Multiattack whose prose could not be read. */
  puzzle?: Item;
}

/** The most that the Lab takes, which is more than any creature in dnd5e's own packs makes. */
const MOST_ATTACKS = 10;
/** With this many uses, such as a manticore's spikes, an attack lasts any fight. */
const PLENTY = 10;
const EXTRA_ATTACKS: Record<string, number> = {
  "extra-attack": 2,
  "thirsting-blade": 2,
  "two-extra-attacks": 3,
  "devouring-blade": 3,
  "three-extra-attacks": 4,
};

function isFree(activity: Activity): boolean {
  const supply = supplyOf(activity, { rest: "long" });
  return activity.activation.type === "action" && !!supply && (supply.uses ?? PLENTY) >= PLENTY;
}

/** What a save after a hit adds, such as a poison's, if half of those who are hit fail it. */
function riderOf(item: Item): number {
  const rider = activitiesOf(item).find((one) => one.type === "save" && harms(one) && isFree(one));
  const damage = rider && amountOf(rider);
  return damage ? Math.round(mean(damage) * (rider.damage?.onSave === "half" ? 0.75 : 0.5)) : 0;
}

/**
 * An item's first attack, since any others are for special cases such as a charge. Without one, its
 * save is played as an attack, so that it can be a part of a Multiattack.
 */
function strikeOf(item: Item): Strike | [] {
  const usable = activitiesOf(item).filter((one) => harms(one) && isFree(one));
  const activity = usable.find(({ type }) => type === "attack") ?? usable.find(({ save }) => save);
  const damage = activity && amountOf(activity);
  if (!damage) return [];
  if (activity.type === "save")
    return { item, activity, damage, bonus: (activity.save?.dc.value ?? 0) - BASE_DC };
  const bonus = bonusOf(activity);
  if (bonus === undefined) return [];
  return { item, activity, bonus, damage: sum(damage, flat(riderOf(item))) };
}

const isAttack = ({ activity }: Strike) => activity.type === "attack";
const has = ({ item }: Strike, property: string) => item.system.properties?.has(property) ?? false;

/** A shapechanger's identifier goes on to name the forms that have it. */
const multiattackOf = (actor: Combatant) =>
  actor.items.contents.find(({ identifier }) => identifier.startsWith("multiattack"));

function monstersWays(actor: Combatant, strikes: Strike[]): Strike[][] | undefined {
  const multiattack = multiattackOf(actor);
  if (!multiattack) return [];
  const strikesOf = ({ count, named, varied }: Volley<Item>): Strike[] => {
    const choices = strikes
      .filter((strike) => (named.length > 0 ? named.includes(strike.item) : isAttack(strike)))
      .sort((a, b) => promiseOf(b) - promiseOf(a));
    const length = Math.min(count, MOST_ATTACKS);
    return Array.from({ length }, (_, at) => choices[varied ? at : 0] ?? choices[0] ?? []).flat();
  };
  const things = actor.items.contents.filter((item) => item !== multiattack);
  const textOf = ({ system }: Item) => system.description.value ?? "";
  const ways = readMultiattack(textOf(multiattack), things, () => things.map(textOf).join(" "))
    .map((volleys) => volleys.flatMap(strikesOf))
    .filter((way) => way.length > 0);
  return ways.length > 0 ? ways : undefined;
}

function attacksPerAction(actor: Combatant): number {
  // Under the 2014 rules a fighter's third and fourth attacks have no feature of their own.
  const fighter = itemOf(actor, "fighter")?.system.levels ?? 0;
  const granted = actor.items.contents.map(({ identifier }) => EXTRA_ATTACKS[identifier] ?? 1);
  return Math.max(fighter >= 20 ? 4 : fighter >= 11 ? 3 : 1, ...granted);
}

/** A hero's ways to attack with what is in hand, each with a bonus attack if it allows one. */
function heroesWays(actor: Combatant, strikes: Strike[]): Strike[][] {
  const weapons = strikes.filter(isAttack);
  const unarmed = weapons.find(({ item }) => item.identifier === "unarmed-strike");
  const equipped = weapons.filter(({ item }) => item.system.equipped);
  const held = equipped.some((one) => one !== unarmed) ? equipped : weapons;
  const wielded = (strike: Strike, attackMode: "twoHanded" | "offhand"): Strike => ({
    ...strike,
    damage: amountOf(strike.activity, { attackMode }) ?? strike.damage,
  });
  const martial = unarmed && itemOf(actor, "martial-arts") ? [unarmed] : [];
  return held.flatMap((strike) => {
    const main = !actor.shield && has(strike, "ver") ? wielded(strike, "twoHanded") : strike;
    const action: Strike[] = Array(attacksPerAction(actor)).fill(main);
    const paired = held.filter(
      (other) => has(other, "lgt") && (other !== strike || (other.item.system.quantity ?? 1) > 1),
    );
    const offhand = !actor.shield && has(strike, "lgt") ? paired : [];
    const bonus = [...martial, ...offhand.map((other) => wielded(other, "offhand"))];
    return [action, ...bonus.map((extra) => [...action, extra])];
  });
}

/** Adds Sneak Attack to the first blow that can deal it, as if an ally were always beside the foe. */
function sneaking(way: Strike[], sneakAttack: Item | undefined): Strike[] {
  const [activity] = sneakAttack ? activitiesOf(sneakAttack) : [];
  const extra = activity && amountOf(activity);
  const first = way.findIndex(
    (strike) => has(strike, "fin") || strike.activity.attack?.type.value === "ranged",
  );
  return way.map((strike, at) =>
    extra && at === first ? { ...strike, damage: sum(strike.damage, extra) } : strike,
  );
}

export function routineOf(actor: Combatant): Routine {
  const arms = actor.items.contents.filter(({ type }) => type === "weapon" || type === "feat");
  const strikes = arms.flatMap(strikeOf);
  const attacks = strikes.filter(isAttack);
  const ways = (actor.type === "character" ? heroesWays : monstersWays)(actor, strikes);
  // A Multiattack that cannot be read is still two attacks at the least.
  const plain = attacks.map((strike) => (ways ? [strike] : [strike, strike]));
  const choices = actor.type === "character" ? (ways ?? []) : [...(ways ?? []), ...plain];
  const sneakAttack = itemOf(actor, "sneak-attack");
  const chosen = best(
    choices.map((way) => sneaking(way, sneakAttack)),
    promiseOfAll,
  );
  const puzzle = ways ? undefined : multiattackOf(actor);
  const read = [...attacks, ...(chosen ?? [])].map(({ item }) => item);
  return {
    strikes: (chosen ?? []).slice(0, MOST_ATTACKS),
    read: sneakAttack ? [...read, sneakAttack] : read,
    ...(puzzle && { puzzle }),
  };
}
