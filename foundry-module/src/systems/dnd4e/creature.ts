// Reads a dnd4e actor's data, and shows the one number in it.

import type { HitDie, Status } from "stamina-engine/slim";
import type { Creature, SpeedLoss, Toolkit } from "../../toolkit.js";
import { as4e } from "./types.js";

const FEET_PER_SQUARE = 5;
/** A heavy load slows a character, which the system shows but does not apply. */
const SLOWED_SQUARES = 2;
/** 4e has no hit dice, and `marks` rolls one. These go by a class's hit points for each level. */
const HIT_DIE: Record<number, HitDie> = { 4: 6, 5: 8, 6: 10, 7: 12 };

export const creatureReaders = (kit: Toolkit) => ({
  read: (actor: Actor) => read(kit, actor),
  overlay: (actor: Actor, shown: Status) => overlay(kit, actor, shown),
  speedLost: (actor: Actor) => speedLost(kit, actor),
  /** As when the system rolls a defence. */
  saveBonus: (actor: Actor): number => as4e(actor).system.defences.fort.value - 10,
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

/** Bloodied goes by the one number. The surge value stays a quarter of the system's own maximum. */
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
