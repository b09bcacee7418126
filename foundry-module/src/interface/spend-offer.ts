// Offers to spend stamina on a roll or a spell, drawn inside a game system's own dialogs.

import { html, nothing, render } from "lit";
import type { Action, Metamagic, MetamagicFeat } from "stamina-engine/slim";
import { levelsLeftText, type StaminaMetamagic, t as uiText } from "stamina-ui";
import { stateOf } from "../actor/state.js";
import type { Refusal } from "../foundry/refusal.js";
import { counted } from "../foundry/text.js";
import { refusalOf } from "../write/actions.js";
import { batched } from "./batched.js";
import { lookAhead } from "./controls.js";
import { keepOnScreen, type Positioned } from "./keep-on-screen.js";
import { lethalQuestion, lethalWarning } from "./lethal-question.js";

export interface Offer {
  label: string;
  chosen: boolean;
  actor: Actor;
  action: Action;
  feats?: MetamagicFeat[];
  /** The dialog's application, so that it can be kept on the screen as the offer grows. */
  app?: Positioned;
  /** Called when the user changes the offer. `metamagic` is empty unless the action is a cast. */
  choose(chosen: boolean, metamagic: readonly Metamagic[]): void;
}

const CANCEL = "[data-action=cancel], [data-action=close], [data-button=cancel]";

let boxCount = 0;

/** The offers in one dialog. The risk of death is worked out for all the ticked ones together. */
class Offers {
  readonly #dialog: HTMLElement;
  readonly #buttons: string;
  readonly #boxes = new Map<HTMLElement, Offer>();
  /** The button or form whose event was stopped while the user confirms a lethal spend. */
  #held: HTMLElement | undefined;
  #confirmed = false;

  constructor(dialog: HTMLElement, buttons: string) {
    this.#dialog = dialog;
    this.#buttons = buttons;
    for (const type of ["click", "submit"]) {
      dialog.addEventListener(type, (event) => this.#holdBack(event), true);
    }
  }

  show(offer: Offer): void {
    const { action } = offer;
    const kind = action.type === "augment" ? action.roll : action.type;
    const box = this.#dialog.querySelector<HTMLElement>(`.stamina-offer[data-kind=${kind}]`);
    this.#boxes.set(box ?? this.#addBox(kind), offer);
    this.#held = undefined;
    this.draw();
  }

  #addBox(kind: string): HTMLElement {
    const box = document.createElement("fieldset");
    box.className = "stamina-offer";
    box.id = `stamina-offer-${++boxCount}`;
    box.dataset.kind = kind;
    // The system's form must not react to changes in the offer's controls.
    box.addEventListener("change", (event) => event.stopPropagation());
    this.#dialog.querySelector(this.#buttons)?.before(box);
    return box;
  }

  /**
   * The offers that are still in the dialog. A dialog that renders again may discard their boxes.
   */
  #shown(): [HTMLElement, Offer][] {
    return [...this.#boxes].filter(([box]) => this.#dialog.contains(box));
  }

  #warning(): string | undefined {
    const chosen = this.#shown().flatMap(([, offer]) => (offer.chosen ? offer : []));
    const state = chosen[0] && stateOf(chosen[0].actor);
    const actions = chosen.map(({ action }) => action);
    return state ? lethalWarning(state, actions) : undefined;
  }

  draw(): void {
    const warning = this.#held && this.#warning();
    if (!warning) this.#held = undefined;
    const question = warning ? lethalQuestion([warning], (goOn) => this.#answer(goOn)) : nothing;
    const shown = this.#shown();
    for (const [index, [box, offer]] of shown.entries()) {
      render(html`${view(box, offer)} ${index === shown.length - 1 ? question : nothing}`, box);
    }
    // An ApplicationV1 window does not grow to fit new content by itself.
    this.#dialog.closest<HTMLElement>(".window-app")?.style.setProperty("height", "auto");
  }

  /** Stops a click or a submit if a ticked offer is invalid, refused, or could kill. */
  #holdBack(event: Event): void {
    const target = event.target as HTMLElement;
    const { submitter } = event as SubmitEvent;
    const control =
      event.type === "submit"
        ? (submitter ?? target)
        : target.closest<HTMLElement>(`${this.#buttons} button`);
    if (!control || control.matches(CANCEL) || this.#confirmed) return;
    // With a typo in the picker, the offer still holds the last valid metamagic. Do not cast that.
    const picker = this.#dialog.querySelector("stamina-metamagic");
    const readable = picker?.reportValidity() ?? true;
    if (!readable) picker?.closest("details")?.setAttribute("open", "");
    const [refused] = this.#shown().find(([, offer]) => offer.chosen && refusalOn(offer)) ?? [];
    if (readable && !refused && !this.#warning()) return;
    event.preventDefault();
    event.stopPropagation();
    this.#held = readable && !refused ? control : undefined;
    this.draw();
    refused?.querySelector("input")?.focus();
  }

  #answer(goOn: boolean): void {
    const held = this.#held;
    this.#held = undefined;
    this.draw();
    if (!goOn) {
      held?.focus();
      return;
    }
    this.#confirmed = true;
    if (held?.matches("form")) (held as HTMLFormElement).requestSubmit();
    else held?.click();
    this.#confirmed = false;
  }
}

/** Why the rules would refuse an offer now, if they would. */
function refusalOn({ actor, action }: Pick<Offer, "actor" | "action">) {
  const state = stateOf(actor);
  return state ? refusalOf(state, action) : undefined;
}

/** The refusal, if a house rule's limit keeps stamina from paying for this spell. */
function spellLimitOn(offer: Pick<Offer, "actor" | "action">) {
  const refusal = refusalOn(offer);
  return refusal && ["spell-limit", "daily-limit"].includes(refusal.code) ? refusal : undefined;
}

/**
 * The note under a cast offer: how many spell levels stamina may still pay for, or why it cannot
 * pay for this spell.
 */
function spellNote(actor: Actor, limit: Refusal | undefined): string | undefined {
  if (limit?.code === "spell-limit") return limit.message;
  const status = stateOf(actor)?.status;
  if (limit && status?.paidLevelsLeft) return counted("offer.onlyLeft", status.paidLevelsLeft);
  return status && levelsLeftText(status);
}

function view(box: HTMLElement, offer: Offer) {
  const { label, chosen, actor, action, feats, choose } = offer;
  const limit = spellLimitOn(offer);
  // If the house rules forbid even a level 1 spell, the offer is hidden, or every cast dialog would
  // show the same refusal.
  const never = () =>
    spellLimitOn({ actor, action: { type: "cast", level: 1 } })?.code === "spell-limit";
  box.hidden = Boolean(limit && !chosen && never());
  const note = action.type === "cast" && spellNote(actor, limit);
  const metamagic = (action.type === "cast" && action.metamagic) || [];
  const pick = (event: Event) => choose(true, (event.currentTarget as StaminaMetamagic).value);
  // The picker starts folded unless the adapter knows of feats that the caster has.
  const picker = html`<details ?open=${Boolean(feats?.length)}>
    <summary>${uiText("field.metamagic")}</summary>
    <stamina-metamagic .feats=${feats} .value=${metamagic} @change=${pick}></stamina-metamagic>
  </details>`;
  const readable = box.querySelector("stamina-metamagic")?.valid ?? true;
  const details = () =>
    html`${action.type === "cast" ? picker : nothing} ${readable ? odds(actor, action) : nothing}`;
  const toggle = () => {
    // An adapter shows no new offer once the rules refuse it, so the old one must note the change.
    offer.chosen = !offer.chosen;
    choose(offer.chosen, metamagic);
    redrawOffers();
  };
  // The classes are those of Foundry's forms, so that the dialog styles the offer as its own field.
  return html`<legend>${uiText("gauge.stamina")}</legend>
    <div class="form-group">
      <label for="${box.id}-box">${label}</label>
      <div class="form-fields">
        <input type="checkbox" id="${box.id}-box" .checked=${chosen} ?disabled=${Boolean(limit) && !chosen}
          @change=${toggle} />
      </div>
      ${note ? html`<p class="hint ${limit && chosen ? "stamina-error" : ""}" role="status">${note}</p>` : nothing}
    </div>
    ${chosen && !limit ? details() : nothing}`;
}

function odds(actor: Actor, action: Action) {
  const state = stateOf(actor);
  if (!state) return nothing;
  const { forecast, diceFor } = lookAhead(state.character);
  return html`<stamina-odds .status=${state.status} .action=${action} .forecast=${forecast} .diceFor=${diceFor}>
  </stamina-odds>`;
}

const dialogs = new Map<HTMLElement, Offers>();

/**
 * Draws or redraws an offer above a dialog's buttons. `before` is the selector for those buttons.
 */
export function showOffer(dialog: HTMLElement, before: string, offer: Offer): void {
  if (offer.app && !dialogs.has(dialog)) {
    keepOnScreen(offer.app, dialog.closest(".window-app") ?? dialog);
  }
  const offers = dialogs.get(dialog) ?? new Offers(dialog, before);
  dialogs.set(dialog, offers);
  offers.show(offer);
}

/** Brings the odds in all open dialogs up to date. */
export const redrawOffers = batched(() => {
  for (const [dialog, offers] of dialogs) {
    if (dialog.isConnected) offers.draw();
    else dialogs.delete(dialog);
  }
});
