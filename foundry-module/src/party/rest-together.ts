// A rest for several actors at once: the game system's own where it has one.

import { apply, type Event } from "stamina-engine/slim";
import { requireState } from "../actor/state.js";
import { system } from "../adapter/adapter.js";
import { passTime, SECONDS, secondsIn } from "../foundry/clock.js";
import { orWarn, Refusal } from "../foundry/refusal.js";
import { t } from "../foundry/text.js";
import type { Rest } from "../log/rest.js";
import { refusalOf } from "../write/actions.js";
import { intending } from "../write/intended-rest.js";
import { perform } from "../write/perform.js";

export async function restTogether(actors: Actor[], rest: Rest): Promise<void> {
  // Nobody rests unless the rules let all, since the system refills things whatever they say.
  for (const actor of actors) {
    const refusal = refusalOf(requireState(actor), rest);
    if (refusal) throw refusal.about(actor);
  }
  const events = await Promise.all(actors.map((actor) => orWarn(actor, restOne(actor, rest))));
  await passTime(events.flatMap((own) => own ?? []));
}

/** It leaves the clock alone. */
export async function restOne(actor: Actor, rest: Rest): Promise<Event[]> {
  const { events } = apply(requireState(actor).character, rest);
  if (!system().rest) return (await perform(actor, { steps: [{ action: rest }] }))?.events ?? [];
  const [kind, hours] = [
    rest.type === "rest" ? "short" : "long",
    secondsIn(events) / SECONDS.hour,
  ] as const;
  const rests = () => intending(actor, rest, async () => system().rest?.(actor, kind, hours));
  if (await (actor.hasPlayerOwner ? rests() : withoutCards(actor, rests))) return events;
  throw new Refusal("not-saved", t("rest.prevented"));
}

/** The system's card for a rest names the actor and its hit points, and even a whisper reaches every client. */
async function withoutCards<T>(actor: Actor, work: () => Promise<T>): Promise<T> {
  const veto = Hooks.on("preCreateChatMessage", ({ speaker }) => speaker.actor !== actor.id);
  return work().finally(() => Hooks.off("preCreateChatMessage", veto));
}
