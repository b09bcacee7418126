import { type Action, type Forecast, forecast, type Status } from "stamina-engine/slim";
import { requireState, stateOf } from "./actor/state.js";
import { withActorDefaults } from "./adapter/speed.js";
import { rulesToCheck } from "./check/checked-rules.js";
import { reportOf } from "./check/report.js";
import { type CheckOptions, checkWorld, type Line } from "./check/run.js";
import { registerAdapter } from "./choose-adapter.js";
import { fighterApi } from "./fighter-api.js";
import { Refusal } from "./foundry/refusal.js";
import { t, warn } from "./foundry/text.js";
import { forSelected } from "./party/selected.js";
import { partyApi } from "./party-api.js";
import { take } from "./write/perform.js";
import type { Result } from "./write/public-hooks.js";
import { markUpdate } from "./write/record.js";
import { undo } from "./write/undo.js";

/** What macros get as `game.modules.get("stamina-engine").api`. */
export const api = {
  /** Everything that the panel shows, or `null` for an actor that the rules leave alone. */
  status(actor: Actor | null | undefined): Status | null {
    return (actor && stateOf(actor)?.status) ?? null;
  },

  /** The exact odds of a plan, which changes nothing. */
  forecast(actor: Actor, actions: readonly Action[]): Forecast {
    const { character } = requireState(actor);
    // Anything but a list is passed on unchanged, for the core to refuse by name.
    const plan = Array.isArray(actions)
      ? actions.map((one) => withActorDefaults(actor, one))
      : actions;
    return forecast(character, plan);
  },

  /** Takes an action. Resolves to `null` if a hook cancels it, and rejects if it is refused. */
  apply(actor: Actor, action: Action): Promise<Result | null> {
    return take(actor, action);
  },

  /** Undoes the actor's latest action, or the one with the `id` that `apply` gave. */
  undo(actor: Actor, id?: string): Promise<Result> {
    return undo(actor, id);
  },

  /** Checks this world, as the button in the settings does. */
  async check(options?: CheckOptions): Promise<{ lines: Line[]; report: string }> {
    const lines = await checkWorld(options);
    return { lines, report: reportOf(lines, rulesToCheck(options).houseRules) };
  },

  async openPanel(actor: Actor): Promise<void> {
    if (actor?.documentName !== "Actor") throw new Refusal("left-alone");
    return (await import("./interface/panel.js")).openPanel(actor);
  },

  /** Opens the party view, or tells a player that it is not theirs. */
  async openParty(): Promise<void> {
    if (!game.user.isGM) return warn(t("party.onlyGm"));
    return (await import("./interface/party-window.js")).openParty();
  },

  ...fighterApi,
  ...partyApi,
  forSelected,
  registerAdapter,
  markUpdate,
};

export type Api = typeof api;
