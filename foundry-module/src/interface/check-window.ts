// The window in which a game master checks this world.

import { html, nothing } from "lit";
import { presetOf, t as uiText } from "stamina-ui/text";
import { system } from "../adapter/adapter.js";
import { type CheckedRules, rulesToCheck } from "../check/checked-rules.js";
import { candidates } from "../check/copies.js";
import {
  countOf,
  detailsOf,
  groupOf,
  reportOf,
  summaryOf,
  titleOf,
  verdictOf,
} from "../check/report.js";
import { checkWorld, type Line } from "../check/run.js";
import { t } from "../foundry/text.js";
import { button, select } from "./controls.js";
import { openWindow, redrawWindows } from "./window.js";

/** The window's state. A client has only one, so reopening the window shows a check under way. */
class CheckView {
  /** The rules to play, if they are not the world's. */
  #asked: CheckedRules | undefined;
  /** The rules that the results are for. */
  #played: CheckedRules | undefined;
  #chosen = "";
  #lines: Line[] = [];
  /**
   * How the report was copied. `byHand` shows it in a text area, because browsers give no clipboard
   * access without HTTPS.
   */
  #copied: "yes" | "byHand" | undefined;

  /**
   * Sets the rules for the next check, unless one is running. Results for other rules are cleared,
   * so that they are not mistaken for these rules' results.
   */
  ask(rules: CheckedRules | undefined): void {
    if (countOf(this.#lines, "waiting") > 0) return;
    this.#asked = rules;
    if (JSON.stringify(rulesToCheck(rules)) !== JSON.stringify(this.#played)) this.#lines = [];
  }

  view() {
    const lines = this.#lines;
    const waiting = countOf(lines, "waiting");
    const body = html`<p>${t("check.intro")} ${describeRules(rulesToCheck(this.#asked))}</p>
      ${lines.length > 0 ? results(lines, waiting === 0) : nothing}`;
    const footer = html`${lines.length > 0 && waiting === 0 ? this.#verdict() : nothing}
      ${waiting > 0 ? progress(lines.length - waiting, lines.length) : this.#controls()}`;
    return { body, footer };
  }

  #controls() {
    const actors = candidates();
    if (actors.length === 0 && !system().routes?.blank) return html`<p>${t("check.nobody")}</p>`;
    const actor = actors.find(({ id }) => id === this.#chosen) ?? actors[0];
    const label = t("check.character");
    const options = actors.map(({ id, name }) => [id ?? "", name] as const);
    const choose = (id: string) => {
      this.#chosen = id;
    };
    return html`<div class="stamina-line stamina-main">
      ${
        actor
          ? html`<label class="stamina-field">
              ${label} ${select(label, options, actor.id ?? "", choose)}
            </label>`
          : html`<span class="stamina-hint">${t("check.blank")}</span>`
      }
      ${button(t("check.start"), () => this.#start())}
    </div>`;
  }

  #start(): Promise<unknown> {
    this.#copied = undefined;
    const onProgress = (lines: Line[]) => {
      this.#lines = lines;
      redrawWindows();
    };
    const rules = rulesToCheck(this.#asked);
    this.#played = rules;
    return checkWorld({ actor: game.actors.get(this.#chosen), ...rules, onProgress });
  }

  #verdict() {
    const lines = this.#lines;
    const advice = countOf(lines, "failed") > 0 ? "someFailed" : "noneFailed";
    return html`<div class="stamina-line stamina-main">
        <p class="stamina-verdict" role="status"><strong>${summaryOf(lines)}</strong> ${t(`check.${advice}`)}</p>
        ${button(t(this.#copied === "yes" ? "check.copied" : "check.copy"), () => this.#copy())}
      </div>
      ${
        this.#copied === "byHand"
          ? html`<label class="stamina-report">
              ${t("check.copyByHand")}
              <textarea readonly rows="6" .value=${this.#report()}></textarea>
            </label>`
          : nothing
      }`;
  }

  #report(): string {
    return reportOf(this.#lines, this.#played?.houseRules ?? {});
  }

  async #copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.#report());
      this.#copied = "yes";
    } catch {
      this.#copied = "byHand";
    }
    redrawWindows();
  }
}

function describeRules({ ruleset, houseRules }: CheckedRules): string {
  const preset = presetOf(houseRules);
  const rules = uiText(preset ? `preset.${preset}.name` : "houseRules.custom");
  return t("check.plays", { ruleset: t(`settings.ruleset.${ruleset}`), rules });
}

const progress = (done: number, all: number) =>
  html`<label class="stamina-field">
    ${t("check.progress", { done, all })} <progress max=${all} value=${done}></progress>
  </label>`;

/**
 * The table of results. Once the check is over, failures come first, to be seen without scrolling.
 */
function results(lines: Line[], over: boolean) {
  const first = ({ outcome }: Line) => Number(over && outcome.state === "failed");
  const row = (line: Line) =>
    html`<tr data-state=${line.outcome.state}>
      <th scope="row">
        ${titleOf(line)}
        ${detailsOf(line.outcome).map((detail) => html`<div class="stamina-hint">${detail}</div>`)}
      </th>
      <td>${groupOf(line)}</td>
      <td>${verdictOf(line.outcome)}</td>
    </tr>`;
  const heading = (key: string) => html`<th scope="col">${t(`check.heading.${key}`)}</th>`;
  return html`<div class="stamina-check" tabindex="0" role="group" aria-label=${t("check.results")}>
    <table>
      <thead><tr>${["case", "ruleset", "result"].map(heading)}</tr></thead>
      <tbody>${lines.toSorted((a, b) => first(b) - first(a)).map(row)}</tbody>
    </table>
  </div>`;
}

const checkView = new CheckView();

/** Opens the window of Check this world. `rules` are those to play, if they are not the world's. */
export function openCheck(rules?: CheckedRules): Promise<void> {
  checkView.ask(rules);
  return openWindow({
    key: "check",
    title: t("check.title"),
    width: 680,
    view: () => checkView.view(),
  });
}
