// A halt, at which each of the party may spend surges.

import { isFighting } from "../host/actors.js";
import { newEntryId } from "../host/id.js";
import { t } from "../host/text.js";
import { has } from "../model/number.js";
import { cardHtml, rowHtml } from "./card-text.js";
import { passSeconds, SECONDS } from "./clock.js";
import { actorTag, postOnce } from "./messages.js";
import { Refusal } from "./refusal.js";
import { requireStanding } from "./standing.js";

/** Posts the card that offers them. A surge takes a turn, which passes once for all. */
export async function offerSurges(actors: Actor[]): Promise<void> {
  const halt = actors.map((actor) => {
    const { status, history } = requireStanding(actor);
    if (!has(status).surges) throw new Refusal("not-allowed", t("halt.noSurges"));
    if (isFighting(actor)) throw new Refusal("in-combat").about(actor);
    // A monster's uuid would tell the players of a hidden token.
    const who = actor.hasPlayerOwner ? actor.uuid : actorTag(actor);
    return { actor: who, seq: history.log.entries.at(-1)?.seq ?? 0 };
  });
  const row = rowHtml({ name: t("halt.title"), title: "", lines: [t("halt.offer")] });
  await postOnce(`halt ${newEntryId()}`, { content: cardHtml([row]) }, { halt });
  await passSeconds(SECONDS.turn);
}
