import { css, html, nothing } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import type { Status } from "stamina-engine/slim";
import { summaryOf } from "../summary.js";
import { gaugeName, t } from "../translate.js";
import { reactive, StaminaElement } from "./base.js";
import { toneOf } from "./gauges.js";
import { icon } from "./icons.js";

/**
 * `<stamina-bar>`: one slim strip for a character sheet, with what the rules add to the sheet's own
 * hit points. It leaves out the total and temporary hit points, which the sheet shows itself.
 */
export class StaminaBar extends StaminaElement {
  static override properties = reactive("status", "openable");
  static override styles = [
    StaminaElement.styles,
    css`
      :host {
        position: relative;
        container-type: inline-size;
        height: 1.7em;
        border: 1px solid var(--edge);
        border-radius: 4px;
        background: var(--surface);
        font-size: var(--stamina-font-size, 12px);
        line-height: 1;
      }
      .strip { display: flex; height: 100%; overflow: hidden; border-radius: inherit; }
      .cell {
        position: relative;
        display: flex;
        flex: 0 0 auto;
        align-items: center;
        gap: 0.3em;
        padding: 0 0.5em;
        border: 0 solid var(--edge);
        white-space: nowrap;
      }
      .cell + .cell { border-inline-start-width: 1px; }
      .cell > * { position: relative; }
      .marks { flex-grow: 1; }
      [role="meter"] { flex-basis: 0; min-width: max-content; }
      .cell > .fill { position: absolute; inset: 0 auto 0 0; }
      .hp .fill { background: color-mix(in srgb, var(--hp) 30%, transparent); }
      .stamina .fill { background: color-mix(in srgb, var(--stamina) 30%, transparent); }
      .condition { justify-content: center; font-weight: 600; }
      .warn { color: var(--warn); background: var(--warn-wash); }
      .bad, .gone { color: var(--danger); background: var(--danger-wash); }
      .icon { display: none; width: 0.9em; height: 0.9em; fill: currentColor; stroke-width: 1; }
      button, button:hover {
        position: absolute;
        inset: -1px;
        min-height: 0;
        border: 0;
        border-radius: inherit;
        background: none;
      }
      button:hover { box-shadow: 0 0 5px var(--edge); }
      @container (max-width: 17em) {
        .cell { gap: 0.25em; padding: 0 0.3em; }
        [role="meter"] .name { display: none; }
        .icon { display: block; }
      }
      @media (forced-colors: active) {
        .cell > .fill { border-bottom: 3px solid; }
      }
    `,
  ];

  declare status: Status | undefined;
  /** Makes the strip a button that emits "stamina-open". */
  declare openable: boolean | undefined;

  override render() {
    const { status } = this;
    if (!status) return nothing;
    const { ruleset, hp, maxHp, hpCap, stamina, maxStamina, marks, condition } = status;
    const tone = toneOf(condition);
    return html`<div class="strip" part="strip">
        ${ruleset === "buffer" ? meter(status, "hp", hp, maxHp) : nothing}
        ${stamina !== null && maxStamina ? meter(status, "stamina", stamina, maxStamina) : nothing}
        ${marks === null ? nothing : count("marks", t("gauge.marks"), marks)}
        ${hpCap < maxHp ? count("cap", t("status.cap"), hpCap) : nothing}
        <div class="cell condition ${tone}" part="cell condition ${tone}">${t(`condition.${condition}`)}</div>
      </div>
      ${this.openable ? this.#opener(status) : nothing}`;
  }

  /** The button lies over the strip, since a screen reader would skip meters that were inside it. */
  #opener(status: Status) {
    const open = () =>
      this.dispatchEvent(new Event("stamina-open", { bubbles: true, composed: true }));
    return html`<button
      type="button"
      part="button"
      aria-label=${t("status.open")}
      aria-description=${summaryOf(status)}
      @click=${open}
    ></button>`;
  }
}

/** A pool's cell. Its share of the strip follows its maximum, as far as its text allows. */
function meter({ ruleset }: Status, gauge: "hp" | "stamina", value: number, max: number) {
  const name = gaugeName(gauge, ruleset);
  const width = `${(100 * Math.max(value, 0)) / max}%`;
  return html`<div
    class="cell ${gauge}"
    part="cell"
    style=${styleMap({ flexGrow: max })}
    role="meter"
    aria-label=${name}
    aria-valuemin=${Math.min(value, 0)}
    aria-valuemax=${max}
    aria-valuenow=${value}
    aria-valuetext=${t("status.of", { value, max })}
  >
    <div class="fill" part="fill ${gauge}" style=${styleMap({ width })}></div>
    ${icon(gauge === "hp" ? "heal" : "surge")}
    <span class="name" part="name">${name}</span> <b part="value">${value}</b>
  </div>`;
}

function count(kind: "marks" | "cap", name: string, value: number) {
  return html`<div class="cell ${kind}" part="cell ${kind}">
    <span class="name" part="name">${name}</span> <b part="value">${value}</b>
  </div>`;
}
