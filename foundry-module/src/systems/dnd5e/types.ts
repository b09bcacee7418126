// The parts of dnd5e 5.3 and 6.0 that the adapter uses. fvtt-types knows no game system.

import type { Metamagic } from "stamina-engine/slim";
import type { Changes } from "../../toolkit.js";

export const HP = "system.attributes.hp";
export const VALUE = `${HP}.value`;
export const TEMP = `${HP}.temp`;
export const TEMPMAX = `${HP}.tempmax`;

export interface HitPoints {
  value: number;
  max: number;
  effectiveMax?: number;
  damage: number;
  pct: number;
  temp: number | null;
  tempmax: number | null;
}

interface Ability {
  value: number;
  save?: { value: number };
}

export interface Item5e {
  id: string;
  uuid: string;
  name: string;
  type: string;
  flags: object;
  identifier: string;
  actor: Actor | null;
  effects: { some(test: (effect: { changes: { key: string }[] }) => boolean): boolean };
  system: {
    level?: number;
    levels?: number;
    quantity?: number;
    type?: { value: string };
    hd?: { denomination: string; spent: number };
    uses?: { max: number | null; value: number; autoDestroy?: boolean };
  };
}

interface Actor5e {
  type: string;
  flags: {
    dnd5e?: {
      isPolymorphed?: boolean;
      originalActor?: string;
      previousActorIds?: string[];
      transformOptions?: { keep?: string[] };
    };
  };
  system: {
    traits?: { ci?: { value: Set<string> } };
    members?: { actor: Actor | null }[];
    abilities?: Partial<Record<"str" | "con" | "wis", Ability>>;
    attributes: {
      hp: HitPoints;
      hd?: { largestFace?: number; denomination?: number };
      death?: { failure: number };
      spell?: { level?: number | null };
      encumbrance?: { value: number; thresholds: Record<string, number> };
    };
  };
  items: { filter(test: (item: Item5e) => boolean): Item5e[] };
  armor: Item5e | null;
  spellcastingClasses?: Record<string, Item5e>;
  calculateDamage(damages: object[], options: object): { amount: number } | false;
  getConcentrationDC(damage: number): number;
  challengeConcentration(options: { dc: number }): Promise<unknown>;
  rollHitDie(): Promise<unknown>;
  shortRest(config: object): Promise<RestResult | undefined>;
  longRest(config: object): Promise<RestResult | undefined>;
}

export const as5e = (actor: Actor): Actor5e => actor as unknown as Actor5e;

export interface Activity {
  type: string;
  actor: Actor | null;
  item: Item5e;
  requiresSpellSlot: boolean;
}

export interface RestConfig {
  type: string;
  /** The rest's length in minutes. */
  duration: number;
}

export interface RollMessage {
  id: string;
  rolls?: Roll[];
  getAssociatedItem?(): Item5e | undefined;
}

export interface DamageOptions {
  isDelta?: boolean;
  origin?: RollMessage;
  originatingMessage?: RollMessage;
}

export interface RollConfig {
  hookNames: string[];
  subject?: Actor | Activity;
  ability?: string;
  event?: Event;
  modifyHitPoints?: boolean;
  /** The module's own option, set by its checkbox in the roll dialog or by a macro. */
  spendStamina?: boolean;
}

export interface MessageConfig {
  data?: Changes;
}

export interface UsageConfig {
  scaling?: number | false;
  cause?: object;
  consume?: boolean | { spellSlot?: boolean; action?: boolean; resources?: boolean };
  /** The module's own option, set by its controls in the cast dialog or by a macro. */
  castWithStamina?: { metamagic?: readonly Metamagic[] } | undefined;
}

export interface RestResult {
  type: string;
  longRest: boolean;
  dhp: number;
  deltas: { hitPoints: number };
  updateData: Changes;
  updateItems: (Changes & { _id: string })[];
}

type HookResult = boolean | undefined;
type Rolled = (rolls: Roll[], data: { subject: Actor | Activity }) => void;

interface Dialog<Config> {
  config: Config;
  render(): unknown;
  setPosition(position: object): unknown;
}

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "dnd5e.disableConcentration": boolean;
    "dnd5e.restVariant": string;
  }

  namespace Hooks {
    interface HookConfig {
      "dnd5e.preApplyDamage": (
        actor: Actor,
        amount: number,
        updates: Changes,
        options?: DamageOptions,
      ) => void;
      "dnd5e.preRollDeathSave": (config: RollConfig) => HookResult;
      "dnd5e.rollDeathSave": (rolls: Roll[], data: { subject: Actor; updates?: Changes }) => void;
      "dnd5e.preRollHitDie": (config: RollConfig) => HookResult;
      "dnd5e.rollHitDie": (
        rolls: Roll[],
        data: { subject: Actor; updates: { actor: Changes; class: Changes } },
      ) => void;
      "dnd5e.preRestCompleted": (actor: Actor, result: RestResult, config: RestConfig) => void;
      "dnd5e.shortRest": (actor: Actor, config: RestConfig) => void;
      "dnd5e.longRest": (actor: Actor, config: RestConfig) => void;
      "dnd5e.preSummonToken": (
        activity: Activity,
        profile: object,
        config: { actor: Actor; actorUpdates: Changes },
      ) => void;
      "dnd5e.postRollConfiguration": (
        rolls: Roll[],
        config: RollConfig,
        dialog: object,
        message: MessageConfig,
      ) => HookResult;
      "dnd5e.rollAttack": Rolled;
      "dnd5e.rollDamage": Rolled;
      "dnd5e.rollSkill": Rolled;
      "dnd5e.rollToolCheck": Rolled;
      "dnd5e.rollAbilityCheck": Rolled;
      "dnd5e.rollSavingThrow": Rolled;
      "dnd5e.preActivityConsumption": (
        activity: Activity,
        config: UsageConfig,
        message: MessageConfig,
      ) => HookResult;
      "dnd5e.postUseActivity": (activity: Activity, config: UsageConfig) => void;
      renderRollConfigurationDialog: (app: Dialog<RollConfig>, element: HTMLElement) => void;
      renderActivityUsageDialog: (
        app: Dialog<UsageConfig> & { activity: Activity },
        element: HTMLElement,
      ) => void;
    }
  }
}
