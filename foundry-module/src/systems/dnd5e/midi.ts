// Support for midi-qol, which rolls on one client and applies the result on a game master's. Its
// damage card keeps the damage options under `midi`, so a note there says what the roll was.

import type { Toolkit } from "../../toolkit.js";
import { type Cure, healingIn } from "./cures.js";
import type { DamageOptions, Item5e } from "./types.js";

type Note =
  { kind: "hit" } | { kind: "cure"; dice: number; paid: boolean; item?: string | undefined };
type Options = DamageOptions & { midi?: { staminaEngine?: Note } };

interface DamageApplication {
  workflow?: {
    item?: { uuid: string };
    damageRolls?: Roll[];
    bonusDamageRolls?: Roll[];
    otherDamageRolls?: Roll[];
  };
  damageItem?: { hpDamage: number; tempDamage: number; calcDamageOptions?: Options };
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "midi-qol.preTargetDamageApplication": (
        token: unknown,
        application: DamageApplication,
      ) => void;
    }
  }
}

export function watchMidi(kit: Toolkit): void {
  Hooks.on("midi-qol.preTargetDamageApplication", (_token, { workflow = {}, damageItem }) => {
    const options = damageItem?.calcDamageOptions?.midi;
    if (!options) return;
    const { item, damageRolls, bonusDamageRolls, otherDamageRolls } = workflow;
    const rolls = [damageRolls, bonusDamageRolls, otherDamageRolls].flatMap((some) => some ?? []);
    const healing = healingIn({ rolls });
    if (damageItem.hpDamage > 0 || damageItem.tempDamage > 0)
      options.staminaEngine = { kind: "hit" };
    else if (healing.length > 0)
      options.staminaEngine = {
        kind: "cure",
        dice: kit.diceIn(healing),
        paid: kit.wasPaid(healing),
        item: item?.uuid,
      };
  });
}

/**
 * Whether a call comes from the buttons on midi-qol's card that reverse a hit or apply it again.
 * Both write fixed hit points, and both report a negative amount as if they healed.
 */
export const midiRewritesHit = (amount: number, options?: Options): boolean =>
  amount < 0 && options?.midi?.staminaEngine?.kind === "hit";

export function midiCure(options?: Options): Cure | undefined {
  const note = options?.midi?.staminaEngine;
  if (note?.kind !== "cure") return undefined;
  // The item may not be found: the last potion of a stack has been deleted by now, and an item in a
  // compendium cannot be read synchronously.
  const item = note.item && !note.item.startsWith("Compendium") ? fromUuidSync(note.item) : null;
  return { dice: note.dice, paid: note.paid, item: (item as Item5e | null) ?? undefined };
}
