import { html, nothing, render } from "lit";
import type { Action, Metamagic } from "stamina-engine/slim";
import type { StaminaMetamagic } from "../../../ui/src/index.js";
import type { Standing } from "../actor/standing.js";
import { lookAhead } from "./controls.js";

export interface Offer {
  label: string;
  chosen: boolean;
  action: Action;
  standing: Standing;
  /** Called with each change. `metamagic` is empty unless the action is a cast. */
  choose(chosen: boolean, metamagic: readonly Metamagic[]): void;
}

/** Draws, or draws again, a choice to spend stamina inside one of a game system's dialogs. */
export function showOffer(dialog: HTMLElement, before: string, offer: Offer): void {
  const box = dialog.querySelector<HTMLElement>(".stamina-offer") ?? addBox(dialog, before);
  const { label, chosen, action, standing, choose } = offer;
  const { status, ledger } = standing;
  const { forecast, diceFor } = lookAhead(ledger.character);
  const metamagic = (action.type === "cast" && action.metamagic) || [];
  const pick = (event: Event) => choose(true, (event.currentTarget as StaminaMetamagic).value);
  const picker = html`<stamina-metamagic .value=${metamagic} @change=${pick}></stamina-metamagic>`;
  const details = html`${action.type === "cast" ? picker : nothing}
    <stamina-odds .status=${status} .action=${action} .forecast=${forecast} .diceFor=${diceFor}>
    </stamina-odds>`;
  render(
    html`<label>
        <input type="checkbox" .checked=${chosen} @change=${() => choose(!chosen, metamagic)} />
        ${label}
      </label>
      ${chosen ? details : nothing}`,
    box,
  );
}

function addBox(dialog: HTMLElement, before: string): HTMLElement {
  const box = document.createElement("fieldset");
  box.className = "stamina-offer";
  // These controls are no part of the system's form.
  box.addEventListener("change", (event) => event.stopPropagation());
  dialog.querySelector(before)?.before(box);
  return box;
}
