// For systems that add the same amount to the prepared hit points and maximum, as on a level-up.
// The maximum that they write then includes what the rules add.

import type { Changes, Toolkit } from "../../toolkit.js";
import type { Resize } from "./quirks.js";

const [VALUE, MAX] = ["system.attributes.hp.value", "system.attributes.hp.max"];

interface Update {
  actor: Actor;
  changes: Changes;
  options: Changes;
}

/** Whether an update is a level-up, and not all of an actor's data from a form or an importer. */
export function isLevelUp(kit: Toolkit, { actor, changes }: Update, levelPath: string): boolean {
  const holds = (path: string) => kit.writtenAt(changes, path) !== undefined;
  const gainAt = (path: string) =>
    Number(kit.numberAt(changes, path)) - Number(kit.valueAt(actor, path));
  const alike = gainAt(MAX) !== 0 && gainAt(MAX) === gainAt(VALUE);
  return alike && holds(levelPath) && !holds("system.abilities.str.value");
}

/**
 * Subtracts what the rules add from a maximum that the system worked out from the raised one.
 * `lowestFor` picks out those updates: it returns the lowest maximum that the system allows in one,
 * and `undefined` for any other update.
 */
export function rebaseMaximum(
  kit: Toolkit,
  resize: Resize,
  lowestFor: (update: Update) => number | undefined,
): void {
  kit.wrapActor<[changes: Changes, options: Changes, user: unknown], Promise<unknown>>(
    "_preUpdate",
    function (wrapped, changes, options, user) {
      const sent = kit.numberAt(changes, MAX);
      const state = sent !== undefined && kit.standingOf(this);
      const lowest = state && lowestFor({ actor: this, changes, options });
      if (!state || !lowest) return wrapped(changes, options, user);
      kit.put(changes, { [MAX]: Math.max(lowest, sent - kit.additionOf(state)) });
      return resize(this, () => wrapped(changes, options, user));
    },
  );
}
