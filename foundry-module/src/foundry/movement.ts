// How far a token has walked inside a region.

export type Movement = Pick<TokenDocument.MovementData, "id" | "origin" | "passed">;

/**
 * How many spaces of the grid a movement covered inside a region. Each straight part is walked a
 * space at a time, and a space counts if it ends inside.
 */
export function spacesInside(
  token: TokenDocument,
  region: RegionDocument,
  { size, distance }: { size: number; distance: number },
  { origin, passed }: Movement,
): number {
  let spaces = 0;
  let from = origin;
  for (const to of passed.waypoints) {
    const [dx, dy, up] = [to.x - from.x, to.y - from.y, to.elevation - from.elevation];
    const length = Math.hypot(dx / size, dy / size, up / distance);
    const teleports = CONFIG.Token.movement.actions[to.action]?.teleport;
    const strides = teleports ? 0 : Math.max(1, Math.round(length));
    for (let stride = 0; stride < strides; stride++) {
      const back = stride / strides;
      const [x, y] = [Math.round(to.x - dx * back), Math.round(to.y - dy * back)];
      const point = { ...to, x, y, elevation: to.elevation - up * back };
      if (token.testInsideRegion(region, point)) spaces += length / strides;
    }
    from = to;
  }
  return spaces;
}
