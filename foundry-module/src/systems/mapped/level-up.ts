// A system that adds the same amount to the hit points and the maximum that it shows, as for a level.

import type { Changes, Toolkit } from "../../toolkit.js";
import type { Resize } from "./quirks.js";

const [VALUE, MAX] = ["system.attributes.hp.value", "system.attributes.hp.max"];

interface Update {
  actor: Actor;
  changes: Changes;
  options: Changes;
}

/** Whether an update is a level-up, and not a whole sheet from a form or an importer. */
export function isLevelUp(kit: Toolkit, { actor, changes }: Update, levelPath: string): boolean {
  const holds = (path: string) => kit.writtenAt(changes, path) !== undefined;
  const gainAt = (path: string) =>
    Number(kit.numberAt(changes, path)) - Number(kit.valueAt(actor, path));
  const alike = gainAt(MAX) !== 0 && gainAt(MAX) === gainAt(VALUE);
  return alike && holds(levelPath) && !holds("system.abilities.str.value");
}

/**
 * Takes what the rules add out of a maximum that the system worked out from the one shown. `lowestFor`
 * gives the lowest maximum that the system allows in such an update, and nothing for any other.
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
