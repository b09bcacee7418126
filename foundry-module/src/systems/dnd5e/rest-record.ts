// Records a rest in dnd5e's own update. Modules such as Rest Recovery then change the hit points
// and hit dice in that update, so `_preUpdate` records the rest again if they have.

import type { Action } from "stamina-engine/slim";
import type { ActorState, Changes, Toolkit } from "../../toolkit.js";
import { endsHalving } from "./exhaustion.js";
import { type RestResult, TEMP, TEMPMAX, VALUE } from "./types.js";

interface Rest {
  action: Action;
  result: RestResult;
  /** Whether the rules and every `staminaEngine.preApply` listener allowed the rest. */
  allowed: boolean;
  /** What the update changed just after the rest was recorded, to detect later edits. */
  summary: string;
}

/** Installs the `_preUpdate` wrapper, and returns the function that records a rest. */
export function restRecorder(kit: Toolkit) {
  const unwritten = new WeakMap<Actor, Rest>();
  const summarise = (actor: Actor, changes: Changes, { updateItems }: RestResult): string =>
    JSON.stringify([
      [VALUE, TEMP, TEMPMAX].map((path) => kit.numberAt(changes, path)),
      kit
        .refilledBy(actor, changes, updateItems)
        .map((change) => JSON.stringify(change))
        .sort(),
    ]);

  kit.wrapActor<[Changes, Changes, unknown], unknown>(
    "_preUpdate",
    function (wrapped, changes, options, user) {
      const rest = options.isRest ? unwritten.get(this) : undefined;
      if (
        rest &&
        unwritten.delete(this) &&
        summarise(this, changes, rest.result) !== rest.summary
      ) {
        kit.drop(changes, `flags.${kit.id}.logs`);
        if (rest.allowed) record(kit, this, changes, rest, { asks: false });
        else kit.drop(changes, VALUE);
      }
      return wrapped(changes, options, user);
    },
  );

  return (actor: Actor, result: RestResult, action: Action): void => {
    const allowed = record(kit, actor, result.updateData, { action, result }, { asks: true });
    const summary = summarise(actor, result.updateData, result);
    unwritten.set(actor, { action, result, allowed, summary });
  };
}

function record(
  kit: Toolkit,
  actor: Actor,
  changes: Changes,
  { action, result }: Pick<Rest, "action" | "result">,
  options: { asks: boolean },
): boolean {
  const state = kit.standingOf(actor);
  if (!state) return false;
  const raises = riseWithRest(kit, state, actor, changes, result);
  const gain = () => Math.max(0, (kit.numberAt(changes, VALUE) ?? 0) - state.shown.value);
  const offered = gain();
  const plan = {
    steps: [{ action }, ...kit.refill(state, changes, raises)],
    used: kit.refilledBy(actor, changes, result.updateItems),
    raises,
    note: kit.t(result.longRest ? "rest.long" : "rest.short"),
  };
  const played = kit.record(actor, changes, plan, options);
  // dnd5e's rest card is written from `result`, and must say what the rules restored.
  result.dhp += gain() - offered;
  result.deltas.hitPoints = result.dhp;
  return Boolean(played);
}

/**
 * How far the maximum rises when a rest ends the effects or the exhaustion that lowered it. The
 * rest heals up to the new maximum.
 */
function riseWithRest(
  kit: Toolkit,
  { shown }: ActorState,
  actor: Actor,
  changes: Changes,
  { type }: RestResult,
): number {
  const events = Object(kit.valueAt(CONFIG, `DND5E.restTypes.${type}`)).expiryEvents ?? [];
  const ending = actor.effects.filter(
    (effect) =>
      events.includes(kit.valueAt(effect, "duration.expiry")) ||
      (effect.statuses.has("exhaustion") && endsHalving(kit, changes)),
  );
  // dnd5e keeps stored hit points above a maximum that an effect has lowered, and shows them again
  // when the effect ends.
  const above = (kit.numberAt(changes, VALUE) ?? Number(kit.storedValue(actor, VALUE))) - shown.max;
  return Math.max(kit.riseOfMaximum(actor, changes, ending), above);
}
