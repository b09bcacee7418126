// A rest for several actors at once. It uses the system's own rest where there is one.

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
  // Every actor is checked first, since the system's rest refills spells and more even if the rules
  // refuse.
  for (const actor of actors) {
    const refusal = refusalOf(requireState(actor), rest);
    if (refusal) throw refusal.about(actor);
  }
  const events = await Promise.all(actors.map((actor) => orWarn(actor, restOne(actor, rest))));
  await passTime(events.flatMap((own) => own ?? []));
}

/** Rests one actor. The caller advances world time, once for the party. */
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

/**
 * Runs `work` while an actor's chat messages are vetoed. The system's card for a rest names a
 * monster and its hit points, and even a whisper reaches every client.
 */
async function withoutCards<T>(actor: Actor, work: () => Promise<T>): Promise<T> {
  const veto = Hooks.on("preCreateChatMessage", ({ speaker }) => speaker.actor !== actor.id);
  return work().finally(() => Hooks.off("preCreateChatMessage", veto));
}
