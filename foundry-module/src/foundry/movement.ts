// A token's move, a space at a time.

export type Movement = Pick<TokenDocument.MovementData, "id" | "origin" | "passed">;

/** Where a token is, and its size. */
export type Place = TokenDocument.Dimensions3D;

/** About one space of a move. Its `length` is in spaces of the grid. */
export interface Stride {
  from: Place;
  to: Place;
  length: number;
  /** The token does not touch the ground. */
  aloft: boolean;
}

const teleports = (action: string): boolean =>
  Boolean(CONFIG.Token.movement.actions[action]?.teleport);

/** Whether one of Foundry's movement actions keeps a token off the ground. */
export const isAloft = (action: string): boolean =>
  action === "fly" || action === "jump" || teleports(action);

/** Positions are whole pixels, so a whole number of hexes can measure this much more or less. */
const ROUNDING = 0.03;

/** The strides of a move. A teleport has none. */
export function stridesOf(
  { origin, passed }: Movement,
  { size, distance }: { size: number; distance: number },
): Stride[] {
  return passed.waypoints.flatMap((end, at) => {
    if (teleports(end.action)) return [];
    const start = passed.waypoints[at - 1] ?? origin;
    const [dx, dy, up] = [end.x - start.x, end.y - start.y, end.elevation - start.elevation];
    const spaces = Math.hypot(dx / size, dy / size, up / distance);
    const count = Math.max(1, Math.round(spaces));
    const length = Math.abs(spaces - count) < ROUNDING ? 1 : spaces / count;
    const after = (strides: number): Place => ({
      ...end,
      x: Math.round(start.x + (dx * strides) / count),
      y: Math.round(start.y + (dy * strides) / count),
      elevation: start.elevation + (up * strides) / count,
    });
    return Array.from({ length: count }, (_, done) => ({
      from: after(done),
      to: after(done + 1),
      length,
      aloft: isAloft(end.action),
    }));
  });
}
