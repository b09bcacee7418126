// Turns a plan into one log entry, and the update that stores it. Nothing here writes.

import type { Sheet } from "stamina-engine/slim";
import type { ActorState } from "../actor/state.js";
import { system } from "../adapter/adapter.js";
import { LOWEST_HP } from "../adapter/creature.js";
import { hasEffectStatus } from "../foundry/actors.js";
import type { Changes } from "../foundry/changes.js";
import { asId, newEntryId } from "../foundry/id.js";
import { now } from "../foundry/moment.js";
import { Refusal } from "../foundry/refusal.js";
import { hasSeenEntry } from "../foundry/seen-entries.js";
import {
  drainOf,
  growing,
  isAction,
  type LogEntry,
  type Step,
  type WrittenHp,
} from "../log/entry.js";
import { type History, lastSeq, nextEntry, type PlayedEntry } from "../log/history.js";
import { isDead, numberOf } from "../log/hit-points.js";
import { raisedBy, underSheet } from "../log/maximum.js";
import { extend } from "../log/replay.js";
import type { Plan } from "./plan.js";
import { changesToStore } from "./store.js";

/** An update that is ready to be sent, and the entry in it. */
export interface Draft {
  changes: Changes;
  options: Changes;
  played: PlayedEntry;
}

/**
 * The highest sequence number that this client has used for each actor, whether or not it is saved
 * yet.
 */
const sent = new WeakMap<Actor, number>();

/**
 * The sheet to play a plan under: its maximum is raised as the update raises it, and a soft floor
 * is lowered to any hit points that are written below it.
 */
function sheetToHold({ sheet, creature }: ActorState, { steps, raises }: Plan): Sheet {
  const held = raisedBy(sheet, raises);
  if (!creature.negative?.soft) return held;
  const written = steps.flatMap((step) => (isAction(step) ? [] : Math.max(step.to, LOWEST_HP)));
  return { ...held, lowestHp: Math.min(sheet.lowestHp ?? 0, ...written) };
}

/**
 * Splits hit points that are written above the maximum into two steps: up to the maximum, and the
 * rest. The system stores the rest, so the log keeps it too, but no card shows it.
 */
function withSurplusApart(plan: Plan, { shown }: ActorState): Plan {
  const max = shown.max + (plan.raises ?? 0);
  const isAbove = (step: Step): step is WrittenHp => !isAction(step) && step.to > max;
  if (system().paths.offset || !plan.steps.some(isAbove)) return plan;
  const steps = plan.steps.flatMap((step) =>
    isAbove(step) ? [{ ...step, to: max }, growing(step.to - max)] : [step],
  );
  return { ...plan, steps, ...(shown.value >= max && plan.steps.length === 1 && { silent: true }) };
}

/**
 * Whether a step is one that the system allows for an actor that it has marked dead: damage,
 * healing, written hit points, or a `set` of anything but hit points.
 */
function isAllowedWhileDead(step: Step): boolean {
  if (!isAction(step)) return true;
  const { action } = step;
  return action.type === "set"
    ? action.hp === undefined
    : ["damage", "lose", "heal"].includes(action.type);
}

/** Whether a person typed higher hit points, above 0. That removes the system's dead status. */
const typesHigherHp = ({ shown }: ActorState, { steps: [step] }: Plan): boolean =>
  step !== undefined &&
  !isAction(step) &&
  step.by === "person" &&
  step.to > Math.max(shown.value, 0);

const mayHit = (step: Step): boolean =>
  !isAction(step) || step.action.type === "damage" || step.action.type === "lose";

/**
 * Plays a plan as the actor's next entry, and returns the update that stores it. Throws a `Refusal`
 * if the rules refuse, and returns nothing if the plan is done already or has nothing to do.
 */
export function draftUpdate(actor: Actor, state: ActorState, asked: Plan): Draft | undefined {
  const plan = withSurplusApart(asked, state);
  const {
    id: given,
    group: _group,
    counted: _counted,
    raises: _raises,
    used,
    owes,
    ...fields
  } = plan;
  const id = given ? asId(given) : newEntryId();
  if (hasSeenEntry(actor, id) || state.history.log.entries.some((entry) => entry.id === id))
    return undefined;
  const sheet = sheetToHold(state, plan);
  const { passing } = state.creature;
  const add = (history: History, entry: Omit<LogEntry, "seq">) =>
    extend(history, nextEntry(history, sheet, { ...entry, passing }, sent.get(actor)));

  let { history } = state;
  // The log learns of the system's dead status only when the rules must judge the plan by it: to
  // refuse an action to the dead, or to count a `set` of hit points as a revival.
  const keptAlive = state.markedDead && plan.steps.every(isAllowedWhileDead);
  if (state.markedDead && !keptAlive) {
    const steps = [{ action: { type: "set", dead: true } as const }];
    history = add(history, { id: newEntryId(), steps, silent: true });
  }
  const revives = plan.revives || (keptAlive && typesHigherHp(state, plan)) || undefined;
  const drain = drainOf(plan.steps);
  const writes = !plan.steps.every(isAction);
  const from = writes
    ? numberOf(underSheet(history.state, sheet, passing).character).value
    : undefined;
  const saw = drain || writes ? lastSeq(history) : undefined;
  const riders = system().statuses.riders?.filter((rider) => hasEffectStatus(actor, rider));
  const filled = <T>(list: T[] | undefined) => (list?.length ? list : undefined);
  history = add(history, {
    ...fields,
    ...(plan.steps.some(mayHit) && now()),
    id,
    saw,
    from,
    revives,
    used: filled(used),
    owes: filled(owes),
    riders: filled(riders),
  });

  const played = history.played.at(-1) as PlayedEntry;
  if (played.refusal) throw Refusal.from(played.refusal);
  if (played.skipped) return undefined;
  if (keptAlive) {
    const rises = numberOf(played.after.character).value > numberOf(played.before.character).value;
    if (rises && !game.user.isGM) throw new Refusal("only-gm-revives");
  } else if (isDead(state.character)) {
    const revived = !isDead(played.after.character);
    if (revived && !game.user.isGM) throw new Refusal("only-gm-revives");
    const overrides =
      plan.undoes || played.results.some(({ recorded }) => recorded.action.type === "set");
    if (!revived && !overrides) return undefined;
  }

  sent.set(actor, played.entry.seq);
  return { ...changesToStore(actor, state, history, played.after.character.sheet, played), played };
}
