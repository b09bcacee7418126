import { wasm } from "./load.js";

/** The position of some dice in their sequence: four unsigned 32-bit numbers. */
export type DiceState = [number, number, number, number];

/** Seeded dice. One seed gives the same faces on every platform, and in Rust and C. */
export class Dice {
  private state: DiceState;

  /** @param seed A whole number from 0 to `Number.MAX_SAFE_INTEGER`. */
  constructor(seed: number) {
    this.state = wasm().seededState(seed);
  }

  /** Dice that carry on from where `toJSON` saved others. */
  static fromJSON(state: Readonly<DiceState>): Dice {
    const dice = new Dice(0);
    dice.state = wasm().checkedState(state);
    return dice;
  }

  /** The position in the sequence, which is also what `JSON.stringify` writes. */
  toJSON(): DiceState {
    return [...this.state];
  }
}
