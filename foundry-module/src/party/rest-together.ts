// A rest for several actors at once. It uses the system's own rest where there is one.

import { apply, type Event } from "stamina-engine/slim";
import { requireState } from "../actor/state.js";
import { system } from "../adapter/adapter.js";
import { passTime, SECONDS, secondsIn } from "../foundry/clock.js";
import { orWarn, Refusal } from "../foundry/refusal.js";
import { t } from "../foundry/text.js";
import type { Rest } from "../log/rest.js";
import { refusalOf } from "../write/actions.js";
import { type Intention, intending } from "../write/intended-rest.js";
import { perform } from "../write/perform.js";
import { mealFor } from "../write/supplies.js";
import { syncActor } from "../write/sync.js";

/** A night at which the actor eats a ration. Without one, it is a bad night. */
function withMeal(actor: Actor, night: Extract<Rest, { type: "sleep" }>): Intention {
  const meal = mealFor(actor);
  return { ...meal, rest: meal.owes ? night : { ...night, poorly: true } };
}

/** Rests the actors, on one card. With `rations`, each eats one at a night's sleep. */
export async function restTogether(
  actors: Actor[],
  rest: Rest,
  { rations = false } = {},
): Promise<void> {
  // Every actor is checked first, since the system's rest refills spells and more even if the rules
  // refuse.
  for (const actor of actors) {
    const refusal = refusalOf(requireState(actor), rest);
    if (refusal) throw refusal.about(actor);
  }
  const group = foundry.utils.randomID();
  const events = await Promise.all(
    actors.map((actor) => {
      const own = rations && rest.type === "sleep" ? withMeal(actor, rest) : { rest };
      return orWarn(actor, restOne(actor, { ...own, group }));
    }),
  );
  await passTime(events.flatMap((own) => own ?? []));
}

/** Rests one actor. The caller advances world time, once for the party. */
export async function restOne(actor: Actor, intention: Intention): Promise<Event[]> {
  const { rest, ...along } = intention;
  const { events } = apply(requireState(actor).character, rest);
  if (!system().rest)
    return (await perform(actor, { ...along, steps: [{ action: rest }] }))?.events ?? [];
  const [kind, hours] = [
    rest.type === "rest" ? "short" : "long",
    secondsIn(events) / SECONDS.hour,
  ] as const;
  const rests = () => intending(actor, intention, async () => system().rest?.(actor, kind, hours));
  if (!(await (actor.hasPlayerOwner ? rests() : withoutCards(actor, rests))))
    throw new Refusal("not-saved", t("rest.prevented"));
  // The sync takes the ration, which must be gone before the next camp counts them.
  await syncActor(actor);
  return events;
}

/**
 * Runs `work` while an actor's chat messages are vetoed. The system's card for a rest names a
 * monster and its hit points, and even a whisper reaches every client.
 */
async function withoutCards<T>(actor: Actor, work: () => Promise<T>): Promise<T> {
  const veto = Hooks.on("preCreateChatMessage", ({ speaker }) => speaker.actor !== actor.id);
  return work().finally(() => Hooks.off("preCreateChatMessage", veto));
}
