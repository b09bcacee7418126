// Reads and writes a dnd4e actor's data.

import type { HitDie } from "stamina-engine/slim";
import { clamp } from "../../foundry/changes.js";
import { t } from "../../foundry/text.js";
import type { Creature, SpeedLoss, SystemAdapter } from "../adapter.js";
import { DEFAULT_HIT_DIE, overlayAtPaths, splitHp, writeAtPaths } from "../storage.js";
import { as4e, SURGES } from "./types.js";

const FEET_PER_SQUARE = 5;
/** A heavy load slows a character, which the system shows but does not apply. */
const SLOWED_SQUARES = 2;
/** 4e has no hit dice, and `marks` rolls one. These go by a class's hit points for each level. */
const HIT_DIE: Record<number, HitDie> = { 4: 6, 5: 8, 6: 10, 7: 12 };

export function read(actor: Actor): Creature | null {
  const { type, system } = as4e(actor);
  if (type !== "Player Character" && type !== "NPC") return null;
  const { hp, temphp } = system.attributes;
  const { str, con, wis } = system.abilities;
  const { surges, surgeValue, bloodied } = system.details;
  if (!con.value || hp.max < 1) return null;
  const surgesPerDay = Math.max(0, surges.max);
  return {
    sheet: {
      constitution: con.value,
      strength: str.value,
      wisdom: wis.value,
      hitPoints: hp.max,
      hitDie: HIT_DIE[hp.perlevel ?? 0] ?? DEFAULT_HIT_DIE,
      surgesPerDay,
      surgeValue: Math.max(0, surgeValue),
    },
    ...splitHp(hp.value, hp.max, { floor: 0 - bloodied, healsFromZero: true }),
    surges: clamp(surges.value, 0, surgesPerDay),
    temp: Math.max(0, temphp.value ?? 0),
    dead: actor.statuses?.has("dead") || (hp.value < 0 && hp.value <= -bloodied),
    monster: type === "NPC",
    form: "",
  };
}

export const write: SystemAdapter["write"] = (actor, outcome) => {
  const { changes } = writeAtPaths(actor, outcome);
  const { surges } = outcome.status;
  if (surges !== null && surges !== read(actor)?.surges) changes[SURGES] = surges;
  return { changes };
};

/** The system has judged bloodied by its own hit points, which under `buffer` are the stamina. */
export const overlay: SystemAdapter["overlay"] = (actor, status) => {
  const { target, values } = overlayAtPaths(actor, status);
  const bloodied = 2 * status.hp <= status.maxHp || Boolean(actor.statuses?.has("bloodied"));
  return { target, values: { ...values, "system.details.isBloodied": bloodied } };
};

export function speedLost(actor: Actor): SpeedLoss[] {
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

/** As when the system rolls a defence. */
export const saveBonus = (actor: Actor): number => as4e(actor).system.defences.fort.value - 10;
