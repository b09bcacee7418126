// Dungeon Crawl Classics can start a death clock, or mark a monster dead, whenever an update holds 0
// hit points or fewer. It has no hook that could stop it.

import type { ActorState, Changes, Toolkit } from "../../toolkit.js";

const LISTENER = "onUpdateActorComposed";

type Listener = (actor: Actor, changes: object, ...rest: unknown[]) => unknown;

/** What the system takes for a rescue. */
const HEALED = { system: { attributes: { hp: { value: 1 } } } };

/** Keeps the number from the system's listener when the rules say that nobody is bleeding out. */
export function holdDeathClock(kit: Toolkit): void {
  const entry = Hooks.events.updateActor?.find(({ fn }) => fn.name === LISTENER);
  if (!entry) return;
  const listener = entry.fn as Listener;
  Hooks.off("updateActor", entry.id);
  Hooks.on("updateActor", (actor, changes, ...rest) => {
    const state = kit.standingOf(actor);
    listener(actor, state ? changesForListener(kit, actor, state, changes) : changes, ...rest);
  });
}

function changesForListener(
  kit: Toolkit,
  actor: Actor,
  state: ActorState,
  changes: object,
): object {
  const { status, shown, creature, history } = state;
  const clock = actor.effects.find(({ statuses }) => statuses.has("dying"));
  const isNews = kit.writtenAt(changes as Changes, `flags.${kit.id}.logs`) !== undefined;
  const last = isNews ? history.played.at(-1) : undefined;
  if (shown.value > 0) {
    // The system takes a point of Stamina for good for a rescue, and undoing a hit must not count as one. The rules finish a revival themselves.
    const revived = last?.entry.revives || (last && kit.isDead(last.before.character));
    if (!last?.refersTo && !revived) return changes;
    if (clock && game.user.isActiveGM) kit.attempt(() => clock.delete());
    return {};
  }
  // With no stamina the cap holds a cure at 0, and it must stop the bleeding all the same.
  const capped = shown.value === 0 && status.hpCap === 0;
  const cured = last?.results.some(({ recorded }) => recorded.action.type === "heal");
  if (capped && cured && clock) return HEALED;
  // Hardship is no wound, and rules with a death of their own need no clock.
  const kills = kit.kills(state.sheet) && !creature.monster;
  return capped || kills || status.downBy === "hardship" ? {} : changes;
}
