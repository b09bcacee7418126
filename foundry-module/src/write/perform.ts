// Actions that the module writes itself: those of the panel, of macros, of turns and of regions.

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

/** This page takes one actor's actions in turn, so that each sees what the last one did. */
const turns = new Queues();

export function requireOwned(actor: Actor): ActorState {
  const state = requireState(actor);
  if (!actor.isOwner) throw new Refusal("not-allowed");
  return state;
}

export function inTurn<T>(actor: Actor, work: () => Promise<T>): Promise<T> {
  requireOwned(actor);
  return turns.run(actor.uuid, work);
}

const needsAHalt = ({ action }: RecordedAction): boolean =>
  action?.type === "surge" && action.source !== "power";

/** Carries out a plan. Resolves to `null` if a `staminaEngine.preApply` listener cancels it. */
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

/** Stores a plan in one update. It resolves once the icons and the items agree too. */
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

/** Gives each step the faces that it needs, as Foundry rolls that the table can see. */
async function rollFor({ character }: ActorState, plan: Plan) {
  const steps: Step[] = [];
  const rolls: Roll[] = [];
  let state: LogState = { character };
  try {
    for (const step of plan.steps) {
      const rolled = isAction(step) ? { ...step } : step;
      steps.push(rolled);
      if (!isAction(rolled)) continue;
      // This also refuses a malformed action by name, which storing it as JSON could hide.
      const dice = diceFor(state.character, rolled.action);
      // Two clients that write the same entry must roll alike, so its dice come from its id.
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

/** Takes one action that somebody chose, and lets its time pass. */
export async function take(actor: Actor, action: Action): Promise<Result | null> {
  const result = await perform(actor, planFor(actor, action));
  await passTime(result?.events ?? []);
  return result;
}

/** Takes actions at the same moment: they share a card, and their time passes once. */
export async function takeTogether(actions: [Actor, Action][]): Promise<void> {
  const group = foundry.utils.randomID();
  const results = await Promise.all(
    actions.map(([actor, action]) => performOrWarn(actor, planFor(actor, action, { group }))),
  );
  await passTime(results.flatMap((result) => result?.events ?? []));
}
