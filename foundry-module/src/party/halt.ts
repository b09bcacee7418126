// A halt, at which each of the party may spend surges.

import { requireState } from "../actor/state.js";
import { cardHtml, noticeHtml } from "../chat/card-html.js";
import { actorTag, postOnce } from "../chat/messages.js";
import { isFighting } from "../foundry/actors.js";
import { passSeconds, SECONDS } from "../foundry/clock.js";
import { newEntryId } from "../foundry/id.js";
import { Refusal } from "../foundry/refusal.js";
import { t } from "../foundry/text.js";
import { lastSeq } from "../log/history.js";
import { has } from "../log/traits.js";

/**
 * Posts the card that offers surges to the actors. A surge takes a turn, so time advances by one
 * for all.
 */
export async function offerSurges(actors: Actor[]): Promise<void> {
  const halt = actors.map((actor) => {
    const { status, history } = requireState(actor);
    if (!has(status).surges) throw new Refusal("not-allowed", t("halt.noSurges"));
    if (isFighting(actor)) throw new Refusal("in-combat").about(actor);
    // A monster is named by a digest, since its uuid would tell the players of a hidden token.
    const who = actor.hasPlayerOwner ? actor.uuid : actorTag(actor);
    return { actor: who, seq: lastSeq(history) };
  });
  const row = noticeHtml({ name: t("halt.title"), title: "", lines: [t("halt.offer")] });
  await postOnce(`halt ${newEntryId()}`, { content: cardHtml([row]) }, { halt });
  await passSeconds(SECONDS.turn);
}
