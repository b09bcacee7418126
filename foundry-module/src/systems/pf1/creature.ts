// Reads a pf1 actor's data.

import { catalog, type MetamagicFeat, type Status } from "stamina-engine/slim";
import { tellOnce } from "../../actor/problems.js";
import { valueAt } from "../../foundry/changes.js";
import { t } from "../../foundry/text.js";
import type { Creature, SpeedLoss } from "../adapter.js";
import { asHitDie, DEFAULT_HIT_DIE, overlayAtPaths, splitHp } from "../storage.js";
import { type Ability, asPF, HP } from "./types.js";

export function read(actor: Actor): Creature | null {
  const { type, system, items } = asPF(actor);
  if (type !== "character" && type !== "npc") return null;
  if (usesWoundsAndVigor(type === "npc" ? "npc" : "pc")) return null;
  const { hp, spells } = system.attributes;
  const { str, con, wis } = system.abilities;
  if (!con.total || !(hp.max >= 1)) return null;
  const dice = items.filter((item) => item.type === "class").map((item) => item.system.hd ?? 0);
  const books = Object.values(spells?.spellbooks ?? {}).filter(({ inUse }) => inUse);
  return {
    sheet: {
      constitution: Math.max(1, score(con)),
      strength: score(str),
      wisdom: score(wis),
      hitPoints: hp.max,
      hitDie: asHitDie(Math.max(...dice)) ?? DEFAULT_HIT_DIE,
      casterLevel: Math.max(0, ...books.map(({ cl }) => Math.floor(cl.total || 0))),
    },
    ...splitHp(hp.value, hp.max),
    temp: Math.max(0, hp.temp ?? 0),
    dead: actor.statuses?.has("dead") ?? false,
    monster: type === "npc",
    form: "",
  };
}

/** The system takes damage and penalties off the modifier only, and these rules use the score. */
const score = ({ total, damage = 0, penalty = 0 }: Ability): number =>
  Math.max(0, (total ?? 0) - Math.abs(damage) - Math.abs(penalty));

/** That option has two pools of its own. */
function usesWoundsAndVigor(group: "pc" | "npc"): boolean {
  const config = game.settings.get("pf1", "healthConfig");
  const rules = valueAt(config, `${group}.rules`) ?? {};
  const on = valueAt(rules as object, "useWoundsAndVigor") === true;
  if (on) tellOnce(group, () => t(`pf1.woundsAndVigor.${group}`));
  return on;
}

export function overlay(actor: Actor, status: Status) {
  // The level-up summary compares the maximums of a copy that has the real actor's id.
  const real = actor.isToken ? actor : (game.actors?.get(actor.id ?? "") ?? actor);
  if (real !== actor) return { target: actor, values: {} };
  const { target, values } = overlayAtPaths(actor, status);
  return { target, values: { ...values, [`${HP}.max`]: status.maxHp } };
}

/** The system has worked out which of the two counts, and who is not slowed by them at all. */
export function speedLost(actor: Actor): SpeedLoss[] {
  const { total, unhindered = total } = asPF(actor).system.attributes.speed.land;
  const feet = Math.floor(unhindered - total);
  return feet > 0 ? [{ label: t("speed.armourAndLoad"), feet }] : [];
}

export const saveBonus = (actor: Actor): number =>
  asPF(actor).system.attributes.savingThrows.fort.total;

/** By its English name or its tag, which a translation leaves alone: "Quicken Spell". */
export function feats(actor: Actor): MetamagicFeat[] {
  const held = asPF(actor)
    .items.filter(({ type }) => type === "feat")
    .flatMap(({ name, system }) => [name, system.tag ?? ""])
    .map((name) => name.toLowerCase().replace(/\(.*\)|\W/g, ""));
  const names = catalog().metamagic.map(({ name }) => name);
  return names.filter((feat) => held.includes(`${feat}spell`));
}
