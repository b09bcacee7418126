// Dungeon Crawl Classics can start a death clock, or mark a monster dead, whenever an update holds 0
// hit points or fewer. It has no hook that could stop it.

import type { Standing, Toolkit } from "../../toolkit.js";

const LISTENER = "onUpdateActorComposed";

type Listener = (actor: Actor, changes: object, ...rest: unknown[]) => unknown;

/** Keeps the number from the system's listener when the rules say that nobody is bleeding out. */
export function holdDeathClock(kit: Toolkit): void {
  const entry = Hooks.events.updateActor?.find(({ fn }) => fn.name === LISTENER);
  if (!entry) return;
  const listener = entry.fn as Listener;
  Hooks.off("updateActor", entry.id);
  Hooks.on("updateActor", (actor, changes, ...rest) => {
    const standing = kit.standingOf(actor);
    const held = standing && (isSpared(kit, standing) || stopsByUndo(kit, actor, standing));
    listener(actor, held ? {} : changes, ...rest);
  });
}

/** Hardship is no wound, and rules with a death of their own need no clock. */
const isSpared = (kit: Toolkit, { status, shown, creature }: Standing): boolean =>
  shown.value <= 0 &&
  (status.downBy === "hardship" || (kit.has(status).kills && !creature.monster));

/** The system would take an undone hit for a rescue, which costs a point of Stamina for good. */
function stopsByUndo(kit: Toolkit, actor: Actor, { shown, history }: Standing): boolean {
  const clock = actor.effects.find(({ statuses }) => statuses.has("dying"));
  if (!clock || shown.value <= 0 || !history.log.entries.at(-1)?.undoes) return false;
  if (game.user.isActiveGM) kit.attempt(() => clock.delete());
  return true;
}
