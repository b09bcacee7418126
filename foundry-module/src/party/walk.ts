// Turns a token's move outside combat into a march over the ground that it crossed.

import { LONGEST_MARCH, type Stage } from "stamina-ui/text";
import { actorTag } from "../chat/messages.js";
import { asId } from "../foundry/id.js";
import { type Movement, stridesOf } from "../foundry/movement.js";
import { hasSeenEntry } from "../foundry/seen-entries.js";
import { doOnce } from "../write/shared-work.js";
import { recallChoices } from "./choices.js";
import { type Ground, type GroundMap, groundOf, groundUnder } from "./ground.js";
import { march, type Route } from "./march.js";
import { Odometer, type Stretch } from "./odometer.js";

type Crossing = Stretch & { ground: Ground };

/**
 * Each token's walk, by its uuid. Foundry fires several events for one move, and fires them in each
 * region, so the last move's id is kept.
 */
const walks = new Map<string | null, { move: string; odometer: Odometer }>();

export const endWalk = ({ uuid }: TokenDocument): void => void walks.delete(uuid);

/** The strides of a move that cost something. Each belongs to the ground on which it ends. */
function crossingsOf(
  map: GroundMap,
  token: TokenDocument,
  movement: Movement,
  grid: Scene["grid"],
): Crossing[] {
  return stridesOf(movement, grid).flatMap(({ from, to, length, aloft }) => {
    const ground = groundUnder(map, token, aloft, to);
    if (!ground?.rate) return [];
    // An hour runs on from one ground to the next, but each hard ground has a hardship at its edge.
    const afresh = !map.timed && groundUnder(map, token, aloft, from) !== ground;
    return { ground, spaces: length, rate: ground.rate, afresh };
  });
}

/** The route on which each crossing is charged as often as `counts` says. */
function routeOf(
  { timed }: GroundMap,
  crossings: Crossing[],
  counts: number[],
  { isHexagonal }: Scene["grid"],
): Route {
  const inHexes = isHexagonal && crossings.every(({ rate }) => (timed ? rate >= 1 : rate === 1));
  let hex = 0;
  const stages = crossings.flatMap(({ ground: { kind, poorly } }, at): Stage[] => {
    const count = Math.min(counts[at] ?? 0, LONGEST_MARCH);
    if (count === 0) return [];
    const hour = { type: "hour", hard: kind === "hardGround", ...(inHexes && { hex: ++hex }) };
    return Array(count).fill({ ...(timed ? hour : { type: "hardship" }), poorly });
  });
  const measure = timed ? { hoursEach: 1 } : ({ unit: inHexes ? "hex" : "stretch" } as const);
  return { stages: stages.slice(0, LONGEST_MARCH), ...measure };
}

/** Marches the actors that a token stands for along its move, once, whoever hears of it. */
export function walk(token: TokenDocument, actors: Actor[], movement: Movement): void {
  const [scene, last] = [token.parent, walks.get(token.uuid)];
  if (!scene || last?.move === movement.id) return;
  const map = groundOf(scene);
  const crossings = crossingsOf(map, token, movement, scene.grid);
  // A token that is first seen on hard ground has paid for the space that it stands on.
  const paid = map.timed ? 0 : Math.max(0, 1 - (crossings[0]?.rate ?? 1));
  const odometer = last?.odometer ?? new Odometer(paid);
  walks.set(token.uuid, { move: movement.id, odometer });

  const id = `ground move ${movement.id}`;
  const charged = (move: string) => actors.some((actor) => hasSeenEntry(actor, asId(move)));
  const route = routeOf(map, crossings, odometer.walk(id, crossings, charged), scene.grid);
  if (route.stages.length === 0) return;
  const { poorly } = recallChoices();
  const walkers = actors.map((actor) => ({
    actor,
    handledWell: !poorly.includes(actorTag(actor)),
  }));
  let begun: Promise<unknown> | undefined;
  for (const actor of actors)
    doOnce(actor, id, () => (begun ??= march(walkers, { ...route, sharedId: id })));
}
