// Handles an update that has no entry: gathers what this client knows about the hit points in it,
// asks `meaningOf` what they mean, and records that.

import { status } from "stamina-engine/slim";
import type { ActorState } from "../actor/state.js";
import { system, type UpdateKind } from "../adapter/adapter.js";
import { storedHp } from "../adapter/creature.js";
import { type Changes, drop, numberAt, writtenAt } from "../foundry/changes.js";
import { isRecent } from "../foundry/moment.js";
import { growing, type Writer } from "../log/entry.js";
import { lastHit, type PlayedEntry } from "../log/history.js";
import { additionOf, numberOf } from "../log/hit-points.js";
import { raisedBy, surplusOver, underSheet } from "../log/maximum.js";
import { meaningOf } from "../log/written-hp.js";
import type { Plan } from "../write/plan.js";
import { type Mark, record } from "../write/record.js";
import { wasTyped } from "./typed.js";
import { dropRaisedMaximum, riseOfMaximum } from "./written-maximum.js";

/** What is known of an update besides its data. */
interface Clues {
  kind?: UpdateKind | undefined;
  mark?: Mark | undefined;
  /** The update writes back a copy of the whole actor. */
  isCopy?: boolean;
}

/** The total that an update writes, whether as hit points or as an offset from the maximum. */
export function writtenHp({ sheet }: ActorState, changes: Changes): number | undefined {
  const { hp, offset } = system().paths;
  const distance = numberAt(changes, offset);
  return numberAt(changes, hp) ?? (distance === undefined ? undefined : sheet.hitPoints + distance);
}

export function dropNumber(changes: Changes): void {
  for (const path of [system().paths.hp, system().paths.offset]) drop(changes, path);
}

/**
 * Adds the entry that an update's hit points stand for, or takes them out if they change nothing.
 */
export function readNumber(
  actor: Actor,
  state: ActorState,
  changes: Changes,
  clues: Clues = {},
): void {
  const { kind, mark } = clues;
  if (kind !== "resize") dropRaisedMaximum(actor, state, changes);
  // A mark from `markUpdate` no longer counts if another module has rewritten the hit points since.
  const marked = mark && numberAt(changes, system().paths.hp) === mark.hp;
  // An update without hit points does not begin a log, so that an unlinked token goes on following
  // its base actor.
  if (!marked && !state.stored && writtenHp(state, changes) === undefined) return;
  const plan = marked
    ? { raises: riseOfMaximum(actor, changes), ...mark.plan }
    : planFor(actor, state, changes, clues);
  if (!record(actor, changes, plan)) dropNumber(changes);
}

function planFor(actor: Actor, state: ActorState, changes: Changes, clues: Clues): Plan {
  const { shown, sheet, creature, history } = state;
  const { paths, seesHealing } = system();
  const to = writtenHp(state, changes);
  const surplus = surplusOver(history.state, sheet);
  // An update without hit points keeps those that are stored above the maximum.
  if (to === undefined) return { steps: [], raises: surplus };

  const by = writerOf(to, clues);
  const raises = movesAfterwards(changes) ? 0 : riseOfMaximum(actor, changes);
  const after = underSheet(history.state, raisedBy(sheet, raises), creature.passing);
  const otherwise = numberOf(after.character);
  const writesOwnMax = additionOf(state) !== 0 && writtenAt(changes, paths.max) !== undefined;
  const readsStored = writesOwnMax || clues.kind || clues.isCopy;
  const hit = lastHit(history);
  // Once a new maximum has moved the total, undoing the hit no longer leads back to the total
  // before it.
  const isLatest =
    hit && isRecent(hit.entry) && numberOf(hit.after.character).value === shown.value;
  const meaning = meaningOf({
    to,
    by,
    shown: shown.value,
    otherwise,
    rise: raises,
    stored: readsStored ? storedHp(actor, creature) : undefined,
    isOver: !raises && storedHp(actor, creature) > shown.max,
    // A dialog sends its unchanged maximum along with typed hit points, and so does a copy. Neither
    // is a new maximum.
    ownMax:
      writesOwnMax && !clues.isCopy && (raises || by !== "person")
        ? sheet.hitPoints + raises
        : undefined,
    beforeHit: isLatest ? numberOf(hit.before.character).value : undefined,
    seesHealing,
  });

  if (meaning === "undo" && hit) return { ...takingBack(hit, state), raises };
  if (meaning === "withMaximum")
    return { steps: [growing(raises || to - shown.value)], silent: true };
  if (meaning === "nothing") {
    // If this write replaces stored hit points that were above the maximum, an empty step logs the
    // maximum that cuts them.
    const isShown = to === shown.value;
    const cuts = isShown ? surplus > 0 : to === otherwise.value;
    const steps = cuts ? [{ action: { type: "set" } as const }] : [];
    return { steps, silent: true, raises: isShown ? 0 : raises };
  }
  const full = meaning === "full" && { to: Math.max(to, otherwise.max), full: true };
  return { steps: [{ to, by, ...full }], silent: by === "level", raises };
}

/**
 * Whether an update's hit points count from the old maximum. They do in a system that stores an
 * offset, unless the update writes hit points and a maximum together.
 */
function movesAfterwards(changes: Changes): boolean {
  const { offset, max } = system().paths;
  const writes = (path?: string) => writtenAt(changes, path) !== undefined;
  return offset !== undefined && (writes(offset) || !writes(max));
}

function writerOf(to: number, { kind, isCopy }: Clues): Writer {
  if (kind === "resize") return "level";
  return wasTyped(to) || (kind === "form" && !isCopy) ? "person" : "code";
}

/**
 * The plan that undoes a hit but leaves temporary hit points as they are. A writer that wants those
 * back writes them too.
 */
function takingBack({ entry, before }: PlayedEntry, { status: now, markedDead }: ActorState): Plan {
  const tookTemp = status(before.character).tempHp !== now.tempHp;
  const steps = tookTemp ? [{ action: { type: "set", tempHp: now.tempHp } as const }] : [];
  return { undoes: entry.id, steps, ...(markedDead && { revives: true }) };
}
