// The parts of pf1 that the adapter uses.

import type { Metamagic } from "stamina-engine/slim";
import type { Changes, ItemUpdate } from "../../toolkit.js";

export const HP = "system.attributes.hp";
export const VALUE = `${HP}.value`;
export const OFFSET = `${HP}.offset`;
export const TEMP = `${HP}.temp`;
export const ACTOR_CLASS = "pf1.documents.actor.ActorPF";

export interface Ability {
  total: number | null;
  damage?: number;
  penalty?: number;
}

interface Spellbook {
  inUse: boolean;
  spontaneous: boolean;
  cl?: { total?: number };
}

export interface ItemPF {
  name: string;
  type: string;
  flags: object;
  actor: Actor | null;
  /** Only a spell has a spellbook. */
  spellbook?: Spellbook;
  casterLevel?: number | null;
  canUse?: boolean;
  isActive?: boolean;
  system: {
    level?: number;
    hd?: number;
    cl?: number;
    tag?: string;
    atWill?: boolean;
    flags?: { dictionary?: Record<string, unknown> };
  };
}

interface ActorPF {
  type: string;
  system: {
    abilities: Record<"str" | "con" | "wis", Ability>;
    attributes: {
      hp: { value: number; max: number; temp?: number | null; nonlethal?: number | null };
      speed: { land: { total: number; unhindered?: number } };
      savingThrows: { fort: { total: number } };
      spells?: { spellbooks: Record<string, Spellbook> };
    };
  };
  items: { filter(test: (item: ItemPF) => boolean): ItemPF[] };
  /** Takes a rest. Resolves to `undefined` if a hook cancels it. */
  performRest(options: Partial<RestOptions>): Promise<object | undefined>;
  /** Returns the update for a rest's healing, without writing it. */
  _restingHeal?(options: RestOptions): Record<string, unknown>;
  getConditionImmunities(): Set<string>;
  getSkillInfo(id: string): { ability: string };
}

export const asPF = (actor: Actor): ActorPF => actor as unknown as ActorPF;

export interface ItemAction {
  item: ItemPF;
  hasAttack: boolean;
  hasDamage: boolean;
  isHealing: boolean;
}

/** The module's own options, set in the attack dialog, or by a macro in `item.use({ options })`. */
export interface Spending {
  staminaOnAttack?: boolean;
  staminaOnDamage?: boolean;
  castWithStamina?: { metamagic?: readonly Metamagic[] } | undefined;
}

export interface ActionUse {
  actor: Actor | null;
  item: ItemPF;
  action: ItemAction;
  shared: {
    /** Replaces the cost in slots, unless it is `null`. */
    cost: number | null;
    useOptions: Spending;
    chatAttacks: { attack?: Roll | null; damage?: { rolls: Roll[] } }[];
  };
}

export interface CheckOptions {
  speaker?: ChatMessage.SpeakerData;
  subject?: { skill?: string; ability?: string; save?: string };
  /** The module's own option, with which a macro spends stamina on a check. */
  spendStamina?: boolean;
}

export interface DamageOptions {
  asNonlethal?: boolean;
  ratio?: number;
  reduction?: number;
  item?: ItemPF;
  element?: HTMLElement;
  message?: {
    id: string;
    itemSource?: ItemPF;
    rolls?: Roll[];
    systemRolls?: { attacks?: { damage?: Roll[] }[] };
  } | null;
  attackIndex?: number;
}

export interface RestOptions {
  restoreHealth: boolean;
  longTermCare: boolean;
  hours: number;
}

type HookResult = boolean | undefined;
type Checked = (actor: Actor) => void;

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "pf1.healthConfig": object;
  }

  namespace Hooks {
    interface HookConfig {
      pf1PreActorRest: (
        actor: Actor,
        options: RestOptions,
        updates: Changes,
        itemUpdates: ItemUpdate[],
      ) => void;
      pf1PreD20Roll: (roll: Roll, options: CheckOptions) => void;
      pf1ActorRollSkill: Checked;
      pf1ActorRollAbility: Checked;
      pf1ActorRollSave: Checked;
      pf1CreateActionUse: (use: ActionUse) => void;
      pf1PreAttackRoll: (
        action: ItemAction,
        config: object,
        data: object,
        options: object,
        parts: string[],
      ) => void;
      pf1PreDamageRoll: (action: ItemAction, data: object, parts: { extra: string[] }[]) => void;
      pf1PreActionUse: (use: ActionUse) => HookResult;
      pf1PostActionUse: (use: ActionUse) => void;
    }
  }
}
