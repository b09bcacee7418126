// Plays one recorded action through the core.

import {
  type Action,
  apply,
  type Character,
  Dice,
  diceFor,
  type Event,
  status,
  updateSheet,
} from "stamina-engine/slim";
import { clamp } from "../foundry/changes.js";
import { idFrom } from "../foundry/id.js";
import type { LogState, RecordedAction } from "./entry.js";
import { raisedBy, underSheet, withCharacter } from "./maximum.js";

/** What one recorded action did. */
export interface ActionResult {
  /** The action, with the faces of the dice that it was played with, if it needed any. */
  recorded: RecordedAction;
  events: Event[];
}

/**
 * A seed for dice that every client derives alike from a name. A seed holds 13 hexadecimal digits.
 */
export const seedFrom = (name: string): number => Number.parseInt(idFrom(name).slice(-13), 16);

/**
 * The faces for an action's dice. It uses the `kept` ones where they still fit, and seeds the rest
 * from `name`, so that every client gets the same.
 */
function facesFor(character: Character, action: Action, kept: number[], name: string): number[] {
  const dice = diceFor(character, action).flatMap(({ count, sides }) => Array(count).fill(sides));
  const fits = (sides: number, index: number) => (kept[index] ?? Number.NaN) <= sides;
  if (dice.every(fits)) return kept.slice(0, dice.length);
  const { events } = apply(character, action, { dice: new Dice(seedFrom(name)) });
  const seeded = events.flatMap((event) => (event.type === "rolled" ? event.faces : []));
  return dice.map((sides, index) => (fits(sides, index) ? kept : seeded)[index] as number);
}

/** The action to give to the core, with any `shift` turned into an absolute value. */
function actionOf({ character }: LogState, { action, shift }: RecordedAction): Action {
  if (action.type !== "set") return action;
  // A `set` is clamped, since the maximums may have fallen after it was recorded, in an overlap or
  // by an undo.
  const { stamina, maxStamina, hp, maxHp, surges, maxSurges, condition } = status(character);
  if (shift && typeof action.hp === "number") {
    // A rise is healing, which the rules refuse to the dead. A `set` would revive them.
    if (condition === "dead") return { type: "heal", amount: shift };
    return { ...action, hp: Math.min(hp + shift, maxHp) };
  }
  if (shift && typeof action.surges === "number")
    return { ...action, surges: clamp((surges ?? 0) + shift, 0, maxSurges ?? 0) };
  const wanted = shift ? (stamina ?? 0) + shift : action.stamina;
  return {
    ...action,
    ...(typeof wanted === "number" && { stamina: clamp(wanted, 0, maxStamina ?? 0) }),
    ...(typeof action.hp === "number" && { hp: Math.min(action.hp, maxHp) }),
  };
}

/** Moves the maximum by a recorded action's `drain` or `grows`. */
function withMaximum(state: LogState, { drain, grows }: RecordedAction): LogState {
  const { character, passing } = state;
  if (grows) return withCharacter(state, updateSheet(character, raisedBy(character.sheet, grows)));
  return drain ? underSheet(state, raisedBy(character.sheet, -drain), passing) : state;
}

/**
 * Plays an action on a state, and throws the core's error if the rules refuse. `name` seeds any
 * dice that were never rolled.
 */
export function playAction(state: LogState, recorded: RecordedAction, name: string) {
  const action = actionOf(state, recorded);
  const { rolls: kept = [], ...unrolled } = recorded;
  const rolls = facesFor(state.character, action, kept, name);
  const { character, events } = apply(state.character, action, { rolls });

  const after = withMaximum(withCharacter(state, character), recorded);
  const result: ActionResult = {
    recorded: rolls.length > 0 ? { ...recorded, rolls } : unrolled,
    events,
  };
  return { after, result };
}
