// The party view's rests, camps, surges and care.

import { html, nothing } from "lit";
import { catalog, type Ruleset } from "stamina-engine/slim";
import { t as uiText } from "stamina-ui/text";
import { t } from "../foundry/text.js";
import type { Rest } from "../log/rest.js";
import { offerSurges } from "../party/halt.js";
import { restTogether } from "../party/rest-together.js";
import { takeTogether } from "../write/perform.js";
import { campControls } from "./party-camp.js";
import type { PartyForm } from "./party-form.js";

export function recoverySection(form: PartyForm, ruleset: Ruleset) {
  const { actions = [] } = catalog().rulesets.find(({ name }) => name === ruleset) ?? {};
  const count = (name: "hours" | "days") => form.number(name, { min: 1 });
  const check = () => form.number("check");
  const rest = (text: string, action: () => Rest) =>
    form.button(text, (all) => restTogether(all, action()));

  const lines = {
    rest: [
      form.box("hours"),
      rest(uiText("action.rest"), () => ({ type: "rest", hours: count("hours") })),
    ],
    bedRest: [
      form.box("days"),
      rest(uiText("action.bedRest"), () => ({ type: "bedRest", days: count("days") })),
    ],
    sleep: campControls(form),
    surge: [form.button(t("halt.button"), offerSurges)],
    medicalCare: [
      form.box("check"),
      form.button(uiText("action.healersKit"), (all) =>
        takeTogether(all.map((actor) => [actor, { type: "healersKit", check: check() }])),
      ),
      rest(uiText("action.medicalCare"), () => ({ type: "medicalCare", check: check() })),
    ],
  };
  return html`<fieldset class="stamina-recovery">
    <legend>${t("party.recovery")}</legend>
    ${Object.entries(lines).map(([kind, parts]) =>
      actions.some((one) => one === kind)
        ? html`<div class="stamina-line">${parts}</div>`
        : nothing,
    )}
  </fieldset>`;
}
