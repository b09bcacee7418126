import { type Action, type Forecast, forecast, type Status } from "stamina-engine/slim";
import { markUpdate } from "./actor/intercept.js";
import { completed } from "./actor/speed.js";
import { requireStanding, standingOf } from "./actor/standing.js";
import { passTime, perform, planFor, undo } from "./play/perform.js";
import type { Result } from "./play/request.js";
import { registerAdapter } from "./systems/index.js";

/** `game.modules.get("stamina-engine").api` */
export const api = {
  /** Everything that the panel shows, or `null` for an actor that the rules leave alone. */
  status(actor: Actor | null | undefined): Status | null {
    return (actor && standingOf(actor)?.status) ?? null;
  },

  /** The exact odds of a plan, which changes nothing. Temporary hit points are not counted. */
  forecast(actor: Actor, actions: readonly Action[]): Forecast {
    const { character } = requireStanding(actor).ledger;
    // Anything but a list goes on as it is, for the engine to refuse by name.
    const plan = Array.isArray(actions) ? actions.map((one) => completed(actor, one)) : actions;
    return forecast(character, plan);
  },

  /** Takes an action. Resolves to `null` if a hook cancels it, and rejects if it is refused. */
  async apply(actor: Actor, action: Action): Promise<Result | null> {
    const result = await perform(actor, planFor(actor, action));
    await passTime(result?.events ?? []);
    return result;
  },

  /** Undoes the actor's latest action, or the one with the `id` that `apply` gave. */
  undo(actor: Actor, id?: string): Promise<Result> {
    return undo(actor, id);
  },

  registerAdapter,
  markUpdate,
};

export type Api = typeof api;
