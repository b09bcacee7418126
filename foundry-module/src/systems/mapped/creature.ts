// Reads an actor through the mapping.

import { rawFlags } from "../../actor/ledger.js";
import { valueAt } from "../../foundry/changes.js";
import { t } from "../../foundry/text.js";
import type { Creature, SpeedLoss } from "../adapter.js";
import { asHitDie, splitHp } from "../storage.js";
import { lookUp } from "./lookup.js";
import { type Field, mapping } from "./mapping.js";
import { oseFullSpeed } from "./ose.js";

export function typedValue(actor: Actor, field: Field): number | undefined {
  const value = valueAt(Object(rawFlags(actor)), `typed.${field}`);
  return typeof value === "number" ? value : undefined;
}

export const mappedValue = (actor: Actor, field: Field): number | undefined =>
  mapping[field] ? lookUp(actor, field, mapping[field]).value : undefined;

const numberFor = (actor: Actor, field: Field) =>
  typedValue(actor, field) ?? mappedValue(actor, field);

export function read(actor: Actor): Creature | null {
  const [hp, hitPoints] = [mappedValue(actor, "hp"), mappedValue(actor, "max")];
  const constitution = numberFor(actor, "constitution");
  if (hp === undefined || !hitPoints || !constitution) return null;
  return {
    sheet: {
      constitution,
      strength: numberFor(actor, "strength"),
      wisdom: numberFor(actor, "wisdom"),
      hitPoints,
      hitDie: asHitDie(numberFor(actor, "hitDie")),
      casterLevel: numberFor(actor, "casterLevel"),
    },
    // Whether this system wants negative hit points is not known, so only its own updates give them.
    ...splitHp(hp, hitPoints, { floor: 0 }),
    temp: mappedValue(actor, "temp") ?? 0,
    dead: actor.statuses?.has("dead") ?? false,
    monster: mapping.characters ? actor.type !== mapping.characters : !actor.hasPlayerOwner,
    form: "",
  };
}

export function speedLost(actor: Actor): SpeedLoss[] {
  const speed = numberFor(actor, "speed");
  const full =
    numberFor(actor, "fullSpeed") ?? (game.system.id === "ose" ? oseFullSpeed(actor) : speed);
  const feet = speed === undefined ? 0 : (full ?? speed) - speed;
  return feet > 0 ? [{ label: t("speed.armourAndLoad"), feet }] : [];
}

export const saveBonus = (actor: Actor): number => numberFor(actor, "saveBonus") ?? 0;
