// Puts a rest into the system's update. Modules such as Rest Recovery then work out their own hit points
// and hit dice in that update, so the rest is recorded again if it has changed when it is written.

import type { Action } from "stamina-engine/slim";
import type { ActorState, Changes, Toolkit } from "../../toolkit.js";
import { endsHalving } from "./exhaustion.js";
import { type RestResult, TEMP, TEMPMAX, VALUE } from "./types.js";

interface Rest {
  action: Action;
  result: RestResult;
  /** Whether the rules and every listener let it happen. */
  allowed: boolean;
  /** What the update did once the rest was in it. */
  summary: string;
}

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
  // The system's own card must say what the rules restored.
  result.dhp += gain() - offered;
  result.deltas.hitPoints = result.dhp;
  return Boolean(played);
}

/** How far the maximum has risen once the rest is over. A rest fills that one, whatever held it down before. */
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
  // The system stores hit points above a maximum that an effect holds down, and shows them when that ends.
  const above = (kit.numberAt(changes, VALUE) ?? Number(kit.storedValue(actor, VALUE))) - shown.max;
  return Math.max(kit.riseOfMaximum(actor, changes, ending), above);
}
