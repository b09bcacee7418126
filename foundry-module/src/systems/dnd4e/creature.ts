// Reads a dnd4e actor's data, and shows the total in its prepared data.

import type { HitDie, Status } from "stamina-engine/slim";
import type { Creature, SpeedLoss, Toolkit } from "../../toolkit.js";
import { as4e } from "./types.js";

const FEET_PER_SQUARE = 5;
/** A heavy load cuts speed to this many squares. dnd4e shows that, but does not apply it. */
const SLOWED_SQUARES = 2;
/** A hit die for each number of hit points per level. 4e has no hit dice, but `marks` rolls one. */
const HIT_DIE: Record<number, HitDie> = { 4: 6, 5: 8, 6: 10, 7: 12 };

export const creatureReaders = (kit: Toolkit) => ({
  read: (actor: Actor) => read(kit, actor),
  overlay: (actor: Actor, shown: Status) => overlay(kit, actor, shown),
  speedLost: (actor: Actor) => speedLost(kit, actor),
  /** The Fortitude defence less 10, which is the bonus that dnd4e uses to roll a defence. */
  saveBonus: (actor: Actor): number => as4e(actor).system.defences.fort.value - 10,
  rations: (actor: Actor) => kit.rationsAt(actor, "system.quantity"),
  ration: (actor: Actor) =>
    kit.oneOf(
      actor,
      ({ type, system }) => type === "consumable" && system.consumableType === "food",
    ),
});

function read(kit: Toolkit, actor: Actor): Creature | null {
  const { type, system } = as4e(actor);
  if (type !== "Player Character" && type !== "NPC") return null;
  const { hp, temphp } = system.attributes;
  const { str, con, wis } = system.abilities;
  const { surges, surgeValue, bloodied } = system.details;
  if (!con.value || hp.max < 1) return null;
  const surgesPerDay = Math.max(0, surges.max);
  const floor = 0 - bloodied;
  return {
    sheet: {
      constitution: con.value,
      strength: str.value,
      wisdom: wis.value,
      hitPoints: hp.max,
      hitDie: HIT_DIE[hp.perlevel ?? 0] ?? kit.defaultHitDie,
      surgesPerDay,
      surgeValue: Math.max(0, surgeValue),
    },
    ...kit.splitHp(Math.max(hp.value, floor), hp.max, { floor, fatal: true, healsFromZero: true }),
    surges: Math.max(0, Math.min(surges.value, surgesPerDay)),
    temp: Math.max(0, temphp.value ?? 0),
    dead: actor.statuses?.has("dead") || (hp.value < 0 && hp.value <= floor),
    monster: type === "NPC",
    form: "",
  };
}

/**
 * The prepared fields to replace. Bloodied follows the total, but the surge value stays a quarter
 * of the system's own maximum.
 */
function overlay(kit: Toolkit, actor: Actor, shown: Status) {
  const { target, values } = kit.overlayAtPaths(actor, shown);
  const bloodied = Math.floor(shown.maxHp / 2);
  const isBloodied = shown.hp <= bloodied || Boolean(actor.statuses?.has("bloodied"));
  const details = { "system.details.bloodied": bloodied, "system.details.isBloodied": isBloodied };
  return { target, values: { ...values, ...details } };
}

function speedLost({ t }: Toolkit, actor: Actor): SpeedLoss[] {
  const { movement, encumbrance } = as4e(actor).system;
  const { value, armour } = movement.base;
  const squares = {
    armour: -armour,
    load: encumbrance?.encumbered ? value + armour - SLOWED_SQUARES : 0,
  };
  return Object.entries(squares)
    .map(([cause, lost]) => ({
      label: t(`speed.${cause}`),
      feet: Math.floor(lost * FEET_PER_SQUARE),
    }))
    .filter(({ feet }) => feet > 0);
}
