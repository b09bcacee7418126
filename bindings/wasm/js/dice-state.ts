// How the WebAssembly reads and moves a `Dice`. A caller may give anything in its place, and an
// exception must not pass through Rust.

import type { DiceState } from "./dice.js";

interface Saved {
  state: DiceState;
}

/** Gives zeros, which no dice ever reach, for anything but dice. */
export function wordOf(dice: Saved, index: 0 | 1 | 2 | 3): number {
  try {
    return dice.state[index] | 0;
  } catch {
    return 0;
  }
}

/** It is false if the dice are frozen. */
export function moveTo(dice: Saved, a: number, b: number, c: number, d: number): boolean {
  try {
    const { state } = dice;
    state[0] = a;
    state[1] = b;
    state[2] = c;
    state[3] = d;
    return true;
  } catch {
    return false;
  }
}
