// Dungeon Crawl Classics can start a death clock, or mark a monster dead, whenever an update holds
// 0 hit points or fewer. No hook can stop that, so its `updateActor` listener is wrapped.

import type { ActorState, Changes, Toolkit } from "../../toolkit.js";

const LISTENER = "onUpdateActorComposed";

type Listener = (actor: Actor, changes: object, ...rest: unknown[]) => unknown;

/** Changes that DCC's listener reads as a rescue, which stops the death clock. */
const HEALED = { system: { attributes: { hp: { value: 1 } } } };

/** Hides a change of hit points from DCC's listener when, by the rules, nobody is bleeding out. */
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

/** The changes to pass to DCC's listener: the real ones, none, or `HEALED`. */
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
    // DCC takes a point of its Stamina score for good when a dying actor is healed. An undo or a
    // revival must not cost that, so the clock is deleted here and the listener is told nothing.
    const revived = last?.entry.revives || (last && kit.isDead(last.before.character));
    if (!last?.refersTo && !revived) return changes;
    if (clock && game.user.isActiveGM) kit.attempt(() => clock.delete());
    return {};
  }
  // With no stamina left the cap keeps a cured actor at 0 hit points, but the cure must still stop
  // the bleeding.
  const capped = shown.value === 0 && status.hpCap === 0;
  const cured = last?.results.some(({ recorded }) => recorded.action.type === "heal");
  if (capped && cured && clock) return HEALED;
  // No clock starts for an actor dropped by hardship, or where the rules decide death themselves.
  const kills = kit.kills(state.sheet) && !creature.monster;
  return capped || kills || status.downBy === "hardship" ? {} : changes;
}
