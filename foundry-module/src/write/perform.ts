// Writes the module's own updates: for the panel, macros, turns and regions.

import { type Action, diceFor } from "stamina-engine/slim";
import { type ActorState, requireState } from "../actor/state.js";
import { expectCard } from "../chat/cards.js";
import { isFighting } from "../foundry/actors.js";
import { passTime } from "../foundry/clock.js";
import { asId, newEntryId } from "../foundry/id.js";
import { writeOwn } from "../foundry/own-updates.js";
import { Queues } from "../foundry/queue.js";
import { orWarn, Refusal } from "../foundry/refusal.js";
import { isAction, type LogState, type RecordedAction, type Step } from "../log/entry.js";
import { eventsOf } from "../log/history.js";
import { playAction } from "../log/play-action.js";
import { draftUpdate } from "./draft.js";
import { completedPlan, type Plan, planFor } from "./plan.js";
import { listenersAllow, type Result } from "./public-hooks.js";
import { suppliesFor } from "./supplies.js";
import { syncActor } from "./sync.js";

/** This client takes one actor's actions one at a time, so that each sees what the last one did. */
const turns = new Queues();

export function requireOwned(actor: Actor): ActorState {
  const state = requireState(actor);
  if (!actor.isOwner) throw new Refusal("not-allowed");
  return state;
}

/**
 * Runs `work` after this client's earlier work on the actor has ended. It refuses a user who is no
 * owner.
 */
export function inTurn<T>(actor: Actor, work: () => Promise<T>): Promise<T> {
  requireOwned(actor);
  return turns.run(actor.uuid, work);
}

const needsAHalt = ({ action }: RecordedAction): boolean =>
  action?.type === "surge" && action.source !== "power";

/**
 * Asks the listeners, rolls the dice and writes a plan. Resolves to `null` if a listener cancels
 * it.
 */
export async function perform(actor: Actor, asked: Plan): Promise<Result | null> {
  return inTurn(actor, async () => {
    const plan = completedPlan(actor, asked);
    const actions = plan.steps.filter(isAction);
    if (actions.some(needsAHalt) && isFighting(actor)) throw new Refusal("in-combat");
    if (!listenersAllow(actor, actions)) return null;
    const { steps, rolls } = await rollFor(requireState(actor), plan);
    return write(actor, { ...plan, ...suppliesFor(actor, steps), steps }, rolls);
  });
}

/**
 * Stores a plan in one update, along with `more` changes. Resolves once the statuses and items
 * agree too.
 */
export async function write(
  actor: Actor,
  plan: Plan,
  rolls: Roll[] = [],
  more = {},
): Promise<Result> {
  const id = plan.id ? asId(plan.id) : newEntryId();
  const made = draftUpdate(actor, requireState(actor), { ...plan, id });
  if (made) {
    expectCard(actor, id, { group: plan.group, rolls });
    await writeOwn(actor, { ...more, ...made.changes }, made.options);
  }
  const played = requireState(actor).history.played.find(({ entry }) => entry.id === id);
  // Another module can veto an update, and then nothing is thrown.
  if (made && !played) throw new Refusal("not-saved");
  await syncActor(actor);
  if (played?.refusal) throw Refusal.from(played.refusal);
  return { id, status: requireState(actor).status, events: played ? eventsOf(played) : [] };
}

/**
 * Rolls the dice that a plan's steps need, as Foundry rolls that the table can see, and adds their
 * faces to the steps.
 */
async function rollFor({ character }: ActorState, plan: Plan) {
  const steps: Step[] = [];
  const rolls: Roll[] = [];
  let state: LogState = { character };
  try {
    for (const step of plan.steps) {
      const rolled = isAction(step) ? { ...step } : step;
      steps.push(rolled);
      if (!isAction(rolled)) continue;
      // `diceFor` also refuses a malformed action by name. Once stored as JSON, its fault could be
      // hidden.
      const dice = diceFor(state.character, rolled.action);
      // A `once` entry is not rolled here. Two clients may write it, so its dice are seeded from
      // its id.
      if (dice.length > 0 && !rolled.rolls && !plan.once) {
        const roll = await new Roll(
          dice.map(({ count, sides }) => `${count}d${sides}`).join(" + "),
        ).evaluate();
        rolls.push(roll);
        rolled.rolls = roll.dice.flatMap((die) => die.results.map(({ result }) => result));
      }
      state = playAction(state, rolled, "").after;
    }
  } catch (error) {
    throw Refusal.from(error);
  }
  return { steps, rolls };
}

export const performOrWarn = (actor: Actor, plan: Plan): Promise<Result | null> =>
  orWarn(actor, perform(actor, plan));

/** Performs one action that somebody chose, and advances world time by its length. */
export async function take(actor: Actor, action: Action): Promise<Result | null> {
  const result = await perform(actor, planFor(actor, action));
  await passTime(result?.events ?? []);
  return result;
}

/**
 * Performs several actors' actions at the same moment: they share a card, and time advances once.
 */
export async function takeTogether(actions: [Actor, Action][]): Promise<void> {
  const group = foundry.utils.randomID();
  const results = await Promise.all(
    actions.map(([actor, action]) => performOrWarn(actor, planFor(actor, action, { group }))),
  );
  await passTime(results.flatMap((result) => result?.events ?? []));
}
