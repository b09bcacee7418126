// pf1 stores hit points as an offset from its own maximum, and works some things out from the two.

import type { Status } from "stamina-engine/slim";
import type { ActorState, Changes, Toolkit } from "../../toolkit.js";
import { asPF, HP, OFFSET, VALUE } from "./types.js";

/** The level-up summary compares the maximums of a copy that has the real actor's id. */
const isClone = (actor: Actor): boolean =>
  !actor.isToken && (game.actors?.get(actor.id ?? "") ?? actor) !== actor;

export const overlay = (kit: Toolkit, actor: Actor, shown: Status) =>
  isClone(actor) ? { target: actor, values: {} } : kit.overlayAtPaths(actor, shown);

const hpOf = (actor: Actor) => asPF(actor).system.attributes.hp;

export function installHpOffset(kit: Toolkit): void {
  // The system works these out while it prepares an actor, before the one number is laid over it.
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

  // For formulas it adds the offset to the maximum that is shown.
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

/** Macros heal in full with an offset of 0. It is a mere number in a copy, in our own write, or in an undo. */
function meansFull(kit: Toolkit, { history, sheet }: ActorState, changes: Changes): boolean {
  const holds = (path: string) => kit.writtenAt(changes, path) !== undefined;
  const last = history.played.at(-1);
  const undoes = last && kit.numberOf(last.before.character).value === sheet.hitPoints;
  return !undoes && ![VALUE, `${HP}.base`, `flags.${kit.id}`].some(holds);
}
