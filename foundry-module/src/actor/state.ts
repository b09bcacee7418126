// The way to ask for an actor's state. `derive-state.ts` works it out, and this file remembers it.

import { system } from "../adapter/adapter.js";
import { scratchOf } from "../adapter/scratch.js";
import { NO_RULES, type Rules, worldRules } from "../adapter/settings.js";
import { reportProblem } from "../foundry/problems.js";
import { Refusal } from "../foundry/refusal.js";
import { type ActorState, type Derived, deriveState } from "./derive-state.js";
import type { Sighting } from "./load-history.js";

export type { ActorState };

/**
 * One hit asks for its actor's state a dozen times, so it is kept until the actor or the rules
 * change.
 */
const cache = new WeakMap<Actor, { rules: string; state: Derived["state"] }>();

/** How this client last saw each actor. Unlike the cache, it outlasts a change of the actor. */
const sightings = new WeakMap<Actor, Sighting>();

const preparing = new WeakSet<Actor>();

/** Forgets all that this client knows of an actor, whose data was replaced without the rules. */
export function forget(actor: Actor): void {
  sightings.delete(actor);
  cache.delete(actor);
}

/** Runs an actor's `prepareData`. Its data is half prepared meanwhile, so no state is cached. */
export function whilePreparing(actor: Actor, prepare: () => void): void {
  cache.delete(actor);
  preparing.add(actor);
  try {
    prepare();
  } finally {
    preparing.delete(actor);
  }
}

/** An actor's state, `null` if the rules leave it alone, or what is wrong with its stored data. */
export function stateOrProblem(actor: Actor): Derived["state"] {
  const { ruleset, houseRules = {} } = scratchOf(actor) ?? {};
  const rules: Rules = ruleset ? { ...NO_RULES, ruleset, houseRules } : worldRules();
  const [text, cached] = [JSON.stringify(rules), cache.get(actor)];
  if (cached?.rules === text) return cached.state;

  const seen = sightings.get(actor);
  sightings.delete(actor);
  const { state, sighting, hasExcess } = deriveState(actor, rules, { seen });
  if (hasExcess) system().onExcess?.(actor);
  if (sighting) sightings.set(actor, sighting);
  if (!preparing.has(actor)) cache.set(actor, { rules: text, state });
  return state;
}

/** What `stateOrProblem` would give if the world chose other rules. Nothing is remembered. */
export const previewState = (actor: Actor, rules: Rules): Derived["state"] =>
  deriveState(actor, rules, { switching: rules.ruleset !== worldRules().ruleset }).state;

/**
 * An actor's state, or `null` if the rules leave it alone. Unreadable data is reported to the game
 * master.
 */
export function stateOf(actor: Actor): ActorState | null {
  const found = stateOrProblem(actor);
  if (!found || !("problem" in found)) return found;
  reportProblem(actor, found);
  return null;
}

export function requireState(actor: Actor): ActorState {
  const state = actor?.documentName === "Actor" ? stateOf(actor) : null;
  if (!state) throw new Refusal("left-alone");
  return state;
}
