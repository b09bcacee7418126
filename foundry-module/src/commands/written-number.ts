// Works out what the writer of an update meant by its hit points.

import { type Changes, drop, numberAt } from "../host/changes.js";
import { isDeed, type Move } from "../model/entry.js";
import { underSheet } from "../model/maximum.js";
import { has, numberOf } from "../model/number.js";
import { system, type UpdateKind } from "./adapter.js";
import { storedHp } from "./creature.js";
import { raisedBy } from "./draft.js";
import { type Mark, record } from "./record.js";
import type { Standing } from "./standing.js";
import { wasTyped } from "./typed.js";
import { readMaximum } from "./written-maximum.js";

/** What is known of an update besides its numbers. */
interface Clues {
  kind?: UpdateKind | undefined;
  mark?: Mark | undefined;
  /** It writes back a copy of the whole actor. */
  isCopy?: boolean;
}

/** The hit points that an update writes, as the one number. */
export function writtenHp({ sheet }: Standing, changes: Changes): number | undefined {
  const { hp, offset } = system().paths;
  const distance = numberAt(changes, offset);
  return numberAt(changes, hp) ?? (distance === undefined ? undefined : sheet.hitPoints + distance);
}

export function dropNumber(changes: Changes): void {
  for (const path of [system().paths.hp, system().paths.offset]) drop(changes, path);
}

/** Gives an update the entry that its number stands for, or takes out a number that changes nothing. */
export function readNumber(
  actor: Actor,
  standing: Standing,
  changes: Changes,
  clues: Clues = {},
): void {
  const to = writtenHp(standing, changes);
  const { kind, raises } = readMaximum(actor, standing, changes, clues.kind, to);
  const { mark } = clues;
  // If another module has rewritten the hit points since they were marked, its number stands.
  const marked = mark && numberAt(changes, system().paths.hp) === mark.hp;
  const steps =
    marked || to === undefined ? [] : meaningOf(actor, standing, to, { ...clues, kind, raises });
  const plan = marked ? mark.plan : { steps, silent: kind === "resize" || steps.every(isDeed) };
  if (!record(actor, changes, { raises, ...plan })) dropNumber(changes);
}

function meaningOf(
  actor: Actor,
  standing: Standing,
  to: number,
  clues: Clues & { raises: number },
): Move[] {
  const { shown, sheet, creature, history } = standing;
  const { kind, raises, isCopy } = clues;
  const typed = wasTyped(to);
  const max = shown.max + raises;
  if (to === shown.value) return [];
  if (kind === "resize") {
    if (!has(sheet).soaks) return [{ to, by: "level" }];
    // Stamina follows its maximum by itself, so no healing before or after belongs to this rise.
    const claims = to > shown.value && !raises && standing.status.condition !== "dead";
    return claims ? [{ action: { type: "heal", amount: 0 }, withMaximum: true }] : [];
  }
  // The maximum alone brings the actor to this number, and the entry only records its sheet.
  const moved = underSheet(history.state, raisedBy(sheet, raises), creature.passing);
  if (to === numberOf(moved.character).value) return [{ action: { type: "set" } }];

  if (kind === "form") {
    const stored = storedHp(actor, creature);
    if (!typed && (to === stored || to === stored + raises)) return [];
    if (to === sheet.hitPoints + raises && !isCopy && (raises || !typed))
      return [{ to: max, by: "person" }];
  }
  if (typed || (kind === "form" && !isCopy)) return [{ to, by: "person" }];
  // A writer that follows an effect on the maximum stops at that maximum, and means no full heal.
  if (has(sheet).soaks && to === max && to < storedHp(actor, creature)) return [];
  const full = to >= max && to - shown.value > (moved.raised ?? 0);
  return [{ to, by: "code", ...(system().seesHealing && full && { full }) }];
}
