// Works out what the writer of an update meant by its hit points and its maximum.

import { type Changes, drop, numberAt, put, valueAt, writtenAt } from "../host/changes.js";
import type { Written } from "../model/entry.js";
import { hitTakenBack } from "../model/history.js";
import { has } from "../model/number.js";
import { system, type UpdateKind } from "./adapter.js";
import { storedHp } from "./creature.js";
import { type Mark, record } from "./record.js";
import type { Standing } from "./standing.js";
import { wasTyped } from "./typed.js";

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
  const { kind, raises } = readMaximum(actor, standing, changes, clues.kind);
  const { mark } = clues;
  // If another module has rewritten the hit points since they were marked, its number stands.
  const marked = mark && numberAt(changes, system().paths.hp) === mark.hp;
  const move =
    marked || to === undefined
      ? undefined
      : meaningOf(actor, standing, to, { ...clues, kind, raises });
  const { played, state } = standing.history;
  // The system may have marked the fallen dead, and a game master's undo goes through all the same.
  const revives = standing.markedDead && game.user.isGM && hitTakenBack(played, state, move);
  const plan = marked
    ? mark.plan
    : { steps: move ? [move] : [], silent: kind === "resize", ...(revives && { revives: true }) };
  if (!record(actor, changes, { raises, ...plan })) dropNumber(changes);
}

/** Keeps our raised maximum out of the stored data, and works out how far the real one moves. */
function readMaximum(
  actor: Actor,
  standing: Standing,
  changes: Changes,
  kind: UpdateKind | undefined,
) {
  const { shown, sheet } = standing;
  const { max: path } = system().paths;
  const raises = system().raises?.(actor, changes) ?? 0;
  if (!path || writtenAt(changes, path) === undefined) return { kind, raises };
  const [sent, stored] = [numberAt(changes, path), numberAt(actor._source as Changes, path)];
  const [prepared, isRaised] = [Number(valueAt(actor, path)), shown.max !== sheet.hitPoints];

  if (kind !== "resize" && sent !== stored && (sent === prepared || sent === shown.max)) {
    if (isRaised) drop(changes, path);
    return { kind, raises };
  }
  // Only a writer that has read the stored data knows the system's own maximum.
  const ownTerms = kind ?? (isRaised ? "form" : undefined);
  if (sent === stored) return { kind: ownTerms, raises };
  if (sent === undefined || stored === undefined) return { kind: "resize" as const, raises };
  // One that adds as much to the hit points as to the maximum has read ours.
  const added = sent - prepared;
  if (isRaised && added > 0 && writtenHp(standing, changes) === shown.value + added) {
    put(changes, { [path]: stored + added });
    return { kind, raises: raises + added };
  }
  return { kind: ownTerms, raises: raises + sent - stored };
}

function meaningOf(
  actor: Actor,
  standing: Standing,
  to: number,
  clues: Clues & { raises: number },
): Written | undefined {
  const { shown, sheet, creature } = standing;
  const { kind, raises, isCopy } = clues;
  const typed = wasTyped(to);
  const max = shown.max + raises;
  // Stamina follows its maximum by itself.
  const follows = has(sheet).soaks && (kind === "resize" || to === shown.value + raises);
  if (to === shown.value || follows) return undefined;
  if (kind === "resize") return { to, by: "level" };

  if (kind === "form") {
    const stored = storedHp(actor, creature);
    if (!typed && (to === stored || to === stored + raises)) return undefined;
    if (to === sheet.hitPoints + raises && !isCopy && (raises || !typed))
      return { to: max, by: "person" };
  }
  if (typed || (kind === "form" && !isCopy)) return { to, by: "person" };
  return { to, by: "code", ...(system().seesHealing && to >= max && { full: true }) };
}
