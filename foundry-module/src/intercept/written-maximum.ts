// Keeps the rules' raised maximum out of stored data, and works out how far an update moves the
// system's own.

import type { ActorState } from "../actor/state.js";
import { system } from "../adapter/adapter.js";
import { creatureOf } from "../adapter/creature.js";
import { type Changes, drop, isRecord, numberAt, valueAt } from "../foundry/changes.js";
import { additionOf } from "../log/hit-points.js";

/**
 * Removes the maximum from an update if it is exactly the one that the rules have raised, which was
 * only read and written back. Any other is the system's own, and stays.
 */
export function dropRaisedMaximum(actor: Actor, state: ActorState, changes: Changes): void {
  const { max } = system().paths;
  const sent = numberAt(changes, max);
  if (!max || additionOf(state) === 0 || sent === numberAt(actor._source as Changes, max)) return;
  if (sent === valueAt(actor, max) || sent === state.shown.max) drop(changes, max);
}

/**
 * How far the system's maximum rises with an update, and with the end of the `ending` effects. Only
 * the system knows how it derives a maximum, so they are tried on a clone of the actor.
 */
export function riseOfMaximum(actor: Actor, changes: Changes, ending: ActiveEffect[] = []): number {
  const { paths } = system();
  const { system: written } = foundry.utils.expandObject(changes) as Changes;
  const data = { system: foundry.utils.deepClone(isRecord(written) ? written : {}) };
  for (const path of [paths.hp, paths.offset, paths.temp]) drop(data, path);
  if (ending.length === 0 && !differs(actor._source.system, data.system ?? {})) return 0;

  const effects = actor
    .toObject()
    .effects.filter(({ _id }) => !ending.some(({ id }) => id === _id));
  const copy = actor.clone({ ...data, effects } as Actor.CreateData, { keepId: true });
  const [now, then] = [creatureOf(actor), creatureOf(copy)];
  return now && then ? then.sheet.hitPoints - now.sheet.hitPoints : 0;
}

/**
 * Whether an update's data would change what is stored. If not, no clone is made, since one is slow
 * to prepare.
 */
const differs = (stored: object, written: object): boolean =>
  !foundry.utils.isEmpty(foundry.utils.diffObject(stored, written));
