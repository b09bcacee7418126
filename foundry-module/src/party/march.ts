// A march: one entry with the same id in each marcher's log, so that it has one card and one undo.

import { Dice } from "stamina-engine/slim";
import { hardshipOf, isCarried, type Marcher, type MarchUnit, playMarch } from "stamina-ui/text";
import { requireState, stateOf } from "../actor/state.js";
import { system } from "../adapter/adapter.js";
import { speedLosses, totalFeet } from "../adapter/speed.js";
import { postedRows } from "../chat/cards.js";
import { rowKey } from "../chat/messages.js";
import { allActors } from "../foundry/actors.js";
import { movesClock, passSeconds, SECONDS } from "../foundry/clock.js";
import { asId, newEntryId, rawFlags } from "../foundry/id.js";
import { Queues } from "../foundry/queue.js";
import { orWarn, Refusal } from "../foundry/refusal.js";
import { seedFrom } from "../log/play-action.js";
import { inTurn, write } from "../write/perform.js";
import { listenersAllow } from "../write/public-hooks.js";
import { checkUndo, type Dependent, HasDependents, undo } from "../write/undo.js";

/** The default time to cross a hex, which is six miles at a walk. */
export const HOURS_IN_A_HEX = 2;
export const MOST_HOURS_EACH = 168;

export interface Walker {
  actor: Actor;
  handledWell: boolean;
  /** Feet of speed lost. By default, the actor's own. */
  speedLost?: number;
}

export interface Route {
  legs: number;
  unit: MarchUnit;
  /** How long a leg takes. Without this, world time does not advance. */
  hoursEach?: number;
  /** The id for a march that several clients may start, so that it counts once. */
  sharedId?: string;
}

export interface MarchResult {
  /** The id of the march's entries, for `undoMarch`. */
  id: string;
  /** How many legs were begun. */
  legs: number;
  fallen: Actor[];
}

export const marcherOf = ({ actor, handledWell, speedLost }: Walker): Marcher => ({
  character: requireState(actor).character,
  handledWell,
  speedLost: speedLost ?? totalFeet(speedLosses(actor)),
  saveBonus: system().saveBonus(actor),
});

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
    const { unit, hoursEach = 0, sharedId } = route;
    const id = sharedId ? asId(sharedId) : newEntryId();
    const going = walkers
      .map((walker) => ({ actor: walker.actor, ...marcherOf(walker) }))
      .filter((one) => !isCarried(one) && listenersAllow(one.actor, [{ action: hardshipOf(one) }]));
    // The dice are seeded from the id, since two clients that write the same march must roll alike.
    const { legs, marchers } = playMarch(
      going.map((one) => ({ ...one, dice: new Dice(seedFrom(`${id} ${one.actor.uuid}`)) })),
      route.legs,
    );
    const seconds = (movesClock() && legs * hoursEach * SECONDS.hour) || undefined;
    const shared = {
      id,
      march: { unit, legs, planned: route.legs, seconds },
      once: sharedId ? true : undefined,
    };
    const results = await Promise.all(
      going.map(({ actor }, index) => {
        const steps = (marchers[index]?.steps ?? []).map(({ action, rolls }) => ({
          action,
          ...(rolls.length > 0 && { rolls }),
        }));
        const store = () => write(actor, { ...shared, steps });
        return actor.isOwner ? orWarn(actor, inTurn(actor, store)) : null;
      }),
    );
    if (!results.some(Boolean)) return null;
    await passSeconds(seconds ?? 0);
    const fallen = going.filter((_, index) => results[index]?.status.down);
    return { id, legs, fallen: fallen.map(({ actor }) => actor) };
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
