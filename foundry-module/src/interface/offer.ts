import { html, nothing, render } from "lit";
import type { Action, Metamagic, MetamagicFeat } from "stamina-engine/slim";
import type { StaminaMetamagic } from "../../../ui/src/index.js";
import type { Standing } from "../commands/standing.js";
import { lookAhead } from "./controls.js";

export interface Offer {
  label: string;
  chosen: boolean;
  action: Action;
  standing: Standing;
  feats?: MetamagicFeat[];
  /** Called with each change. `metamagic` is empty unless the action is a cast. */
  choose(chosen: boolean, metamagic: readonly Metamagic[]): void;
}

/** Draws, or draws again, a choice to spend stamina inside one of a game system's dialogs. */
export function showOffer(dialog: HTMLElement, before: string, offer: Offer): void {
  const { label, chosen, action, standing, feats, choose } = offer;
  const kind = action.type === "augment" ? action.roll : action.type;
  const box =
    dialog.querySelector<HTMLElement>(`.stamina-offer[data-kind=${kind}]`) ??
    addBox(dialog, before, kind);
  const { status, character } = standing;
  const { forecast, diceFor } = lookAhead(character);
  const metamagic = (action.type === "cast" && action.metamagic) || [];
  const pick = (event: Event) => choose(true, (event.currentTarget as StaminaMetamagic).value);
  const picker = html`<stamina-metamagic .feats=${feats} .value=${metamagic} @change=${pick}>
  </stamina-metamagic>`;
  const odds = html`<stamina-odds .status=${status} .action=${action} .forecast=${forecast} .diceFor=${diceFor}>
  </stamina-odds>`;
  const readable = box.querySelector("stamina-metamagic")?.valid ?? true;
  const details = html`${action.type === "cast" ? picker : nothing} ${readable ? odds : nothing}`;
  render(
    html`<label>
        <input type="checkbox" .checked=${chosen} @change=${() => choose(!chosen, metamagic)} />
        ${label}
      </label>
      ${chosen ? details : nothing}`,
    box,
  );
}

function addBox(dialog: HTMLElement, before: string, kind: string): HTMLElement {
  const box = document.createElement("fieldset");
  box.className = "stamina-offer";
  box.dataset.kind = kind;
  // These controls are no part of the system's form.
  box.addEventListener("change", (event) => event.stopPropagation());
  // A typo must not cast the last metamagic that could be read.
  const holdBack = (event: Event) => {
    const goesOn = event.type === "submit" || (event.target as Element).closest(`${before} button`);
    const picker = box.isConnected && box.querySelector("stamina-metamagic");
    if (!goesOn || !picker || picker.reportValidity()) return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of ["click", "submit"]) dialog.addEventListener(type, holdBack, true);
  dialog.querySelector(before)?.before(box);
  return box;
}
