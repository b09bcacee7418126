// The parts of dnd4e 0.9 that the adapter uses.

import type { Changes } from "../../toolkit.js";

export const HEALING_DIALOG = "dnd4e.applications.apps.HealMenuDialog";
export const HP = "system.attributes.hp";
export const VALUE = `${HP}.value`;
export const TEMP = "system.attributes.temphp.value";
export const SURGES = "system.details.surges.value";

interface Actor4e {
  type: string;
  system: {
    abilities: Record<"str" | "con" | "wis", { value: number }>;
    attributes: {
      hp: { value: number; max: number; perlevel?: number };
      temphp: { value: number | null };
    };
    details: {
      surges: { value: number; max: number };
      surgeValue: number;
      secondWindValue?: number;
      bloodied: number;
      /** Surges that a hostile place takes in a night. */
      surgeEnv?: { value: number };
    };
    defences: { fort: { value: number } };
    movement: { base: { value: number; armour: number } };
    encumbrance?: { encumbered: boolean };
  };
  shortRest(event: null, options: RestOptions): Promise<void>;
  /** `envi` is the text "false" for a night in a hostile place. */
  longRest(event: null, options: { envi: string }): Promise<void>;
}

export const as4e = (actor: Actor): Actor4e => actor as unknown as Actor4e;

interface SurgeUse {
  /** How many surges the call spends. */
  surgeAmount?: number;
  /** How many times the surge value is added to the healing. */
  surgeValueAmount?: number;
}

export type DamageArgs = [amount?: number, multiplier?: number, surges?: SurgeUse | 0];
export type UpdateArgs = [changes?: Changes, ...rest: unknown[]];

export interface RestOptions {
  surge?: number | string;
  /** A formula for extra healing, rolled once for each surge. */
  bonus?: string;
}
