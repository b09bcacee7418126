import type { ApplyOptions } from "./api.js";
import type { Dice } from "./dice.js";
import { ActionMethods } from "./generated/action-methods.js";
import type * as glue from "./generated/glue.js";
import type {
  Action,
  Character,
  Condition,
  DieSet,
  Event,
  Forecast,
  PlanStep,
  Sheet,
  Status,
} from "./generated/types.js";
import { wasm } from "./load.js";

/**
 * One character, kept inside the WebAssembly and changed in place, with a method for each action.
 * It needs no freeing. A refusal throws a `StaminaError` and changes nothing, its dice included.
 */
export class Tracker extends ActionMethods {
  readonly #held: glue.Tracker;

  /**
   * @param character It is copied, and left as it was.
   * @param dice They stay yours and move on as they are rolled, so trackers can share them.
   */
  constructor(character: Character, dice?: Dice | null) {
    super();
    this.#held = new (wasm().Tracker)(character, dice);
  }

  /**
   * Starts again as this character, with the same dice. Use it in a long loop, where the memory of
   * new trackers would not come back until the loop had ended.
   */
  reset(character: Character): void {
    this.#held.reset(character);
  }

  /** Its hit points. */
  get hp(): number {
    return this.#held.hp();
  }

  /** Its stamina, or `null` under a ruleset that has none. */
  get stamina(): number | null {
    return this.#held.stamina() ?? null;
  }

  /** Its condition. */
  get condition(): Condition {
    return this.#held.condition();
  }

  /** A copy of the sheet in force. */
  get sheet(): Sheet {
    return this.toJSON().sheet;
  }

  /** Everything that a character sheet shows. */
  status(): Status {
    return this.#held.status();
  }

  /** The events of the last action that it took. */
  events(): Event[] {
    return this.#held.events();
  }

  /** The character as it stands, which is also what `JSON.stringify` writes. */
  toJSON(): Character {
    return this.#held.character();
  }

  /** Takes an action. Rolls or dice that are given here stand in for the tracker's own. */
  apply(action: Action, options?: ApplyOptions): void {
    this.#held.apply(action, options);
  }

  /** Replaces the whole sheet, house rules included. The character keeps what it has lost. */
  updateSheet(sheet: Sheet): void {
    this.#held.updateSheet(sheet);
  }

  /** Replaces the whole sheet after a life drain. The character keeps what it has left. */
  resize(sheet: Sheet): void {
    this.#held.resize(sheet);
  }

  /** Puts the character under another ruleset or other house rules, with the same share of its health. */
  convert(sheet: Sheet): void {
    this.#held.convert(sheet);
  }

  /** The dice that an action would roll. It throws whenever `apply` would refuse the action. */
  diceFor(action: Action): DieSet[] {
    return this.#held.diceFor(action);
  }

  /** The exact odds of taking these steps in order, from where the character stands. */
  forecast(actions: readonly PlanStep[]): Forecast {
    return this.#held.forecast(actions);
  }

  /** @internal */
  protected takeValues(kind: number, values: unknown[]): void {
    this.#held.takeValues(kind, values);
  }

  /** @internal */
  protected takeFields(kind: number, fields: unknown): void {
    this.#held.takeFields(kind, fields);
  }
}
