// Where each `Dice` keeps its place in the sequence; `../src/dice.rs` is the other half.

/** The saved position of some dice: four unsigned 32-bit numbers. */
export type DiceState = [number, number, number, number];

export const STATE: unique symbol = Symbol("state");

interface Stateful {
  [STATE]: DiceState;
}

export function stateOf(dice: Partial<Stateful>): DiceState | undefined {
  try {
    return dice[STATE];
  } catch {
    return undefined;
  }
}

export function advance(dice: Stateful, a: number, b: number, c: number, d: number): void {
  // In place, so that it also works on dice inside a frozen object.
  const state = dice[STATE];
  state[0] = a;
  state[1] = b;
  state[2] = c;
  state[3] = d;
}

export function entropy(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] as number;
}
