import { type Action, catalog } from "stamina-engine/slim";
import type { Standing, Toolkit } from "../../toolkit.js";
import { asPF, type RestOptions } from "./types.js";

const HOURS_IN_A_NIGHT = 8;

export function installRests(kit: Toolkit): void {
  Hooks.on("pf1PreActorRest", (actor, options, updates, items) => {
    const standing = options.restoreHealth && kit.standingOf(actor);
    if (!standing) return;
    const rests = actionsFor(kit, standing, options).map((action) => ({ action }));
    kit.record(actor, updates, {
      steps: [...rests, ...kit.refill(standing, updates)],
      used: kit.refilledBy(actor, updates, items),
      note: kit.t("pf1.rest"),
    });
  });
}

/** pf1 has no short rest: its own would give a night's healing and spells for an hour. */
export async function takeRest(kit: Toolkit, actor: Actor, kind: "short" | "long", hours: number) {
  const rested =
    kind === "long"
      ? asPF(actor).performRest({ hours })
      : kit.perform(actor, { steps: [{ action: kit.restFor(hours) }] });
  return Boolean(await rested);
}

function actionsFor(kit: Toolkit, { status }: Standing, options: RestOptions): Action[] {
  const { hours, longTermCare } = options;
  if (hours < HOURS_IN_A_NIGHT) return [kit.restFor(hours)];
  const rest = kit.longRestFor(status, hours);
  if (rest.type !== "bedRest" || !longTermCare) return [rest];
  const days = rest.days ?? 1;
  // Ticking long-term care says that the Heal check was made. One check covers one day.
  const care: Action = { type: "medicalCare", check: catalog().careDc };
  return days > 1 ? [care, { type: "bedRest", days: days - 1 }] : [care];
}
