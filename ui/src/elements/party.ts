import { css, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { Status } from "stamina-engine/slim";
import { t } from "../translate.js";
import { reactive, StaminaElement } from "./base.js";
import { conditionChip, consequences, counts, factList, gaugeStyles, meters } from "./gauges.js";
import { icon } from "./icons.js";

export interface PartyMember {
  /** Names the member in events, and is the name of its row's slot. */
  id: string;
  name: string;
  status: Status;
  selected?: boolean | undefined;
  /** Disables the member's checkbox. */
  disabled?: boolean | undefined;
}

declare global {
  interface HTMLElementEventMap {
    "stamina-select": CustomEvent<{ id: string; selected: boolean }>;
    "stamina-open-member": CustomEvent<{ id: string }>;
  }
}

/** `<stamina-party>`: a row for each member, with a slot for the host's own controls. */
export class StaminaParty extends StaminaElement {
  static override properties = reactive("members", "selectable", "openable");
  static override styles = [
    StaminaElement.styles,
    gaugeStyles,
    css`
      :host {
        --track: 6px;
        container-type: inline-size;
        border-radius: 8px;
        background: var(--surface);
        font-size: var(--stamina-font-size, 13px);
      }
      .party { list-style: none; }
      .member {
        display: grid;
        grid-template: "who open" "pools pools" "more more" / minmax(0, 1fr) auto;
        align-items: center;
        padding: 0.25em 0.7em 0.5em;
      }
      .member + .member { border-top: 1px solid var(--line); }
      .who { grid-area: who; display: flex; align-items: center; gap: 0.6em; min-height: 2.2em; }
      .called { display: flex; flex: 1; align-items: center; align-self: stretch; gap: 0.5em; min-width: 0; }
      label.called { cursor: pointer; }
      .called input { flex: none; }
      strong { min-width: 0; font-size: 1.08em; overflow-wrap: break-word; }
      button { grid-area: open; margin-right: -0.4em; }
      /* With no box to tick, the whole row opens the panel. */
      .whole .member, .whole ::slotted(*) { position: relative; }
      .whole ::slotted(*) { z-index: 1; }
      .whole :is(.who, button.quiet) { min-height: 2em; }
      .whole .facts { margin-top: 0.1em; }
      .whole button::after { content: ""; position: absolute; inset: 0; }
      .pools { grid-area: pools; display: flex; flex-wrap: wrap; gap: 0.3em 1em; }
      .meter { flex: 1 1 9em; min-width: max-content; }
      .more { grid-area: more; display: flex; flex-wrap: wrap; align-items: center; gap: 0 0.8em; }
      .facts { flex: 1 1 auto; gap: 0 0.8em; margin-top: 0.3em; }
      ::slotted(*) { margin-top: 0.3em; }
      @container (max-width: 46em) {
        .whole .member:has(.facts) { padding-block: 0.2em 0.25em; }
      }
      @container (min-width: 46em) {
        .member {
          grid-template: "who pools own open" "who facts own open" / var(--stamina-name-width, 11em) minmax(0, 1fr) auto auto;
          column-gap: 0.9em;
          padding-block: 0.5em;
        }
        .who { flex-direction: column; align-items: start; gap: 0.25em; }
        .more { display: contents; }
        .facts { grid-area: facts; }
        slot { grid-area: own; display: block; }
        ::slotted(*) { margin-top: 0; }
      }
    `,
  ];

  declare members: readonly PartyMember[] | undefined;
  /** Gives each row a checkbox that emits "stamina-select". The host keeps the selection. */
  declare selectable: boolean | undefined;
  /** Gives each row a button that emits "stamina-open-member". */
  declare openable: boolean | undefined;

  override render() {
    const rows = repeat(
      this.members ?? [],
      ({ id }) => id,
      (member) => this.#row(member),
    );
    return html`<ul class="party ${this.selectable ? "" : "whole"}">${rows}</ul>`;
  }

  #row(member: PartyMember) {
    const { id, status } = member;
    return html`<li class="member">
      <div class="who">${this.#name(member)} ${conditionChip(status)}</div>
      <div class="pools">${meters(status, { named: false })}</div>
      <div class="more">${factList([...counts(status, { full: false }), ...consequences(status)])}<slot name=${id}></slot></div>
      ${this.openable ? this.#opener(member) : nothing}
    </li>`;
  }

  #name({ id, name, selected = false, disabled }: PartyMember) {
    if (!this.selectable) return html`<div class="called"><strong>${name}</strong></div>`;
    const change = () => {
      this.#emit("stamina-select", { id, selected: !selected });
      // The redraw resets the checkbox, unless the host has changed `selected`.
      this.requestUpdate();
    };
    return html`<label class="called">
      <input type="checkbox" .checked=${live(selected)} ?disabled=${disabled} @change=${change} />
      <strong>${name}</strong>
    </label>`;
  }

  #opener({ id, name }: PartyMember) {
    const label = t("party.open", { name });
    const open = () => this.#emit("stamina-open-member", { id });
    return html`<button type="button" class="quiet" title=${label} aria-label=${label} @click=${open}>
      ${icon("open")}
    </button>`;
  }

  #emit(type: string, detail: object) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
