// The party view's night: how good the camp is, and who has food.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { listOf } from "stamina-ui/text";
import { system } from "../adapter/adapter.js";
import { nameOf } from "../foundry/actors.js";
import { counted, t } from "../foundry/text.js";
import { restTogether } from "../party/rest-together.js";
import { rationCount } from "../write/supplies.js";
import { select } from "./controls.js";
import type { PartyForm } from "./party-form.js";

/** Whether the next camp uses up rations. */
export const eats = ({ choices }: PartyForm): boolean =>
  choices.rations && Boolean(system().rations);

function hungerLine(form: PartyForm): string {
  const hungry = form.present().filter(({ actor }) => !rationCount(actor));
  const names = listOf(hungry.map(({ actor }) => nameOf(actor)));
  return hungry.length > 0 ? counted("camp.hungry", hungry.length, { names }) : "";
}

function rationsTick(form: PartyForm) {
  const change = () => form.choose({ rations: !eats(form) });
  return html`<label>
      <input type="checkbox" .checked=${live(eats(form))} @change=${change} />
      ${t("camp.rations")}
    </label>
    <strong class="stamina-hunger" aria-live="polite">${eats(form) ? hungerLine(form) : ""}</strong>`;
}

export function campControls(form: PartyForm) {
  const camps = (["good", "bad"] as const).map((camp) => [camp, t(`camp.${camp}`)] as const);
  const makeCamp = (actors: Actor[]) => {
    const poorly = form.choices.camp === "bad";
    return restTogether(
      actors,
      { type: "sleep", ...(poorly && { poorly }) },
      { rations: eats(form) },
    );
  };
  return [
    select(t("camp.kind"), camps, form.choices.camp, (camp) => form.choose({ camp })),
    form.button(t("camp.button"), makeCamp),
    system().rations ? rationsTick(form) : nothing,
  ];
}
