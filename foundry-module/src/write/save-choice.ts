// Reads and saves the choices that are stored on one actor, such as whether a monster has stamina.

import { stateOf } from "../actor/state.js";
import { deletion, update } from "../foundry/changes.js";
import { FLAGS_PATH, rawFlags } from "../foundry/id.js";
import { writeOwn } from "../foundry/own-updates.js";
import { type Choices, flagChanges, readFlags } from "../log/flags.js";
import { changesToStore } from "./store.js";

export const choicesOf = (actor: Actor): Choices => readFlags(rawFlags(actor));

export function saveChoice(actor: Actor, choice: Partial<Choices>): Promise<unknown> {
  const state = "use" in choice && stateOf(actor);
  if (!state || state.stored) return update(actor, flagChanges(choice));
  // A new `use` converts the actor from its present state, so an actor without a log is given one
  // first.
  const { changes, options } = changesToStore(actor, state, state.history, state.sheet);
  return writeOwn(actor, { ...changes, ...flagChanges(choice) }, options);
}

/** Throws away all of the module's data on an actor. */
export const discardData = (actor: Actor): Promise<unknown> => update(actor, deletion(FLAGS_PATH));
