// The spells, breaths and special attacks with which an actor can deal damage in place of attacking.

import type { Ability, FighterOption } from "stamina-engine/slim";
import type { FighterState } from "../../../toolkit.js";
import { type Amount, formulaOf } from "./amount.js";
import { amountOf, BASE_DC, best, bonusOf, harms, promiseOf } from "./damage.js";
import { isReady, type Supply, sourceOf, supplyOf } from "./supply.js";
import { ABILITIES, type Activity, activitiesOf, type Combatant, type Item } from "./types.js";

/** An option whose damage is not yet a formula. */
export interface Power extends Supply, Against {
  damage: Amount;
  targets?: number;
  times?: number;
}

/** The roll that decides whether a power lands: an attack, a save, or none. */
interface Against {
  bonus?: number;
  dc?: number;
  save?: Ability;
  half?: boolean;
}

/** The most options that the engine takes. */
const MOST_OPTIONS = 20;
const MOST_TARGETS = 100;
/** The rays or darts of the spells whose data has one. Each step of scaling adds another. */
const RAYS: Record<string, number> = {
  "eldritch-blast": 1,
  "magic-missile": 3,
  "scorching-ray": 3,
};
/** How many feet of an area's size catch one more enemy. Any other shape takes 5. */
const FEET_PER_TARGET: Record<string, number> = { cone: 10, line: 30, wall: 30 };
const FEET_PER_METRE = 10 / 3;

function targetsOf({ target }: Activity): number {
  const { type, size, count, units } = target?.template ?? {};
  const feet = Number(size) * (units === "m" ? FEET_PER_METRE : 1);
  const caught = type && Math.ceil(feet / (FEET_PER_TARGET[type] ?? 5)) * (Number(count) || 1);
  const targets = Number(target?.affects.count) || caught || 1;
  return Math.min(Math.max(Math.floor(targets), 1), MOST_TARGETS);
}

function rollOf(activity: Activity): Against | undefined {
  const { type, save, damage, item } = activity;
  if (type === "attack") {
    const bonus = bonusOf(activity);
    return bonus === undefined ? undefined : { bonus };
  }
  // Damage with no roll against it is mostly a side effect, such as a failed Dimension Door's.
  if (type !== "save") return item.identifier in RAYS ? {} : undefined;
  if (!save || damage?.onSave === "full") return undefined;
  const [ability] = [...save.ability] as (keyof typeof ABILITIES)[];
  const against = ability && ABILITIES[ability];
  return { dc: save.dc.value, ...(against && { save: against }), half: damage?.onSave === "half" };
}

/** An activity as it stands, and if it takes a slot, as it is cast with each higher one. */
function powersOf(activity: Activity, supply: Supply, highestSlot: number): Power[] {
  const { item } = activity;
  const [roll, rays] = [rollOf(activity), RAYS[item.identifier]];
  const length = supply.level ? Math.max(highestSlot - supply.level, 0) + 1 : 1;
  return Array.from({ length }).flatMap((_, raised) => {
    const scaling = (item.scalingIncrease ?? 0) + raised;
    const damage = amountOf(activity, raised && !rays ? { scaling } : undefined);
    if (!roll || !damage) return [];
    const reach = rays ? { times: rays + scaling } : { targets: targetsOf(activity) };
    const level = supply.level ? { level: supply.level + raised } : {};
    return { ...roll, ...reach, ...supply, ...level, damage };
  });
}

/** A power's mean damage against a number of ordinary enemies. */
function promiseAgainst(enemies: number) {
  return ({ bonus, dc, half, damage, targets = 1, times = 1 }: Power): number => {
    const certain = promiseOf({ bonus: Number.POSITIVE_INFINITY, damage });
    const rolled = bonus ?? (dc === undefined ? undefined : dc - BASE_DC);
    const landing = rolled === undefined ? certain : promiseOf({ bonus: rolled, damage });
    return (half ? (landing + certain) / 2 : landing) * Math.min(targets, enemies) * times;
  };
}

/**
 * Keeps of each level of spell the best against one enemy and the best against a crowd. Of powers
 * that spend the same uses it keeps one, since the engine counts each option's uses apart.
 */
function shortlist(powers: Power[]): Power[] {
  const rivals = new Map<unknown, Power[]>();
  for (const power of powers) {
    const key = power.pool ?? power.level;
    rivals.set(key, [...(rivals.get(key) ?? []), power]);
  }
  const [alone, crowd] = [promiseAgainst(1), promiseAgainst(4)];
  const kept = [...rivals.values()].flatMap((some) =>
    (some[0]?.pool ? [crowd] : [alone, crowd]).flatMap((score) => best(some, score) ?? []),
  );
  // What can be used without end is kept first, or a caster could be left with nothing to do.
  const isFree = ({ pool, level }: Power) => Number(!pool && !level);
  return [...new Set(kept)]
    .sort((a, b) => isFree(b) - isFree(a) || crowd(b) - crowd(a))
    .slice(0, MOST_OPTIONS);
}

/**
 * Finds an actor's powers, and the items that they come from. `struck` are the items that its
 * attacks account for. Flasks and scrolls are left out, since players seldom spend them.
 */
export function readPowers(
  actor: Combatant,
  when: FighterState,
  { struck, highestSlot }: { struck: Item[]; highestSlot: number },
): { powers: Power[]; read: Item[] } {
  const usable = (activity: Activity) => {
    const source = sourceOf(activity);
    // A hero's feature whose target has a note, such as "Undead", is not for just any enemy.
    const isFeature = actor.type === "character" && activity.item.type === "feat";
    const choosy = isFeature && activity.target?.affects.special;
    const fits = source.activation.type === "action" && source.item.type !== "consumable";
    return fits && !choosy && harms(activity) && isReady(activity, actor);
  };
  const found = actor.items.contents.map((item) => ({
    item,
    powers: activitiesOf(item)
      .filter(usable)
      .slice(0, struck.includes(item) ? undefined : 1)
      .flatMap((activity) => {
        const supply = supplyOf(activity, when);
        // A weapon's attack is read already, but it may have a power with uses of its own.
        if (!supply || (struck.includes(item) && supply.pool !== activity)) return [];
        return powersOf(activity, supply, highestSlot);
      }),
  }));
  return {
    powers: found.flatMap(({ powers }) => powers),
    read: found.flatMap(({ item, powers }) => (powers.length > 0 ? item : [])),
  };
}

/** The best of an actor's powers as the engine takes them, with `shift` added to each attack. */
export const optionsOf = (powers: Power[], shift: number): FighterOption[] =>
  shortlist(powers.filter(({ uses, recharge }) => uses !== 0 || recharge)).map(
    ({ pool: _, damage, ...option }) => ({
      ...option,
      ...(option.bonus !== undefined && { bonus: option.bonus + shift }),
      damage: formulaOf(damage),
    }),
  );
