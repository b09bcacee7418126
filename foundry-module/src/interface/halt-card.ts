// The buttons on the card of a halt (a stop at which the party may spend surges), and the window in
// which a player describes a surge.

import { html } from "lit";
import type { Action } from "stamina-engine/slim";
import type { PanelRequest } from "stamina-ui";
import { stateOf } from "../actor/state.js";
import { noticeHtml } from "../chat/card-html.js";
import { actorTag, type CardFlags } from "../chat/messages.js";
import { allActors, nameOf, ownedActor } from "../foundry/actors.js";
import { counted, t } from "../foundry/text.js";
import { actionsOf, isHit, type PlayedEntry } from "../log/history.js";
import { has } from "../log/traits.js";
import { refusalOf } from "../write/actions.js";
import { perform } from "../write/perform.js";
import { button, lookAhead, toElement } from "./controls.js";
import { openWindow } from "./window.js";

type Halt = NonNullable<CardFlags["halt"]>;

/** Whether an entry ends a halt for its actor, who has then marched, slept or been hurt. */
const endsHalt = (played: PlayedEntry): boolean =>
  !played.skipped &&
  (isHit(played) ||
    actionsOf(played).some(({ action }) => ["exert", "travel", "sleep"].includes(action.type)));

const monsterTagged = (tag: string): Actor | undefined =>
  game.user.isGM ? allActors().find((actor) => actorTag(actor) === tag) : undefined;

/** What a halt offers to each of the actors that this user owns. */
export function haltOffers(halt: Halt) {
  return halt.flatMap(({ actor: who, seq }) => {
    const actor = who.includes(".") ? ownedActor(who) : monsterTagged(who);
    const state = actor && stateOf(actor);
    // The world may have switched to a ruleset without surges since the halt.
    if (!state || !has(state.status).surges) return [];
    const { uuid } = actor;
    const { played, log } = state.history;
    const over =
      seq < log.checkpoint.last.seq || played.some((one) => one.entry.seq > seq && endsHalt(one));
    if (over) return [];
    const refusal = refusalOf(state, { type: "surge", source: "ration", description: uuid });
    const title = counted("halt.left", state.status.surges ?? 0);
    return [{ uuid, name: nameOf(actor), title, lines: refusal ? [refusal.message] : [] }];
  });
}

export function drawHalt(card: Element, halt: Halt): void {
  for (const { uuid, ...text } of haltOffers(halt)) {
    const row = card.appendChild(toElement(html`<div class="stamina-row"></div>`));
    row.innerHTML = noticeHtml(text);
    if (text.lines.length > 0) continue;
    const label = t("halt.spendFor", { name: text.name });
    row.firstElementChild?.append(toElement(button(t("halt.spend"), () => openSurge(uuid), label)));
  }
}

async function openSurge(uuid: string): Promise<void> {
  const actor = ownedActor(uuid);
  if (!actor) return;
  // `perform` leaves world time alone. It was advanced once for everybody when the halt was called.
  const spend = (request: PanelRequest<Action>) =>
    request.respondWith(perform(actor, { steps: [{ action: request.detail }] }));
  return openWindow({
    key: `surge ${uuid}`,
    title: t("halt.window", { name: nameOf(actor) }),
    width: 400,
    subject: actor,
    view({ close }) {
      const state = stateOf(actor);
      if (!state) return html`<p>${t("panel.leftAlone")}</p>`;
      const { status, character, sheet } = state;
      const host = { status, houseRules: sheet.houseRules, speedLost: [], ...lookAhead(character) };
      return html`<stamina-panel .status=${status} .readOnly=${true}></stamina-panel>
        <stamina-action-form .kind=${"surge"} .host=${host} @stamina-action=${spend} @done=${close}>
        </stamina-action-form>`;
    },
  });
}
