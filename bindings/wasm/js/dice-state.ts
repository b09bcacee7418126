// Where dice keep their place in the sequence; `../src/dice.rs` is the other half.

/** The position of some dice in their sequence: four unsigned 32-bit numbers. */
export type DiceState = [number, number, number, number];

/** @internal */
export function advance(state: DiceState, a: number, b: number, c: number, d: number): boolean {
  // Frozen dice throw, which must not unwind through Rust.
  try {
    state[0] = a;
    state[1] = b;
    state[2] = c;
    state[3] = d;
    return true;
  } catch {
    return false;
  }
}

/** @internal */
export function entropy(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] as number;
}
