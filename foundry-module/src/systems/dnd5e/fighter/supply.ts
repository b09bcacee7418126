// How often an actor can use an activity: its uses, recharge and spell slots.

import type { FighterState } from "../../../toolkit.js";
import type { Activity, Combatant, Uses } from "./types.js";

export interface Supply {
  /** The item or activity whose uses it spends, which other activities may spend too. */
  pool?: object;
  uses?: number;
  recharge?: number;
  /** The level of the slot that it takes. */
  level?: number;
}

const MOST_LEVELS = 9;
/** The periods of recovery that a short rest covers. */
const BRIEF = ["sr", "initiative", "turnStart", "turnEnd", "turn", "recharge"];

function usesLeft({ max, value, recovery }: Uses, { rest }: FighterState): number {
  if (recovery.length === 0 || rest === "none") return value;
  if (rest === "long") return Number(max);
  const { type, formula } = recovery.find(({ period }) => BRIEF.includes(period)) ?? {};
  const regained = type === "recoverAll" ? Number(max) : Number(formula) || 0;
  return Math.min(value + regained, Number(max));
}

/** The activity that a spell is cast through, if it is a monster's or a magic item's. */
export const sourceOf = (activity: Activity): Activity =>
  activity.item.system.linkedActivity ?? activity;

/** Whether the actor has an activity to hand, which a spell that is not prepared is not. */
export function isReady(activity: Activity, actor: Combatant): boolean {
  const { linkedActivity, canPrepare, level, prepared, quantity } = activity.item.system;
  if (linkedActivity) return linkedActivity.canUse;
  // A monster's spells are often not marked as prepared, though its stat block lists no others.
  const unprepared = actor.type === "character" && canPrepare && level && !prepared;
  return !unprepared && quantity !== 0;
}

/**
 * Gives `undefined` for an activity that is paid for from another item or an attribute, and for the
 * free part of a spell that must first be cast, such as the exhaling of Dragon's Breath.
 */
export function supplyOf(activity: Activity, when: FighterState): Supply | undefined {
  const source = sourceOf(activity);
  const { item, consumption } = source;
  const costs = consumption.targets.filter(({ type }) => type !== "material");
  if (costs.some(({ type, target }) => !type.endsWith("Uses") || (target && target !== item.id)))
    return undefined;
  const [pool, uses] = source.uses.max ? [source, source.uses] : [item, item.system.uses];
  const recharge = uses?.recovery.find(({ period }) => period === "recharge");
  if (costs.length === 0 && !recharge) {
    if (source !== activity || !activity.requiresSpellSlot) return {};
    return consumption.spellSlot ? { level: item.system.level ?? 1 } : undefined;
  }
  // Some of dnd5e's own dragons spend a use of a breath that has none.
  if (!uses?.max) return { pool, uses: 1 };
  const spare = uses.autoDestroy ? ((item.system.quantity ?? 1) - 1) * Number(uses.max) : 0;
  return {
    pool,
    uses: Math.floor((usesLeft(uses, when) + spare) / Math.max(Number(costs[0]?.value) || 1, 1)),
    ...(recharge && { recharge: Math.min(Math.max(Number(recharge.formula) || 6, 1), 6) }),
  };
}

/** How many slots there are of each level from 1, with those of pact magic. */
export function slotsOf(actor: Combatant, { rest }: FighterState): number[] {
  const slots: number[] = Array(MOST_LEVELS).fill(0);
  for (const [key, { level, value, max = 0 }] of Object.entries(actor.system.spells ?? {})) {
    const refilled = rest === "long" || (rest === "short" && key === "pact");
    const at = (level ?? Number(key.replace("spell", ""))) - 1;
    if (at in slots) slots[at] = (slots[at] ?? 0) + Math.max(refilled ? max : 0, value);
  }
  return slots.slice(0, slots.findLastIndex(Boolean) + 1);
}
