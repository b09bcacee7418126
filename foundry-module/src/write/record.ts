// Adds an entry to an update that the system or another module is about to send.

import { status } from "stamina-engine/slim";
import { type ActorState, stateOf } from "../actor/state.js";
import { system } from "../adapter/adapter.js";
import { expectCard } from "../chat/cards.js";
import { type Changes, drop, numberAt, put, writtenAt } from "../foundry/changes.js";
import { FLAGS_PATH, newEntryId } from "../foundry/id.js";
import { Refusal, warnOf } from "../foundry/refusal.js";
import { isAction, type RecordedAction } from "../log/entry.js";
import { actionsOf, type PlayedEntry } from "../log/history.js";
import { type Draft, draftUpdate } from "./draft.js";
import { completedPlan, type Plan } from "./plan.js";
import { listenersAllow } from "./public-hooks.js";

export const MARK_PATH = `${FLAGS_PATH}.mark`;

/** What `markUpdate` puts into an update. */
export interface Mark {
  plan: Plan;
  /** The hit points that the system meant to write. */
  hp: number | undefined;
}

/**
 * Like `record`, for a caller that has no actor at hand. The plan travels in the update as a flag,
 * and `reviewUpdate` records it.
 */
export function markUpdate(updates: Changes, plan: Plan): void {
  const hp = numberAt(updates, system().paths.hp);
  const mark: Mark = { plan: { id: newEntryId(), ...plan }, hp };
  put(updates, { [MARK_PATH]: JSON.stringify(mark) });
}

/**
 * Adds a plan's entry to an update, and replaces the update's hit points with those that the rules
 * give, so later listeners see the true values. If the rules refuse or a listener cancels, it
 * returns nothing and the update keeps the present values. A refusal is shown to the user.
 */
export function record(
  actor: Actor,
  updates: Changes,
  plan: Plan,
  { asks = true } = {},
): PlayedEntry | undefined {
  const state = stateOf(actor);
  if (!state) return undefined;
  let made: Draft | undefined;
  const own = completedPlan(actor, plan);
  const counters = writtenCounters(state, updates, own);
  const steps = [...own.steps, ...counters];
  try {
    const silent = (own.steps.length === 0 && !own.undoes) || plan.silent || undefined;
    made =
      steps.length > 0 || own.undoes
        ? draftUpdate(actor, state, { ...own, steps, silent })
        : undefined;
  } catch (error) {
    warnOf(actor, Refusal.from(error));
  }
  const asked = made && !made.played.entry.silent && asks;
  const actions = made ? actionsOf(made.played).slice(0, -counters.length || undefined) : [];
  if (!made || (asked && !listenersAllow(actor, actions))) return keepPresentValues(state, updates);

  const { hp, offset } = system().paths;
  if (offset) drop(updates, hp);
  put(updates, made.changes);
  expectCard(actor, made.played.entry.id, { group: plan.group });
  return made.played;
}

/**
 * Steps for temporary hit points and surges that an update writes, and that its plan does not
 * account for.
 */
function writtenCounters(
  { status: now, creature, character }: ActorState,
  updates: Changes,
  { steps, counted }: Plan,
): RecordedAction[] {
  const { paths } = system();
  const types = steps.filter(isAction).map(({ action }) => action.type);
  const actions: RecordedAction[] = [];
  const tempHp =
    writtenAt(updates, paths.temp) === undefined
      ? now.tempHp
      : Math.max(0, numberAt(updates, paths.temp) ?? 0);
  if (tempHp !== now.tempHp && !types.includes("damage"))
    actions.push({ action: { type: "set", tempHp } });
  const surges = numberAt(updates, paths.surges);
  const { maxSurges } = status(character);
  const moved = surges !== undefined && maxSurges !== null && surges !== creature.surges;
  if (moved && !counted && !types.includes("surge") && !types.includes("sleep")) {
    const left = Math.max(0, Math.min(surges, maxSurges));
    actions.push({ action: { type: "set", surges: left }, shift: left - (now.surges ?? 0) });
  }
  return actions;
}

/**
 * Edits an update so that it writes the hit points, temporary hit points and surges that the actor
 * has now.
 */
function keepPresentValues(
  { shown, status: now, creature }: ActorState,
  updates: Changes,
): undefined {
  const { hp, offset, temp, surges } = system().paths;
  const unchanged: [string | undefined, unknown][] = [
    [hp, shown.value],
    [offset, shown.value - creature.sheet.hitPoints],
    [temp, now.tempHp],
    [surges, now.surges ?? writtenAt(updates, surges)],
  ];
  for (const [path, value] of unchanged) {
    if (path && (numberAt(updates, path) ?? value) !== value) put(updates, { [path]: value });
  }
  return undefined;
}
