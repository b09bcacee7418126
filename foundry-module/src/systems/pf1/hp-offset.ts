// pf1 stores hit points as an offset from its own maximum. This file makes what pf1 derives from
// the two agree with the total.

import type { Status } from "stamina-engine/slim";
import type { ActorState, Changes, Toolkit } from "../../toolkit.js";
import { asPF, HP, OFFSET, VALUE } from "./types.js";

/**
 * Whether an actor is a clone that has a world actor's id. pf1's level-up summary compares the
 * maximums of such a clone, so it gets no overlay.
 */
const isClone = (actor: Actor): boolean =>
  !actor.isToken && (game.actors?.get(actor.id ?? "") ?? actor) !== actor;

export const overlay = (kit: Toolkit, actor: Actor, shown: Status) =>
  isClone(actor) ? { target: actor, values: {} } : kit.overlayAtPaths(actor, shown);

const hpOf = (actor: Actor) => asPF(actor).system.attributes.hp;

export function installHpOffset(kit: Toolkit): void {
  // pf1 works out wound thresholds while it prepares an actor, before the total is overlaid.
  kit.wrapActor<[], void>("updateWoundThreshold", function (wrapped) {
    const shown = kit.standingOf(this)?.shown;
    const { value, max } = hpOf(this);
    Object.assign(hpOf(this), shown);
    try {
      wrapped();
    } finally {
      Object.assign(hpOf(this), { value, max });
    }
  });

  // For roll data pf1 adds the offset to the raised maximum, which would count the raise twice.
  kit.wrapActor<unknown[], object>("getRollData", function (wrapped, ...args) {
    const data = wrapped(...args);
    const { value, max } = hpOf(this) ?? {};
    const raised = max !== kit.withSystemNumbers(this, () => hpOf(this)?.max);
    if (raised) Object.assign(Object(kit.valueAt(data, "attributes.hp")), { value, max });
    return data;
  });

  kit.wrapActor<[changes: Changes, ...rest: unknown[]], unknown>(
    "_preUpdate",
    function (wrapped, changes, ...rest) {
      const state = kit.numberAt(changes, OFFSET) === 0 && kit.standingOf(this);
      if (state && meansFull(kit, state, changes)) kit.put(changes, { [VALUE]: state.shown.max });
      return wrapped(changes, ...rest);
    },
  );
}

/**
 * Whether an offset of 0 asks for a full heal, as it does from a macro. It is an ordinary value in
 * a copy of the actor's data, in the module's own write, and where it undoes the last entry.
 */
function meansFull(kit: Toolkit, { history, sheet }: ActorState, changes: Changes): boolean {
  const holds = (path: string) => kit.writtenAt(changes, path) !== undefined;
  const last = history.played.at(-1);
  const undoes = last && kit.numberOf(last.before.character).value === sheet.hitPoints;
  return !undoes && ![VALUE, `${HP}.base`, `flags.${kit.id}`].some(holds);
}
