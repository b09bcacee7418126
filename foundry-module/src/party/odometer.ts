// Turns a token's moves on hard ground into hardships. Distances are in spaces of the grid.

/**
 * How far a walk may overrun a stretch for free. Positions are whole pixels, so whole hexes can
 * measure a little long.
 */
const SLACK = 0.25;

/** One token's stay on one piece of ground. Each hardship is charged as its stretch begins. */
export class Odometer {
  /** How much of the last stretch that was charged is still to walk. */
  #ahead: number;
  /** The moves since the last one that cost a hardship. */
  #free: { id: string; spaces: number }[] = [];

  constructor(ahead: number) {
    this.#ahead = ahead;
  }

  /**
   * How many hardships a move costs. A client that loaded during the stay counts from another point
   * than the others, so it starts again from any earlier move that one of them has `charged`.
   */
  walk(id: string, spaces: number, stretch: number, charged: (id: string) => boolean): number {
    const at = this.#free.findLastIndex((move) => charged(move.id));
    if (at >= 0) {
      this.#ahead = this.#free.slice(at).reduce((left, move) => left - move.spaces, stretch);
      this.#free = this.#free.slice(at + 1);
    }
    const hardships = Math.max(0, Math.ceil((spaces - this.#ahead - SLACK) / stretch));
    this.#ahead += hardships * stretch - spaces;
    this.#free = hardships > 0 ? [] : [...this.#free, { id, spaces }];
    return hardships;
  }
}
