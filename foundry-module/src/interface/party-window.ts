// The game master's view of the party.

import { html, nothing } from "lit";
import { apply } from "stamina-engine/slim";
import { formatChance, isCarried, revival, t as uiText } from "stamina-ui/text";
import { stateOrProblem } from "../actor/state.js";
import { system } from "../adapter/adapter.js";
import { worldRules } from "../adapter/settings.js";
import { describeLosses, speedLosses } from "../adapter/speed.js";
import { nameOf } from "../foundry/actors.js";
import { counted, t } from "../foundry/text.js";
import { has } from "../log/traits.js";
import { likelySource } from "../party/sides.js";
import { refusalOf } from "../write/actions.js";
import { performOrWarn } from "../write/perform.js";
import { rationCount } from "../write/supplies.js";
import { button, lookAhead, select } from "./controls.js";
import { exportButton } from "./export-party.js";
import { leftOut } from "./left-out.js";
import { openPanel } from "./panel.js";
import { eats } from "./party-camp.js";
import { isDead, type Member, members, PartyForm } from "./party-form.js";
import { recoverySection } from "./party-recovery.js";
import { plannedDay, travelSection } from "./party-travel.js";
import { canWeigh, weighButton } from "./weigh-window.js";
import { openWindow } from "./window.js";

function view(form: PartyForm) {
  const { ruleset } = worldRules();
  if (ruleset === "off") return html`<p>${t("rulesOff")}</p>`;
  const all = members();
  const reasons = leftOut(stateOrProblem);
  if (all.length === 0)
    return html`<p>${t("party.empty")}</p> ${reasons.length > 0 ? reasons : html`<p>${t("party.who")}</p>`}`;
  const day = plannedDay(form);
  const actorOf = (id: string) => all.find(({ actor }) => actor.uuid === id)?.actor as Actor;
  const rows = all.map((member) => ({
    id: member.actor.uuid,
    name: nameOf(member.actor),
    status: member.state.status,
    selected: form.isPresent(member),
    disabled: isDead(member),
  }));
  const error = html`<p class="stamina-error" role="alert">${form.error}</p>`;
  const body = html`<stamina-party
      .members=${rows}
      .selectable=${true}
      .openable=${true}
      @stamina-select=${({ detail }: HTMLElementEventMap["stamina-select"]) =>
        form.mark("leftOut", actorOf(detail.id), !detail.selected)}
      @stamina-open-member=${({ detail }: HTMLElementEventMap["stamina-open-member"]) =>
        openPanel(actorOf(detail.id))}
    >
      ${all.map((member) => {
        const falls = day.risks?.get(member.actor)?.falls;
        return html`<div class="stamina-cost" slot=${member.actor.uuid}>${controls(form, member, falls)}</div>`;
      })}
    </stamina-party>
    ${reasons}
    <div class="stamina-line stamina-export">
      <span class="stamina-hint">${t("party.hint")} ${system().rest ? "" : t("party.rulesRest")}</span>
      ${canWeigh() ? weighButton(likelySource) : nothing}
      ${exportButton(all.map(({ actor }) => actor).filter((actor) => !form.is("leftOut", actor)))}
    </div>`;
  const footer = html`<div class="stamina-day">${travelSection(form, day)} ${recoverySection(form, ruleset)}</div>
    ${form.error ? error : nothing}`;
  return { body, footer };
}

function controls(form: PartyForm, member: Member, falls = 0) {
  const { actor } = member;
  const name = nameOf(actor);
  const { status, character } = member.state;
  const revive = () =>
    performOrWarn(actor, { steps: [{ action: revival(status, lookAhead(character).forecast) }] });
  if (isDead(member)) return button(uiText("panel.revive"), revive, t("party.revive", { name }));
  const pack = eats(form)
    ? html`<span class="stamina-rations">${counted("camp.left", rationCount(actor) ?? 0)}</span>`
    : nothing;
  if (isCarried(member.state)) return html`<span>${t("party.carried")}</span> ${pack}`;
  return html`${select(
    t("party.handling", { name }),
    (["well", "poorly"] as const).map((how) => [how, t(`party.${how}`)] as const),
    form.is("poorly", actor) ? "poorly" : "well",
    (how) => form.mark("poorly", actor, how === "poorly"),
  )}
  ${cost(form, member)} ${pack}
  ${falls ? html`<strong>${t("march.risk", { chance: formatChance(falls) })}</strong>` : nothing}`;
}

/**
 * What one hardship would cost a member. It is applied in the engine only, and nothing is saved.
 */
function cost(form: PartyForm, { actor, state }: Member) {
  const action = form.exertion(actor);
  if (refusalOf(state, action)) return nothing;
  const { events } = apply(state.character, action);
  const price = events.find((event) => event.type === "exerted");
  if (!price) return nothing;
  const { base, encumbrance, cost } = price;
  const parts = t("party.parts", { base, encumbrance, losses: describeLosses(speedLosses(actor)) });
  return html`<span>${counted(has(state.status).marks ? "party.marks" : "party.cost", cost)}</span>
    ${encumbrance > 0 ? html`<span class="stamina-hint">${parts}</span>` : nothing}`;
}

export function openParty(): Promise<void> {
  const form = new PartyForm();
  return openWindow({ key: "party", title: t("party.title"), width: 1020, view: () => view(form) });
}
