// A rest for several actors at once: the game system's own where it has one.

import { type Action, apply, type Event } from "stamina-engine/slim";
import { t } from "../host/text.js";
import { system } from "./adapter.js";
import { passTime, takeTogether } from "./perform.js";
import { Refusal, warnOf } from "./refusal.js";
import { requireStanding } from "./standing.js";

type Rest = Extract<Action, { type: "rest" | "sleep" }>;

const HOURS_OF_SLEEP = 8;

export async function restTogether(actors: Actor[], action: Rest): Promise<void> {
  if (!system().rest) return takeTogether(actors.map((actor) => [actor, action]));
  const events = await Promise.all(actors.map((actor) => restOne(actor, action)));
  await passTime(events.flat());
}

async function restOne(actor: Actor, action: Rest): Promise<Event[]> {
  // This also refuses hours that the rules do not allow, before the system has refilled anything.
  const { events } = apply(requireStanding(actor).character, action);
  const rested = await (action.type === "rest"
    ? system().rest?.(actor, "short", action.hours)
    : system().rest?.(actor, "long", HOURS_OF_SLEEP));
  if (rested) return events;
  warnOf(actor, new Refusal("not-saved", t("rest.prevented")));
  return [];
}
