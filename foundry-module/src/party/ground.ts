// What a scene's regions make of its ground, and which of them counts where they overlap.

import { ID } from "../foundry/id.js";
import type { Place } from "../foundry/movement.js";

/**
 * The module's region behaviours. Where they overlap, the earliest here counts: a road carries over
 * a swamp, which lies in a wilderness.
 */
const KINDS = ["road", "hardGround", "wilderness"] as const;
export type GroundKind = (typeof KINDS)[number];

/** A behaviour's stored fields. Only hard ground has any but `hours`. */
interface Fields {
  hours: number | null;
  handledWell?: boolean;
  distance?: number | null;
  tiresFlyers?: boolean;
}

export interface Ground {
  behavior: RegionBehavior;
  region: RegionDocument;
  kind: GroundKind;
  poorly: boolean;
  tiresFlyers: boolean;
  /** What one space costs: hours on a map that is `timed`, and hardships on any other. */
  rate: number;
}

export interface GroundMap {
  /** Whether crossing the map takes hours of the marching day. */
  timed: boolean;
  /** In the order in which they count. */
  grounds: Ground[];
}

/** An hour's walk, in the usual units of a travel map. A scene's units are free text. */
const PACES: [RegExp, number][] = [
  [/^mi/i, 3],
  [/^(km|kilom)/i, 5],
  [/^league/i, 1],
  [/^hex/i, 0.5],
];
/** The spaces in a round's walk on a battle map. */
const SPACES_IN_A_ROUND = 6;

/** Of two grounds of one kind, the quicker road counts, and otherwise the worse going. */
const inOrder = (a: Ground, b: Ground): number =>
  KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) ||
  Number(b.poorly) - Number(a.poorly) ||
  (a.kind === "road" ? a.rate - b.rate : b.rate - a.rate);

export function groundOf({ regions, grid }: Scene): GroundMap {
  const drawn = regions.contents.flatMap((region) =>
    region.behaviors.contents.flatMap((behavior) => {
      const kind = KINDS.find((one) => `${ID}.${one}` === behavior.type);
      const fields = behavior.system as unknown as Fields;
      return kind && !behavior.disabled ? { behavior, region, kind, fields } : [];
    }),
  );
  const [, pace] = PACES.find(([units]) => units.test(grid.units.trim())) ?? [];
  const timed =
    pace !== undefined && drawn.some(({ kind, fields }) => kind !== "hardGround" || fields.hours);
  const rateOf = (kind: GroundKind, { hours, distance }: Fields): number => {
    if (timed) return hours ?? grid.distance / pace;
    if (kind !== "hardGround") return 0;
    if (distance) return grid.distance / distance;
    return pace ? 1 : 1 / SPACES_IN_A_ROUND;
  };
  const grounds = drawn.map(({ fields, ...where }) => ({
    ...where,
    poorly: fields.handledWell === false,
    tiresFlyers: Boolean(fields.tiresFlyers),
    rate: rateOf(where.kind, fields),
  }));
  return { timed, grounds: grounds.sort(inOrder) };
}

/** The ground that counts for a token at a place, by default where it stands. */
export const groundUnder = (
  { grounds }: GroundMap,
  token: TokenDocument,
  aloft: boolean,
  place?: Place,
): Ground | undefined =>
  grounds.find(
    ({ region, tiresFlyers }) => (tiresFlyers || !aloft) && token.testInsideRegion(region, place),
  );
