import type { Dice } from "./dice.js";
import type {
  Action,
  Catalog,
  Character,
  DieSet,
  Event,
  Forecast,
  PlanStep,
  Report,
  Sheet,
  Simulation,
  Status,
} from "./generated/types.js";
import { wasm } from "./load.js";

export { Dice, type DiceState } from "./dice.js";
export { StaminaError } from "./error.js";
export { parseFormula } from "./formula.js";
export type * from "./generated/types.js";
export { Tracker } from "./tracker.js";
export * from "./words.js";

/** Where an action's dice come from. With neither, `Math.random` seeds them. */
export interface ApplyOptions {
  /** Faces that the host rolled, in the order that `diceFor` gives. */
  rolls?: readonly number[] | null | undefined;
  /** Seeded dice, which move on as they are rolled. */
  dice?: Dice | null | undefined;
}

/** The character after an action, and the events that explain it. */
export interface Outcome {
  character: Character;
  events: Event[];
}

/** A character at full hit points, stamina and surges, with no marks. */
export function createCharacter(sheet: Sheet): Character {
  return wasm().createCharacter(sheet);
}

/**
 * A new character with `hp` out of `maxHp` of its health, such as one who joins with wounds from the
 * base game. Under `buffer` it has lost stamina first. At 0 or below it has fallen, and is alive.
 */
export function createAtShare(sheet: Sheet, hp: number, maxHp: number): Character {
  return wasm().createAtShare(sheet, hp, maxHp);
}

/**
 * The same character after a level, a buff or ability damage. It keeps what it has lost. The whole
 * sheet is replaced, house rules included, so start from `{ ...character.sheet }`.
 */
export function updateSheet(character: Character, sheet: Sheet): Character {
  return wasm().updateSheet(character, sheet);
}

/**
 * The same character after a life drain. It keeps what it has left, cut down to the new maximum:
 * of stamina under `buffer`, of the total with the split, and of hit points under `pool` and `marks`.
 */
export function resize(character: Character, sheet: Sheet): Character {
  return wasm().resize(character, sheet);
}

/**
 * The same character under another ruleset or other house rules. The dead stay dead and the fallen
 * down, and the standing keep their share of the total.
 */
export function convert(character: Character, sheet: Sheet): Character {
  return wasm().convert(character, sheet);
}

/** Everything that a character sheet shows. */
export function status(character: Character): Status {
  return wasm().status(character);
}

/** The dice that an action would roll. It throws whenever `apply` would refuse the action. */
export function diceFor(character: Character, action: Action): DieSet[] {
  return wasm().diceFor(character, action);
}

/** Takes an action. The character passed in is left as it was. */
export function apply(character: Character, action: Action, options?: ApplyOptions): Outcome {
  return wasm().apply(character, action, options);
}

/** The exact odds of taking these steps in order. A refused branch goes on as it was. */
export function forecast(character: Character, actions: readonly PlanStep[]): Forecast {
  return wasm().forecast(character, actions);
}

/** Plays a party's day of fights many times. One seed gives the same report on every platform. */
export function simulate(simulation: Simulation): Report {
  return wasm().simulate(simulation);
}

/** A sheet from a value of unknown type, checked as `createCharacter` would check it. */
export function parseSheet(value: unknown): Sheet {
  return wasm().parseSheet(value);
}

/** A character from a value of unknown type, such as one that was stored. */
export function parseCharacter(value: unknown): Character {
  return wasm().parseCharacter(value);
}

/** An action from a value of unknown type. What depends on a character is checked when one takes it. */
export function parseAction(value: unknown): Action {
  return wasm().parseAction(value);
}

/** The engine takes milliseconds to write the catalog out. As text, it gives each caller a copy. */
let catalogJson: string | undefined;

/** The choices, defaults and ranges that the rules accept, for building forms. */
export function catalog(): Catalog {
  catalogJson ??= JSON.stringify(wasm().catalog());
  return JSON.parse(catalogJson);
}
