// Where every action starts, on the client of whoever takes it.

import type { Action, Event, TimeUnit } from "stamina-engine/slim";
import { completed, describeLosses, speedLosses, totalFeet } from "../actor/speed.js";
import { requireStanding, standingOf } from "../actor/standing.js";
import { ID } from "../foundry/id.js";
import { t, warn } from "../foundry/text.js";
import { refusalOf } from "./actions.js";
import { dispatch } from "./dispatch.js";
import { Refusal } from "./refusal.js";
import type { Plan, Result } from "./request.js";

/** An exploration turn is ten minutes in the games that have one. */
const SECONDS: Record<TimeUnit, number> = { turn: 600, minute: 60, hour: 3600, day: 86_400 };
/** Faults that no action still in the queue could cure, and that JSON might hide from the writer. */
const MALFORMED = ["invalid-input", "unsupported-action"];

/** Carries out a plan. Resolves to `null` if a `staminaEngine.preApply` listener cancels it. */
export async function perform(actor: Actor, plan: Plan): Promise<Result | null> {
  const standing = requireStanding(actor);
  if (!actor.isOwner) throw new Refusal("not-allowed");
  const steps = plan.steps.map((step) => ({ ...step, action: completed(actor, step.action) }));
  for (const { action } of steps) {
    if (Hooks.call("staminaEngine.preApply", actor, action) === false) return null;
    const refusal = refusalOf(standing, action);
    if (refusal && MALFORMED.includes(refusal.code)) throw refusal;
  }
  const id = plan.id ?? foundry.utils.randomID();
  const result = await dispatch(actor, { ...plan, kind: "act", actor: actor.uuid, id, steps });
  for (const { action } of steps) Hooks.callAll("staminaEngine.applied", actor, action, result);
  return result;
}

/** Undoes one log entry, or the latest. */
export async function undo(actor: Actor, entry?: string, group?: string): Promise<Result> {
  requireStanding(actor);
  if (!actor.isOwner) throw new Refusal("not-allowed");
  const id = foundry.utils.randomID();
  return dispatch(actor, { kind: "undo", actor: actor.uuid, id, entry, group });
}

/** For work that a click or a game system starts: a refusal is shown, not thrown. */
export async function orWarn<T>(actor: Actor, work: Promise<T>): Promise<T | null> {
  try {
    return await work;
  } catch (error) {
    warnOf(actor, Refusal.from(error));
    return null;
  }
}

/** A monster's name may be hidden from the player who tried to change it. */
export const warnOf = ({ name, isOwner }: Actor, { message }: Refusal): void =>
  warn(isOwner ? t("refusal.named", { name, message }) : message);

export const performOrWarn = (actor: Actor, plan: Plan): Promise<Result | null> =>
  orWarn(actor, perform(actor, plan));

/** The plan for one action that somebody chose. An exertion says what slowed the actor. */
export function planFor(actor: Actor, action: Action, extra: Omit<Plan, "steps"> = {}): Plan {
  const plan = { steps: [{ action }], ...extra };
  if (action?.type !== "exert" || !standingOf(actor)) return plan;
  const losses = speedLosses(actor);
  const own = (action.speedLost ?? totalFeet(losses)) === totalFeet(losses);
  return own ? { note: describeLosses(losses), ...plan } : plan;
}

/** Takes actions at the same moment: they share a card, and their time passes once. */
export async function performTogether(actions: [Actor, Action][]): Promise<void> {
  const group = foundry.utils.randomID();
  const results = await Promise.all(
    actions.map(([actor, action]) => performOrWarn(actor, planFor(actor, action, { group }))),
  );
  await passTime(results.flatMap((result) => result?.events ?? []));
}

/** Only a game master's actions move the clock, or four players asleep would take 32 hours. */
export async function passTime(events: Event[]): Promise<void> {
  if (!game.user.isGM || !game.settings.get(ID, "advanceTime")) return;
  const spans = events.map((e) => (e.type === "timePassed" ? e.count * SECONDS[e.unit] : 0));
  const seconds = Math.max(0, ...spans);
  if (seconds > 0) await game.time.advance(seconds);
}
