// A march: one entry with the same id in each marcher's log, so that it has one card and one undo.

import { type Action, Dice } from "stamina-engine/slim";
import {
  type Extent,
  extentOf,
  intentsOf,
  isCarried,
  type MarchUnit,
  playJourney,
  type Stage,
  type Traveller,
} from "stamina-ui/text";
import { requireState, stateOf } from "../actor/state.js";
import { system } from "../adapter/adapter.js";
import { speedLosses, totalFeet } from "../adapter/speed.js";
import { postedRows } from "../chat/cards.js";
import { rowKey } from "../chat/messages.js";
import { allActors } from "../foundry/actors.js";
import { movesClock, passSeconds, passUntil, SECONDS } from "../foundry/clock.js";
import { asId, newEntryId, rawFlags } from "../foundry/id.js";
import { Queues } from "../foundry/queue.js";
import { orWarn, Refusal } from "../foundry/refusal.js";
import { hasSeenEntry } from "../foundry/seen-entries.js";
import type { Marched } from "../log/entry.js";
import { seedFrom } from "../log/play-action.js";
import { inTurn, write } from "../write/perform.js";
import { listenersAllow } from "../write/public-hooks.js";
import { checkUndo, type Dependent, HasDependents, undo } from "../write/undo.js";

export interface Walker {
  actor: Actor;
  handledWell: boolean;
  /** Feet of speed lost. By default, the actor's own. */
  speedLost?: number;
}

export interface Route {
  /** Hours and halts, or else a row of hardships. */
  stages: readonly Stage[];
  /** What each hardship stands for. By default, an hour. */
  unit?: MarchUnit;
  /** How many hours of world time each stage takes. Without this, the clock stays. */
  hoursEach?: number;
  /** The id for a march that several clients may start, so that it counts once. */
  sharedId?: string;
}

export interface MarchResult {
  /** The id of the march's entries, for `undoMarch`. */
  id: string;
  begun: Extent;
  fallen: Actor[];
}

export const travellerOf = ({ actor, handledWell, speedLost }: Walker): Traveller => ({
  character: requireState(actor).character,
  handledWell,
  speedLost: speedLost ?? totalFeet(speedLosses(actor)),
  saveBonus: system().saveBonus(actor),
});

/**
 * Whether the listeners let an actor march. Any hour can be a hardship, so they are always asked
 * for one, and a listener that spares a golem all hardships spares it the road too.
 */
function mayMarch(actor: Actor, traveller: Traveller, stages: readonly Stage[]): boolean {
  const poorly = stages.some((stage) => "poorly" in stage && stage.poorly);
  const { handledWell, speedLost } = traveller;
  const hardship: Action = { type: "exert", handledWell: handledWell && !poorly, speedLost };
  const firstHour = stages.filter(({ type }) => type === "hour").slice(0, 1);
  return listenersAllow(actor, [{ action: hardship }, ...intentsOf(traveller, firstHour).flat()]);
}

/** What each marcher's entry keeps of the route, for its card. */
function recordOf({ stages, unit = "hour" }: Route, begun: Stage[]): Marched {
  const legsIn = (some: readonly Stage[]) => some.filter(({ type }) => type !== "halt");
  const hexes = legsIn(begun).map((stage) => (stage.type === "hour" && stage.hex) || 0);
  const planned = legsIn(stages).length;
  return { unit, legs: hexes.length, planned, ...(hexes.some(Boolean) && { hexes }) };
}

/**
 * Marches run one at a time: a token's next move may come before its last is saved, and must start
 * from there.
 */
const marches = new Queues();

/**
 * Plays a march, and writes an entry for each marcher that this user owns. Resolves to `null` if
 * nobody marched.
 */
export const march = (walkers: Walker[], route: Route): Promise<MarchResult | null> =>
  marches.run("", async () => {
    const { stages, hoursEach = 0, sharedId } = route;
    const id = sharedId ? asId(sharedId) : newEntryId();
    const going = walkers
      .map((walker) => ({ actor: walker.actor, ...travellerOf(walker) }))
      .filter((one) => !isCarried(one) && mayMarch(one.actor, one, stages));
    // The dice are seeded from the id, since two clients that write the same march must roll alike.
    const { begun, travellers } = playJourney(
      going.map((one) => ({ ...one, dice: new Dice(seedFrom(`${id} ${one.actor.uuid}`)) })),
      stages,
    );
    const seconds = (movesClock() && begun.length * hoursEach * SECONDS.hour) || undefined;
    // Two tabs of one game master both play a shared march, and must agree on when it ends.
    const isLate = going.some(({ actor }) => hasSeenEntry(actor, id));
    const end = game.time.worldTime + (isLate ? 0 : (seconds ?? 0));
    const shared = {
      id,
      march: { ...recordOf(route, begun), seconds },
      once: sharedId ? true : undefined,
    };
    const results = await Promise.all(
      going.map(({ actor }, index) => {
        const steps = (travellers[index]?.steps ?? []).map(({ action, rolls }) => ({
          action,
          ...(rolls.length > 0 && { rolls }),
        }));
        const store = () => write(actor, { ...shared, steps });
        return actor.isOwner ? orWarn(actor, inTurn(actor, store)) : null;
      }),
    );
    if (!results.some(Boolean)) return null;
    await (sharedId ? passUntil(end) : passSeconds(seconds ?? 0));
    const fallen = going.filter((_, index) => results[index]?.status.down);
    return { id, begun: extentOf(begun), fallen: fallen.map(({ actor }) => actor) };
  });

/** Throws unless every marcher can undo a march. One refusal lists the dependents of them all. */
function checkAll(actors: Actor[], id: string, along: Dependent[]): void {
  const dependents: Dependent[] = [];
  const messages: string[] = [];
  for (const actor of actors) {
    try {
      checkUndo(actor, id, along);
    } catch (error) {
      const refusal = Refusal.from(error).about(actor);
      if (!(error instanceof HasDependents)) throw refusal;
      dependents.push(...error.dependents);
      messages.push(refusal.message);
    }
  }
  if (messages.length === 0) return;
  const agreed = along.filter(({ actor }) => !dependents.some((one) => one.actor === actor));
  throw new HasDependents([...agreed, ...dependents], messages.join(" "));
}

/**
 * Undoes a march for everybody or for nobody, and turns world time back by its length. `along` are
 * the later actions that the user has agreed to undo too.
 */
export const undoMarch = (id: string, along: Dependent[] = []): Promise<void> =>
  marches.run("", async () => {
    const posted = postedRows(game.messages.contents);
    const marchers = allActors(rawFlags).flatMap((actor) => {
      const played = stateOf(actor)?.history.played;
      if (!played) return [];
      // A busy marcher's log may have trimmed the march away. The card still shows that it took
      // part.
      if (posted.has(rowKey(actor, id)) && !played.some(({ entry }) => entry.id === id))
        throw new Refusal("nothing-to-undo").about(actor);
      const found = played.find(({ entry, skipped }) => entry.id === id && !skipped);
      return found?.entry.march ? [{ actor, ...found.entry.march }] : [];
    });
    if (marchers.length === 0) throw new Refusal("nothing-to-undo");
    const actors = marchers.map(({ actor }) => actor);
    checkAll(actors, id, along);
    await Promise.all(actors.map((actor) => undo(actor, id, { group: id, along })));
    await passSeconds(-(marchers[0]?.seconds ?? 0));
  });
