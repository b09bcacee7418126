import { css, html, nothing } from "lit";
import type { Action, DieSet, Status } from "stamina-engine/slim";
import { diceText } from "../describe.js";
import { describeError } from "../errors.js";
import { type Forecaster, formatChance, oddsOf, type Risk } from "../odds.js";
import { t } from "../translate.js";
import { reactive, StaminaElement } from "./base.js";
import { icon } from "./icons.js";

/** The engine's `diceFor`, bound to one character. */
export type DiceFinder = (action: Action) => DieSet[];

/** `<stamina-odds>`: what an action would roll and what may come of it. */
export class StaminaOdds extends StaminaElement {
  static override properties = reactive("status", "action", "forecast", "diceFor");
  static override styles = [
    StaminaElement.styles,
    css`
      .risks { display: flex; flex-wrap: wrap; gap: 0.3em; margin-top: 0.3em; list-style: none; }
      .risks li {
        flex: 1 1 auto;
        padding: 0.3em 0.4em;
        border: 1px solid var(--line);
        border-radius: 7px;
        background: var(--surface);
      }
      .risks span { display: flex; align-items: center; gap: 0.25em; font-size: 0.86em; }
      .risks b { font-size: 1.1em; font-weight: 600; font-variant-numeric: tabular-nums; }
      .risks .dead { border-color: var(--danger); background: var(--danger-wash); color: var(--danger); }
    `,
  ];

  declare status: Status | undefined;
  declare action: Action | undefined;
  declare forecast: Forecaster | undefined;
  declare diceFor: DiceFinder | undefined;

  override render() {
    return html`<div aria-live="polite" aria-atomic="true">${this.#outlook()}</div>`;
  }

  #outlook() {
    const { status, action, forecast } = this;
    if (!status || !action) return nothing;
    try {
      const dice = this.diceFor?.(action).map(diceText).join(" + ");
      const odds = forecast && oddsOf(status, action, forecast);
      const rolls = dice ? t("odds.rolls", { dice }) : "";
      if (!odds?.risks.length) return html`<p>${rolls} ${odds?.text}</p>`;
      const wounds = odds.wounds > 0 && t("odds.wounds", { chance: formatChance(odds.wounds) });
      return html`<p>${rolls} ${wounds || nothing}</p>
        <ul class="risks">${odds.risks.map(tile)}</ul>`;
    } catch (error) {
      return html`<p class="error">${icon("alert")}${describeError(error)}</p>`;
    }
  }
}

function tile({ outcome, chance }: Risk) {
  return html`<li class=${outcome}>
    <span>${outcome === "dead" ? icon("alert") : nothing}${t(`odds.${outcome}`)}</span>
    <b>${formatChance(chance)}</b>
  </li>`;
}
