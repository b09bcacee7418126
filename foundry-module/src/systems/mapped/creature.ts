// Reads an actor through the mapping.

import type { Creature, SpeedLoss, Toolkit } from "../../toolkit.js";
import { lookUp } from "./lookup.js";
import type { Field } from "./mapping.js";
import type { MappingSetting } from "./mapping-setting.js";

/** The value that the actor's owner has typed for a field in its panel, if any. */
export function typedValue(kit: Toolkit, actor: Actor, field: Field): number | undefined {
  const value = kit.valueAt(actor, `flags.${kit.id}.typed.${field}`);
  return typeof value === "number" ? value : undefined;
}

export const mappedValue = ({ kit, mapping }: MappingSetting, actor: Actor, field: Field) =>
  mapping[field] ? lookUp(kit, actor, field, mapping[field]).value : undefined;

/** A field's value in the system's data: by the mapping, or else from the system's quirks. */
export const foundValue = (setting: MappingSetting, actor: Actor, field: Field) =>
  mappedValue(setting, actor, field) ?? setting.quirks?.numbers[field]?.(actor);

export function creatureReaders(setting: MappingSetting) {
  const { kit } = setting;
  const numberFor = (actor: Actor, field: Field) =>
    typedValue(kit, actor, field) ?? foundValue(setting, actor, field);

  function read(actor: Actor): Creature | null {
    if (setting.quirks?.leftAlone?.includes(actor.type)) return null;
    const [hp, hitPoints] = [mappedValue(setting, actor, "hp"), mappedValue(setting, actor, "max")];
    const constitution = numberFor(actor, "constitution");
    if (hp === undefined || !hitPoints || !constitution) return null;
    const { characters } = setting.mapping;
    return {
      sheet: {
        constitution,
        strength: numberFor(actor, "strength"),
        wisdom: numberFor(actor, "wisdom"),
        hitPoints,
        hitDie: kit.asHitDie(numberFor(actor, "hitDie")),
        casterLevel: numberFor(actor, "casterLevel"),
      },
      // An unknown system may not allow negative hit points, so damage stops at 0. Only written hit
      // points can go lower.
      ...kit.splitHp(hp, hitPoints, setting.quirks?.negativeHp ?? { floor: 0, soft: true }),
      temp: mappedValue(setting, actor, "temp") ?? 0,
      dead: actor.statuses?.has("dead") ?? false,
      monster: characters ? actor.type !== characters : !actor.hasPlayerOwner,
      form: "",
    };
  }

  function lacks(actor: Actor): string | undefined {
    if (actor.pack || setting.quirks?.leftAlone?.includes(actor.type)) return undefined;
    const hasHp = (one: Actor) => mappedValue(setting, one, "hp") !== undefined;
    // An actor without hit points is a chest or the like, unless the mapping fits no actor at all.
    if (!hasHp(actor)) return game.actors.some(hasHp) ? undefined : kit.t("mapped.lacks.mapping");
    if (!mappedValue(setting, actor, "max"))
      return kit.t("mapped.lacks.max", { path: setting.mapping.max });
    return numberFor(actor, "constitution") ? undefined : kit.t("mapped.lacks.constitution");
  }

  function speedLost(actor: Actor): SpeedLoss[] {
    const speed = numberFor(actor, "speed");
    const full = numberFor(actor, "fullSpeed");
    const feet = speed === undefined ? 0 : (full ?? speed) - speed;
    return feet > 0 ? [{ label: kit.t("speed.armourAndLoad"), feet }] : [];
  }

  return {
    read,
    lacks,
    speedLost,
    saveBonus: (actor: Actor) => numberFor(actor, "saveBonus") ?? 0,
  };
}
