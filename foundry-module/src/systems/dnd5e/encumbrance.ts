// What armour and load cost a dnd5e actor in speed.

import type { SpeedLoss, Toolkit } from "../../toolkit.js";
import { as5e } from "./types.js";

const HEAVY_ARMOUR_FEET = 5;
/** The feet lost at each tier of the variant encumbrance rule, heaviest first. */
const TIER_FEET = { heavilyEncumbered: 20, encumbered: 10 };
/** The speed of a creature that carries more than its capacity. */
const DRAGGING_FEET = 5;
const USUAL_FEET = 30;
const FEET_PER_METRE = 5 / 1.5;

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "dnd5e.encumbrance": "none" | "normal" | "variant";
    "stamina-engine.load": "world" | "tiers";
  }
}

export function registerLoadSetting({ id }: Toolkit): void {
  const text = (part: string) => `STAMINA.Module.settings.load.${part}`;
  game.settings.register(id, "load", {
    name: text("name"),
    hint: text("hint"),
    scope: "world",
    config: true,
    type: String,
    choices: { world: text("world"), tiers: text("tiers") },
    default: "world",
  });
}

export function speedLost(kit: Toolkit, actor: Actor): SpeedLoss[] {
  const { armor } = as5e(actor);
  const heavy = armor?.system.type?.value === "heavy";
  const armour = heavy ? [{ label: armor.name, feet: HEAVY_ARMOUR_FEET }] : [];
  return [...armour, ...loadOf(kit, actor)];
}

/**
 * The speed that an actor loses to its load. This reads the weight, because dnd5e updates its
 * encumbrance statuses only at the actor's next change after the setting has changed.
 */
function loadOf(kit: Toolkit, actor: Actor): SpeedLoss[] {
  const { value = 0, thresholds = {} } = as5e(actor).system.attributes.encumbrance ?? {};
  const passes = (threshold: string) => value > (thresholds[threshold] ?? value);
  const rule = game.settings.get("dnd5e", "encumbrance");
  if (rule !== "none" && passes("maximum")) {
    const feet = Math.max(0, baseSpeed(kit, actor) - DRAGGING_FEET);
    return [{ label: kit.t("dnd5e.overloaded"), feet }];
  }
  const tiered = rule === "variant" || game.settings.get(kit.id, "load") === "tiers";
  const tier = tiered && Object.entries(TIER_FEET).find(([name]) => passes(name));
  return tier ? [{ label: kit.t(`dnd5e.${tier[0]}`), feet: tier[1] }] : [];
}

/**
 * The walking speed in feet before any load, from the stored data or the species. The prepared
 * speed has been reduced already.
 */
function baseSpeed({ storedValue, valueAt }: Toolkit, actor: Actor): number {
  const movement = "system.attributes.movement";
  const speed = [
    storedValue(actor, `${movement}.speeds.walk`),
    storedValue(actor, `${movement}.walk`),
    valueAt(actor, `${movement}.fromSpecies.walk`),
  ]
    .map(Number)
    .find((speed) => speed > 0);
  const metric = valueAt(actor, `${movement}.units`) === "m";
  return speed ? Math.round(metric ? speed * FEET_PER_METRE : speed) : USUAL_FEET;
}
