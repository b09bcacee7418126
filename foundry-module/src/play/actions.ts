// Actions for the things that every game system has in common.

import { type Action, diceFor, type Status, status } from "stamina-engine/slim";
import { join } from "../actor/joining.js";
import { rawFlags, type Step } from "../actor/ledger.js";
import { negativeOf, type Standing } from "../actor/standing.js";
import { clamp, isRecord } from "../foundry/changes.js";
import { Refusal } from "./refusal.js";

/** A signed number is damage or healing. */
export const changeBy = (change: number): Action =>
  change < 0 ? { type: "damage", amount: -change } : { type: "heal", amount: change };

/** A plain number is the new value. As on any sheet, one past the maximum means the maximum. */
export function setTo(status: Status, pool: "hp" | "stamina", value: number): Action {
  if (pool === "stamina") return { type: "set", stamina: clamp(value, 0, status.maxStamina ?? 0) };
  return { type: "set", hp: Math.min(value, status.maxHp) };
}

/** Typed hit points. The core has no negative ones under `pool` and `marks`, but the system may. */
export function typedHp(standing: Standing, value: number): Step[] {
  const below = value < 0 && negativeOf(standing);
  const set = { action: setTo(standing.status, "hp", below ? 0 : value) };
  return below ? [set, { action: changeBy(value), skipTemp: true }] : [set];
}

/** A number typed over the stored hit points, which under `buffer` stand for stamina if there is any. */
export function typedStoredHp(standing: Standing, value: number): Step[] {
  const { status: now, ledger, creature } = standing;
  if (now.ruleset !== "buffer") return typedHp(standing, value);
  if (now.maxStamina) return [{ action: setTo(now, "stamina", value) }];
  const { sheet } = ledger.character;
  const typed = { ...creature, hp: clamp(value, 0, sheet.hitPoints), dead: false };
  return typedHp(standing, status(join(sheet, typed)).hp);
}

/** How healing from an item counts under `buffer`. */
export const HEALING_KINDS = ["cure", "healSpell", "vigor", "noDice"] as const;
export type HealingKind = (typeof HEALING_KINDS)[number];

/** The kind that the game master marked an item as. */
export function markedKind(item: { flags: object }): HealingKind | undefined {
  const flags = rawFlags(item);
  return HEALING_KINDS.find((kind) => isRecord(flags) && flags.healing === kind);
}

/** The kind that an item is marked as, or else that its English name or identifier shows. */
export function healingKind(item: HealingItem | null | undefined): HealingKind {
  if (!item) return "cure";
  const name = (item.identifier ?? item.name).toLowerCase().replace(/\W+/g, "-");
  const heal = item.type === "spell" && /^(mass-)?heal(-mass)?$/.test(name);
  const vigor = /^potion-of-vigou?r$/.test(name);
  return markedKind(item) ?? (heal ? "healSpell" : vigor ? "vigor" : "cure");
}

interface HealingItem {
  name: string;
  type: string;
  flags: object;
  identifier?: string;
}

export const countDice = (rolls: readonly Roll[] = []): number =>
  rolls.flatMap((roll) => roll.dice).reduce((count, die) => count + (die.number ?? 0), 0);

export interface Healing {
  kind: HealingKind;
  amount: number;
  dice: number;
  casterLevel: number;
}

export function healing({ ruleset }: Status, { kind, amount, dice, casterLevel }: Healing): Action {
  if (ruleset !== "buffer" || kind === "noDice") return { type: "heal", amount };
  if (kind === "healSpell") return { type: "healSpell", casterLevel, amount };
  return kind === "vigor" ? { type: "vigor" } : { type: "heal", amount, dice };
}

/** Why the rules would refuse an action, if they would. */
export function refusalOf({ ledger }: Standing, action: Action): Refusal | undefined {
  try {
    diceFor(ledger.character, action);
    return undefined;
  } catch (error) {
    return Refusal.from(error);
  }
}
