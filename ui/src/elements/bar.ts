import { css, html, nothing } from "lit";
import type { Status } from "stamina-engine/slim";
import { t } from "../translate.js";
import { reactive, StaminaElement } from "./base.js";
import { conditionChip, facts, gaugeStyles, meters } from "./gauges.js";
import { icon } from "./icons.js";

/** `<stamina-bar>`: a status in little space, for a character sheet or a list. */
export class StaminaBar extends StaminaElement {
  static override properties = reactive("status", "openable");
  static override styles = [
    StaminaElement.styles,
    gaugeStyles,
    css`
      :host {
        --track: 7px;
        padding: 0.55em 0.7em;
        border-radius: 8px;
        background: var(--surface);
        font-size: var(--stamina-font-size, 13px);
      }
      .pools { display: flex; flex-wrap: wrap; gap: 0.4em 1em; }
      .meter { flex: 1 1 10.5em; min-width: max-content; }
      .state { display: flex; align-items: center; gap: 0.6em; margin-top: 0.5em; }
      .facts { gap: 0 0.8em; }
      button { margin-left: auto; }
    `,
  ];

  declare status: Status | undefined;
  /** Adds a button that emits "stamina-open". */
  declare openable: boolean | undefined;

  override render() {
    if (!this.status) return nothing;
    return html`
      <div class="pools">${meters(this.status, { named: false })}</div>
      <div class="state">
        ${conditionChip(this.status)} ${facts(this.status, { full: false })}
        ${this.openable ? this.#opener() : nothing}
      </div>
    `;
  }

  #opener() {
    const label = t("status.open");
    const open = () =>
      this.dispatchEvent(new Event("stamina-open", { bubbles: true, composed: true }));
    return html`<button type="button" class="quiet" title=${label} aria-label=${label} @click=${open}>
      ${icon("open")}
    </button>`;
  }
}
