// Reads a dnd5e actor's data.

import type { Creature, FighterState, Toolkit } from "../../toolkit.js";
import { speedLost } from "./encumbrance.js";
import { rollShifts } from "./exhaustion.js";
import { formOf, keepsHitPoints, presentShape } from "./polymorph.js";
import { as5e } from "./types.js";

export const creatureReaders = (kit: Toolkit) => ({
  read: (actor: Actor) => read(kit, actor),
  speedLost: (actor: Actor) => speedLost(kit, actor),
  saveBonus: (actor: Actor, when?: FighterState): number =>
    (as5e(actor).system.abilities?.con?.save?.value ?? 0) + rollShifts(kit, actor, when).totals,
  presentShape,
  members: (actor: Actor) =>
    as5e(actor).type === "group"
      ? as5e(actor).system.members?.flatMap((one) => one.actor ?? [])
      : undefined,
});

function read(kit: Toolkit, actor: Actor): Creature | null {
  const { type, system } = as5e(actor);
  if (type !== "character" && type !== "npc") return null;
  const { hp, hd, death } = system.attributes;
  const { str, con, wis } = system.abilities ?? {};
  const hitPoints = hp.effectiveMax ?? hp.max;
  if (!con?.value || !hitPoints) return null;
  return {
    sheet: {
      constitution: con.value,
      strength: str?.value ?? 0,
      wisdom: wis?.value ?? 0,
      hitPoints,
      hitDie: kit.asHitDie(hd?.largestFace || hd?.denomination) ?? kit.defaultHitDie,
      casterLevel: casterLevel(actor),
    },
    hp: Math.max(0, Math.min(hp.value ?? 0, hitPoints)),
    temp: hp.temp ?? 0,
    dead: actor.statuses?.has("dead") || (!hp.value && (death?.failure ?? 0) >= 3),
    monster: type === "npc",
    form: formOf(kit, actor),
    passing: keepsHitPoints(actor) ? "shaped" : undefined,
  };
}

/** The levels of all spellcasting classes together, or a monster's own caster level. */
export function casterLevel(actor: Actor): number {
  const { spellcastingClasses = {}, system } = as5e(actor);
  const classes = Object.values(spellcastingClasses);
  const levels = classes.reduce((sum, item) => sum + (item.system.levels ?? 0), 0);
  return levels || Math.floor(system.attributes.spell?.level ?? 0);
}
