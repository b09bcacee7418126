// Asks the user to confirm an action that could kill the character, before any dice are rolled.

import { html } from "lit";
import { ref } from "lit/directives/ref.js";
import { type Action, forecast } from "stamina-engine/slim";
import { chanceOf, formatChance, t as uiText } from "stamina-ui/text";
import type { ActorState } from "../actor/state.js";
import { refusalOf } from "../write/actions.js";
import { button } from "./controls.js";

/** A warning with the chance of death, if these actions taken together could kill. */
export function lethalWarning(state: ActorState, actions: Action[]): string | undefined {
  const allowed = actions.filter((action) => !refusalOf(state, action));
  if (allowed.length === 0 || state.status.condition === "dead") return undefined;
  const last = forecast(state.character, allowed).steps.at(-1);
  const chance = last ? chanceOf(last, "dead") : 0;
  return chance > 0 ? uiText("odds.lethal", { chance: formatChance(chance) }) : undefined;
}

/** Focuses Cancel, so that a second press of Enter kills nobody. */
const focusCancel = (question: Element | undefined) =>
  queueMicrotask(() => question?.querySelector("button")?.focus());

export function lethalQuestion(warnings: string[], answer: (goOn: boolean) => unknown) {
  return html`<div class="stamina-question" ${ref(focusCancel)}>
    <div role="alert">${warnings.map((text) => html`<p>${text}</p>`)}</div>
    ${button(uiText("panel.cancel"), () => answer(false))}
    ${button(uiText("panel.takeRisk"), () => answer(true))}
  </div>`;
}
