// Reads how a dnd5e actor fights, from its prepared data.

import type { FighterReading, FighterState, Toolkit } from "../../../toolkit.js";
import { rollShifts } from "../exhaustion.js";
import { formulaOf } from "./amount.js";
import { type Routine, routineOf } from "./attacks.js";
import { hitDiceOf, readCures } from "./cures.js";
import { harms, heals } from "./damage.js";
import { optionsOf, type Power, readPowers } from "./options.js";
import { isReady, slotsOf, sourceOf, supplyOf } from "./supply.js";
import {
  ABILITIES,
  type Activity,
  activitiesOf,
  type Combatant,
  type Item,
  itemOf,
} from "./types.js";

/** Features that decide fights, and whose data has no damage, healing or save to show it. */
const NOTABLE = ["rage", "wild-shape", "pack-tactics", "magic-resistance", "legendary-resistance"];

/** What takes too long for a fight, and the legendary actions, which are named all together. */
const APART = ["minute", "hour", "day", "shortRest", "longRest", "legendary"];

/** Action Surge, as a turn with the attack action taken twice. */
function actionSurge(actor: Combatant, when: FighterState, { strikes }: Routine): Power[] {
  const item = itemOf(actor, "action-surge");
  const [activity] = item ? activitiesOf(item) : [];
  const supply = activity && supplyOf(activity, when);
  const [first] = strikes;
  if (!supply?.pool || !first) return [];
  const times = strikes.length + strikes.filter((strike) => strike === first).length;
  return [{ bonus: first.bonus, damage: first.damage, times, ...supply }];
}

/** The names of what would count in a fight, and is not among the items that were `read`. */
function unreadOf({ t }: Toolkit, actor: Combatant, read: Item[]): string[] {
  const counts = (activity: Activity) => {
    const { item, type } = activity;
    // A monster's save with no damage is such a thing as a gaze. A hero's is mostly a trinket's.
    const hinders = type === "save" && item.type !== "spell" && actor.type !== "character";
    const { item: source, activation } = sourceOf(activity);
    const atHand = source.type !== "consumable" && !APART.includes(activation.type);
    return atHand && isReady(activity, actor) && (harms(activity) || heals(activity) || hinders);
  };
  const { resources, traits } = actor.system;
  const names = actor.items.contents
    .filter((item) => !read.includes(item))
    .filter((item) => NOTABLE.includes(item.identifier) || activitiesOf(item).some(counts))
    .map(({ name }) => name);
  if (resources?.legact?.max) names.push(t("weigh.legendaryActions"));
  if ([traits.dr, traits.di, traits.dv].some(({ value }) => value.size > 0))
    names.push(t("weigh.resistances"));
  return [...new Set(names)];
}

export function readFighter(kit: Toolkit, given: Actor, when: FighterState): FighterReading {
  const actor = given as unknown as Combatant;
  const { abilities, attributes } = actor.system;
  const shifts = rollShifts(kit, given, when);
  const routine = routineOf(actor);
  const { cure, slots, read: curing } = readCures(actor, when, slotsOf(actor, when));
  const { powers, read } = readPowers(actor, when, {
    struck: routine.read,
    highestSlot: slots.findLastIndex(Boolean) + 1,
  });
  const saves = Object.entries(ABILITIES).map(([key, name]) => [
    name,
    (abilities[key]?.save.value ?? 0) + shifts.totals,
  ]);
  const unread = unreadOf(kit, actor, [...routine.read, ...read, ...curing]);
  return {
    arms: {
      armorClass: attributes.ac.value,
      initiative: attributes.init.total + shifts.totals,
      saves: Object.fromEntries(saves),
      attacks: routine.strikes.map(({ bonus, damage }) => ({
        bonus: bonus + shifts.attacks,
        damage: formulaOf(damage),
      })),
      options: optionsOf([...powers, ...actionSurge(actor, when, routine)], shifts.attacks),
      slots,
      ...(cure && { cures: { amount: formulaOf(cure.amount), uses: cure.uses } }),
    },
    unread: routine.puzzle ? [routine.puzzle.name, ...unread] : unread,
    hitDice: hitDiceOf(actor),
  };
}
