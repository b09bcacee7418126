// Turns a game system's healing into an action, by the item and the dice that it came from.

import type { Action, Sheet, Status } from "stamina-engine/slim";
import { isRecord } from "../foundry/changes.js";
import { ID, rawFlags } from "../foundry/id.js";
import { has } from "../log/traits.js";

/** How healing from an item counts under `buffer`. */
export const HEALING_KINDS = ["cure", "healSpell", "vigor", "noDice"] as const;

export type HealingKind = (typeof HEALING_KINDS)[number];

/** The kind of healing that the game master has marked an item as. */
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

/** An item's kind of healing: as it is marked, or else as its English name or identifier shows. */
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

/**
 * Notes in a spell's rolls that stamina paid for it. The note goes into the chat with them, for
 * whoever applies them.
 */
export function markPaid(rolls: readonly Roll[]): void {
  for (const { options } of rolls) Object.assign(options, { [ID]: { paid: true } });
}

export const wasPaid = (rolls: readonly Roll[]): boolean =>
  rolls.some(({ options }) => Object(rawFlags({ flags: options })).paid === true);

export const diceIn = (rolls: readonly Roll[]): number =>
  rolls.flatMap((roll) => roll.dice).reduce((count, die) => count + (die.number ?? 0), 0);

/** The action for healing from a spell, a potion or a roll. */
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

/**
 * The action for healing from hit dice. It names the dice only where the house rules count them, so
 * that a card can otherwise say why no wounds were mended.
 */
export const fromHitDice = ({ houseRules }: Sheet, amount: number, hitDice: number): Action => ({
  type: "heal",
  amount,
  ...((houseRules?.hpPerHitDie || houseRules?.bodyPercent) && hitDice ? { hitDice } : {}),
});
