// Reads a pf1 actor's data.

import { catalog, type MetamagicFeat } from "stamina-engine/slim";
import type { Creature, SpeedLoss, Toolkit } from "../../toolkit.js";
import { lentStrengthPenalty } from "./conditions.js";
import { type Ability, asPF } from "./types.js";

export const creatureReaders = (kit: Toolkit) => ({
  read: (actor: Actor) => read(kit, actor),
  speedLost: (actor: Actor) => speedLost(kit, actor),
  saveBonus: (actor: Actor): number => asPF(actor).system.attributes.savingThrows.fort.total,
  rations: (actor: Actor) => kit.rationsAt(actor, "system.quantity"),
  ration: (actor: Actor) =>
    kit.oneOf(actor, ({ type, system }) => type === "loot" && system.subType === "food"),
  healersKit: (actor: Actor) => healersKit(kit, actor),
  feats,
  bonus,
});

function read(kit: Toolkit, actor: Actor): Creature | null {
  const { type, system, items } = asPF(actor);
  if (type !== "character" && type !== "npc") return null;
  if (usesWoundsAndVigor(kit, type === "npc" ? "npc" : "pc")) return null;
  const { hp, spells } = system.attributes;
  const { str, con, wis } = system.abilities;
  if (!con.total || !(hp.max >= 1)) return null;
  const dice = items.filter((item) => item.type === "class").map((item) => item.system.hd ?? 0);
  const books = Object.values(spells?.spellbooks ?? {}).filter(({ inUse }) => inUse);
  return {
    sheet: {
      constitution: Math.max(1, score(con)),
      strength: score(str, lentStrengthPenalty(actor)),
      wisdom: score(wis),
      hitPoints: hp.max,
      hitDie: kit.asHitDie(Math.max(...dice)) ?? kit.defaultHitDie,
      casterLevel: Math.max(0, ...books.map(({ cl }) => Math.floor(cl?.total || 0))),
    },
    ...kit.splitHp(hp.value, hp.max),
    temp: Math.max(0, hp.temp ?? 0),
    dead: actor.statuses?.has("dead") ?? false,
    monster: type === "npc",
    form: "",
  };
}

/**
 * An ability score less its damage and penalties, ignoring `spared` points of penalty. pf1 takes
 * those off the modifier only, but the stamina rules use the score.
 */
const score = ({ total, damage = 0, penalty = 0 }: Ability, spared = 0): number =>
  Math.max(0, (total ?? 0) - Math.abs(damage) - Math.max(0, Math.abs(penalty) - spared));

/**
 * Whether pf1's Wounds and Vigor option is on for a group of actors. It has two pools of its own,
 * so those actors are left alone, and a notice says so once.
 */
function usesWoundsAndVigor({ valueAt, tellOnce, t }: Toolkit, group: "pc" | "npc"): boolean {
  const config = game.settings.get("pf1", "healthConfig");
  const rules = valueAt(config, `${group}.rules`) ?? {};
  const on = valueAt(rules as object, "useWoundsAndVigor") === true;
  if (on) tellOnce(group, () => t(`pf1.woundsAndVigor.${group}`));
  return on;
}

/**
 * The speed lost to armour or load. pf1 has already worked out which of the two counts, and whether
 * the actor ignores them.
 */
function speedLost({ t }: Toolkit, actor: Actor): SpeedLoss[] {
  const { total, unhindered = total } = asPF(actor).system.attributes.speed.land;
  const feet = Math.floor(unhindered - total);
  return feet > 0 ? [{ label: t("speed.armourAndLoad"), feet }] : [];
}

/**
 * A bonus from the `stamina_<key>` dictionary flags of active items. Those are read as well as
 * active effects, because pf1's items have no editor for effects.
 */
function bonus(actor: Actor, key: string): number {
  return asPF(actor)
    .items.filter(({ isActive = false }) => isActive)
    .reduce(
      (sum, { system }) => sum + (Number(system.flags?.dictionary?.[`stamina_${key}`]) || 0),
      0,
    );
}

/**
 * The actor's metamagic feats. Each is found by its English name, such as "Quicken Spell", or by
 * its tag, which translations do not change.
 */
export function feats(actor: Actor): MetamagicFeat[] {
  const held = asPF(actor)
    .items.filter(({ type }) => type === "feat")
    .flatMap(({ name, system }) => [name, system.tag ?? ""])
    .map((name) => name.toLowerCase().replace(/\(.*\)|\W/g, ""));
  const names = catalog().metamagic.map(({ name }) => name);
  return names.filter((feat) => held.includes(`${feat}spell`));
}

/** One use of a healer's kit that is not empty. The kit is found by its English name. */
function healersKit(kit: Toolkit, actor: Actor) {
  const path = "system.uses.value";
  for (const item of actor.items.filter(({ name }) => /healer.?s kit/i.test(name))) {
    const count = (at: string) => Number(kit.valueAt(item, at)) || 0;
    const [quantity, left, max] = [count("system.quantity"), count(path), count("system.uses.max")];
    if (!item.id || quantity < 1 || left < 1) continue;
    const changes = kit.oneUseOf({ id: item.id, quantity, left, max }, { path, by: -1 });
    return { name: item.name, changes };
  }
  return undefined;
}
