// Adds up a token's moves, and says when the next hour or hardship begins.

/** How far a walk may overrun for free: a quarter of a space, or of a charge if that is less. */
const SLACK = 0.25;

/** A part of a move on one ground. */
export interface Stretch {
  spaces: number;
  /** The charges that one space costs. */
  rate: number;
  /** A new charge begins here, whatever is left of the last. */
  afresh: boolean;
}

/** One token's walk. Each hour or hardship is charged as it begins. */
export class Odometer {
  /** How much of the last charge is still to walk. */
  #ahead: number;
  /** The moves since the last one that was charged, and how much of a charge each used. */
  #free: { id: string; used: number }[] = [];

  constructor(ahead: number) {
    this.#ahead = ahead;
  }

  /**
   * How many charges begin in each stretch of a move. A client that loaded on the way counts from
   * another point than the others, so it starts again from any earlier move that one has `charged`.
   */
  walk(id: string, stretches: Stretch[], charged: (id: string) => boolean): number[] {
    const at = this.#free.findLastIndex((move) => charged(move.id));
    if (at >= 0) {
      this.#ahead = this.#free.slice(at).reduce((left, move) => left - move.used, 1);
      this.#free = this.#free.slice(at + 1);
    }
    const counts = stretches.map(({ spaces, rate, afresh }) => {
      if (afresh) this.#ahead = 0;
      const due = spaces * rate - this.#ahead;
      const count = Math.max(0, Math.ceil(due - SLACK * Math.min(rate, 1)));
      this.#ahead = count - due;
      return count;
    });
    const used = stretches.reduce((sum, { spaces, rate }) => sum + spaces * rate, 0);
    this.#free = counts.some(Boolean) ? [] : [...this.#free, { id, used }];
    return counts;
  }
}
