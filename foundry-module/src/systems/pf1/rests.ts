import { type Action, catalog } from "stamina-engine/slim";
import type { ActorState, Changes, RecordedAction, Toolkit } from "../../toolkit.js";
import { asPF, type RestOptions, VALUE } from "./types.js";

const HOURS_IN_A_NIGHT = 8;

export function installRests(kit: Toolkit): void {
  Hooks.on("pf1PreActorRest", (actor, options, updates, items) => {
    const state = options.restoreHealth && kit.standingOf(actor);
    if (!state) return;
    const rests = actionsFor(kit, state, options).map((action) => ({ action }));
    kit.record(actor, updates, {
      steps: [...rests, ...restHealing(kit, actor, state, options, updates)],
      used: kit.refilledBy(actor, updates, items),
      note: kit.t("pf1.rest"),
    });
  });
}

/**
 * The healing of pf1's rest, before it is clamped at the maximum. The excess counts if an earlier
 * cure is undone.
 */
function restHealing(
  kit: Toolkit,
  actor: Actor,
  state: ActorState,
  options: RestOptions,
  updates: Changes,
): RecordedAction[] {
  if (kit.has(state.status).soaks) return [];
  const { hp } = asPF(actor).system.attributes;
  const { value, max } = hp;
  hp.max = Number.POSITIVE_INFINITY;
  let reached: number;
  try {
    reached = kit.numberAt(asPF(actor)._restingHeal?.(options) ?? {}, VALUE) ?? value;
  } finally {
    hp.max = max;
  }
  // If another module has changed the hit points in the update, only that value is known.
  const isSystems = reached > value && Math.min(reached, max) === kit.numberAt(updates, VALUE);
  return isSystems ? [{ action: kit.changeBy(reached - value) }] : kit.refill(state, updates);
}

/**
 * Rests one actor, and resolves to whether it did. A short rest goes through the stamina rules
 * only, because pf1's `performRest` would give a night's healing and spells for an hour.
 */
export async function takeRest(kit: Toolkit, actor: Actor, kind: "short" | "long", hours: number) {
  const rested =
    kind === "long"
      ? asPF(actor).performRest({ hours })
      : kit.perform(actor, { steps: [{ action: kit.restFor(hours) }] });
  return Boolean(await rested);
}

function actionsFor(kit: Toolkit, { status }: ActorState, options: RestOptions): Action[] {
  const { hours, longTermCare } = options;
  if (hours < HOURS_IN_A_NIGHT) return [kit.restFor(hours)];
  const rest = kit.longRestFor(status, hours);
  if (rest.type !== "bedRest" || !longTermCare) return [rest];
  const days = rest.days ?? 1;
  // The long-term care checkbox is taken as a successful Heal check, which covers one day.
  const care: Action = { type: "medicalCare", check: catalog().careDc };
  return days > 1 ? [care, { type: "bedRest", days: days - 1 }] : [care];
}
