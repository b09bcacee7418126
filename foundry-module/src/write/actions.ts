// Actions for the things that every game system has in common.

import { type Action, diceFor, type Sheet, type Status } from "stamina-engine/slim";
import { changesTo } from "../actor/resources.js";
import { type ActorState, stateOf } from "../actor/state.js";
import { system } from "../adapter/adapter.js";
import { type Changes, isRecord, numberAt } from "../foundry/changes.js";
import { ID, rawFlags } from "../foundry/id.js";
import { Refusal } from "../foundry/refusal.js";
import { t, warn } from "../foundry/text.js";
import type { RecordedAction, ResourceChange, WrittenHp } from "../log/entry.js";
import { has, kills } from "../log/hit-points.js";

/** A signed number is damage or healing. */
export const changeBy = (change: number): Action =>
  change < 0 ? { type: "damage", amount: -change } : { type: "heal", amount: change };

/** A plain number that a person types is taken literally. */
export const typedHp = (to: number): WrittenHp => ({ to, by: "person" });

/** How healing from an item counts under `buffer`. */
export const HEALING_KINDS = ["cure", "healSpell", "vigor", "noDice"] as const;
export type HealingKind = (typeof HEALING_KINDS)[number];

/** The kind that the game master marked an item as. */
export function markedKind(item: { flags: object }): HealingKind | undefined {
  const flags = rawFlags(item);
  return HEALING_KINDS.find((kind) => isRecord(flags) && flags.healing === kind);
}

export interface HealingItem {
  name: string;
  type: string;
  flags: object;
  identifier?: string;
}

/** The kind that an item is marked as, or else that its English name or identifier shows. */
export function healingKind(item: HealingItem | null | undefined): HealingKind {
  if (!item) return "cure";
  const name = (item.identifier ?? item.name).toLowerCase().replace(/\W+/g, "-");
  const heal = item.type === "spell" && /^(mass-)?heal(-mass)?$/.test(name);
  const vigor = /^potion-of-vigou?r$/.test(name);
  return markedKind(item) ?? (heal ? "healSpell" : vigor ? "vigor" : "cure");
}

export interface Healing {
  amount: number;
  /** The rolls that gave the amount, whose dice are counted. */
  rolls?: readonly Roll[] | undefined;
  /** How many dice there were, if the rolls are not at hand. */
  dice?: number | undefined;
  item?: HealingItem | null | undefined;
  casterLevel?: number;
  /** Whether stamina paid for the spell, if the rolls are not at hand. */
  paid?: boolean | undefined;
}

/** Notes on a spell's rolls that stamina paid for it. That goes into the chat with them, for whoever applies them. */
export function markPaid(rolls: readonly Roll[]): void {
  for (const { options } of rolls) Object.assign(options, { [ID]: { paid: true } });
}

export const wasPaid = (rolls: readonly Roll[]): boolean =>
  rolls.some(({ options }) => Object(rawFlags({ flags: options })).paid === true);

export const diceIn = (rolls: readonly Roll[]): number =>
  rolls.flatMap((roll) => roll.dice).reduce((count, die) => count + (die.number ?? 0), 0);

export function healing(
  status: Status,
  { amount, rolls = [], dice = diceIn(rolls), item, casterLevel = 0, ...cure }: Healing,
): Action {
  const paid = (cure.paid ?? wasPaid(rolls)) && { paid: true };
  const kind = has(status).soaks ? healingKind(item) : "noDice";
  if (kind === "healSpell") return { type: "healSpell", casterLevel, amount, ...paid };
  if (kind === "vigor") return { type: "vigor" };
  return { type: "heal", amount, ...(dice > 0 && kind === "cure" && { dice }), ...paid };
}

/** Healing from hit dice. They are named only where the rules count them, so that a card can say why no wounds were mended. */
export const fromHitDice = ({ houseRules }: Sheet, amount: number, hitDice: number): Action => ({
  type: "heal",
  amount,
  ...((houseRules?.hpPerHitDie || houseRules?.bodyPercent) && hitDice ? { hitDice } : {}),
});

/** A rest of any length is worth an hour, even where it takes a minute. */
export const restFor = (hours: number): Action => ({
  type: "rest",
  hours: Math.max(1, Math.floor(hours)),
});

/** A long rest is a night's sleep. Whole days of it are bed rest, where the rules have that. */
export function longRestFor(status: Status, hours: number): Action {
  const days = Math.floor(hours / 24);
  return days > 0 && has(status).soaks ? { type: "bedRest", days } : { type: "sleep" };
}

/** The healing that a system's rest writes into its update. Where stamina soaks, wounds stay. */
export function refill(
  { sheet, status, shown }: ActorState,
  updates: Changes,
  raises = 0,
): RecordedAction[] {
  const hp = numberAt(updates, system().paths.hp);
  if (has(sheet).soaks || hp === undefined) return [];
  const from = sheet.healsFromZero ? Math.max(shown.value, 0) : shown.value;
  // A full refill stays one if an earlier cure is undone.
  const amount = hp >= status.maxHp + Math.min(raises, 0) ? hp - Math.min(from, 0) : hp - from;
  return amount > 0 ? [{ action: { type: "heal", amount } }] : [];
}

export type ItemUpdate = Changes & { _id: string };

/** All else that a rest's updates refill, so that an undo can take it back. */
export function refilledBy(
  actor: Actor,
  updates: Changes,
  itemUpdates: ItemUpdate[] = [],
): ResourceChange[] {
  const items = itemUpdates.flatMap((changes) => {
    const item = actor.items.get(changes._id);
    return item ? changesTo(item, changes) : [];
  });
  return [...changesTo(actor, updates), ...items];
}

/** Why the rules would refuse an action, if they would. */
export function refusalOf(
  { character }: Pick<ActorState, "character">,
  action: Action,
): Refusal | undefined {
  try {
    diceFor(character, action);
    return undefined;
  } catch (error) {
    return Refusal.from(error);
  }
}

/** Whether the system's death save is due by these rules too. If not, the user is told why. */
export function allowDeathSave(actor: Actor): boolean {
  const state = stateOf(actor);
  if (!state) return true;
  const { sheet, status } = state;
  const collapsed = status.condition === "unconscious" && status.hp > 0;
  if (!kills(sheet) && status.downBy !== "hardship" && !collapsed) return true;
  warn(t(kills(sheet) ? "deathSave.none" : "deathSave.stable"));
  return false;
}
