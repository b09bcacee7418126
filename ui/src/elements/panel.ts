import { html, nothing, type PropertyValues } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";
import { styleMap } from "lit/directives/style-map.js";
import {
  type Action,
  type ActionKind,
  catalog,
  type HouseRules,
  type MetamagicFeat,
  type Status,
} from "stamina-engine/slim";
import { type Description, describe } from "../describe.js";
import { describeError } from "../errors.js";
import type { Forecaster } from "../odds.js";
import { t } from "../translate.js";
import {
  type FormKind,
  isForPanel,
  needsForm,
  type PanelKind,
  type SpeedLoss,
} from "./action-fields.js";
import type { FormHost } from "./action-form.js";
import { differs, reactive, StaminaElement } from "./base.js";
import { conditionChip, consequences, counts, factList, gaugeStyles, meters } from "./gauges.js";
import { icon } from "./icons.js";
import type { DiceFinder } from "./odds-line.js";
import { panelStyles } from "./panel-styles.js";
import { ask, isOutcome, type Taken } from "./request.js";
import { keepingPlaces, type MainKind, PLACES, usableNow } from "./usable.js";
import { errorLine } from "./widgets.js";

/** Actions that are often taken several times in a row, so their forms stay open. */
const REPEATED: ActionKind[] = ["augment", "exert"];

/**
 * `<stamina-panel>`: a character's status and the actions of its ruleset. Whatever comes and goes
 * is drawn below the large buttons, so that they stay under the finger.
 */
export class StaminaPanel extends StaminaElement {
  static override properties = reactive(
    ...["status", "name", "forecast", "diceFor", "readOnly", "allowSet", "undoLabel"],
    ...["speedLost", "speedOverride", "feats", "saveBonus", "houseRules"],
    ...["opened", "unfolded", "problem", "result"],
  );
  static override styles = [StaminaElement.styles, gaugeStyles, panelStyles];

  declare status: Status | undefined;
  /** The heading, if the host shows none of its own. */
  declare name: string | undefined;
  /** Lets the panel show the odds, and ask before an action that could kill. */
  declare forecast: Forecaster | undefined;
  /** Lets the panel show an action's dice, or its refusal, before it is submitted. */
  declare diceFor: DiceFinder | undefined;
  declare readOnly: boolean | undefined;
  /** Offers the game master's override, which also revives the dead. */
  declare allowSet: boolean | undefined;
  /** What undo would take back. Without it there is no undo button. */
  declare undoLabel: string | undefined;
  declare speedLost: readonly SpeedLoss[] | undefined;
  declare speedOverride: number | null | undefined;
  /** The metamagic feats to offer; all of them unless given. */
  declare feats: readonly MetamagicFeat[] | undefined;
  declare saveBonus: number | undefined;
  /** The character's house rules, so that forms leave out the fields that have no effect. */
  declare houseRules: HouseRules | null | undefined;
  declare private opened: FormKind | undefined;
  declare private unfolded: boolean | undefined;
  /** Why the last one-click request failed. */
  declare private problem: { of: "undo" | "action"; message: string } | undefined;
  /** What came of the last action. It is shown only beside the status that it led to. */
  declare private result: (Description & { status: Status }) | undefined;

  readonly #rulesets = catalog().rulesets;
  #busy = false;
  #resultUnseen = false;
  #usable: MainKind[] = [];
  /** The actions that have the large buttons, in their places. */
  #row: MainKind[] = [];

  /** Puts the focus on the first large button, which for the living is Damage. */
  override focus(): void {
    this.focusOn(".main button");
  }

  /** The actions that get a button. The save against collapse has its own form while it is due. */
  #offered({ ruleset, condition }: Status): PanelKind[] {
    if (this.readOnly) return [];
    const all = this.#rulesets.find(({ name }) => name === ruleset)?.actions ?? [];
    const play = all.filter(isForPanel).filter((kind) => kind !== "set" && kind !== "collapseSave");
    return [...(condition === "dead" ? [] : play), ...(this.allowSet ? (["set"] as const) : [])];
  }

  protected override willUpdate(changed: PropertyValues<this>) {
    const { status } = this;
    if (changed.has("status") && differs(changed.get("status"), status)) {
      this.problem = undefined;
      if (differs(this.result?.status, status)) this.result = undefined;
    }
    const offered = status ? this.#offered(status) : [];
    if (this.opened && !offered.includes(this.opened)) this.opened = undefined;
    this.#usable = status ? usableNow(offered, this.#host(status)) : [];
    // Another character, or one who has lost an action, has a new row.
    const keeps = !changed.has("name") && this.#row.every((kind) => offered.includes(kind));
    this.#row = keepingPlaces(keeps ? this.#row : [], this.#usable.slice(0, PLACES), this.opened);
  }

  protected override firstUpdated() {
    // A dialog looks for `autofocus` as it opens, which is before the panel has drawn a button.
    if (this.autofocus) this.focus();
  }

  protected override update(changed: PropertyValues<this>) {
    // A redraw can remove the focused control. The focus then moves to the panel itself.
    const focused = this.shadowRoot?.activeElement;
    super.update(changed);
    if (focused && !focused.isConnected) this.find(".panel")?.focus({ preventScroll: true });
  }

  async #request(of: "undo" | "action", action: Action | null) {
    if (this.#busy) return;
    this.#busy = true;
    this.problem = undefined;
    try {
      const answer = await ask(this, `stamina-${of}`, action);
      if (action) this.#showResult({ action, answer });
    } catch (error) {
      this.problem = { of, message: describeError(error) };
      await this.updateComplete;
      this.find("[role=alert]")?.scrollIntoView({ block: "nearest" });
    } finally {
      this.#busy = false;
    }
  }

  #showResult({ action, answer }: Taken) {
    this.result = isOutcome(answer)
      ? { ...describe(action, answer.events, answer.status), status: answer.status }
      : undefined;
    this.#resultUnseen = true;
    this.requestUpdate();
  }

  /** Scrolls to a new result once it is drawn, which may wait for the host to pass on the status. */
  protected override updated() {
    if (!this.#resultUnseen || (this.result && differs(this.result.status, this.status))) return;
    this.#resultUnseen = false;
    // By the next frame the forms have redrawn, and a closed one has handed back the focus.
    this.ownerDocument.defaultView?.requestAnimationFrame(() => {
      const result = this.find(".result");
      if (result?.offsetHeight) result.scrollIntoView({ block: "nearest" });
    });
  }

  #takeAtOnce(action: Action) {
    this.opened = undefined;
    this.unfolded = false;
    this.focusOn("#more");
    this.#request("action", action);
  }

  #choose(kind: PanelKind) {
    this.problem = undefined;
    if (this.#isMain(kind)) this.unfolded = false;
    if (!needsForm(kind)) this.#takeAtOnce({ type: kind });
    else if (kind === this.opened) this.#close();
    else this.#open(kind);
  }

  #open(kind: FormKind) {
    this.opened = kind;
    this.focusOn("#form");
  }

  #isMain(kind: PanelKind) {
    return this.#row.some((main) => main === kind);
  }

  #toggleFold() {
    this.unfolded = !this.unfolded;
    this.opened = undefined;
    if (this.unfolded)
      this.updateComplete.then(() => this.find("#folded")?.scrollIntoView({ block: "nearest" }));
  }

  async #close() {
    const kind = this.opened;
    this.opened = undefined;
    await this.updateComplete;
    // The form's button may now be in the closed fold.
    const opener = this.find(`:not([hidden]) > [data-action=${kind}]`);
    (opener ?? this.find("#more"))?.focus();
  }

  #closeOnEscape(event: KeyboardEvent) {
    if (event.key !== "Escape" || !this.opened) return;
    // A native dialog closes by the key's default action, and Foundry's windows by a listener.
    event.preventDefault();
    event.stopPropagation();
    this.#close();
  }

  override render() {
    const { status } = this;
    if (!status) return nothing;
    const saveDue = status.saveDc !== null && !this.readOnly;
    return html`<div
      class="panel"
      role="group"
      aria-label=${this.name ?? t("gauge.stamina")}
      tabindex="-1"
      @keydown=${this.#closeOnEscape}
    >
      <div class="head">
        ${this.name ? html`<h2>${this.name}</h2>` : nothing}
        <div class="state"><span role="status">${conditionChip(status)}</span>${this.#undoButton()}</div>
      </div>
      ${this.#problem("undo")}
      ${meters(status, { named: true })}
      ${factList(counts(status, { full: true }))}
      ${this.#buttons(status)}
      ${this.opened ? this.#form(status, this.opened) : nothing}
      ${this.#problem("action")}
      ${factList(consequences(status))}
      ${saveDue ? this.#saveForm(status) : nothing}
      <div class="result"><slot name="result"><div aria-live="polite">${this.#result(status)}</div></slot></div>
    </div>`;
  }

  #result(status: Status) {
    const { result } = this;
    if (!result || differs(result.status, status)) return nothing;
    return html`<p><b>${result.title}</b> ${result.lines.map((line) => html`<span>${line}</span> `)}</p>`;
  }

  #problem(of: "undo" | "action") {
    return errorLine(this.problem?.of === of ? this.problem.message : undefined);
  }

  #undoButton() {
    if (!this.undoLabel || this.readOnly) return nothing;
    const label = t("panel.undoWhat", { what: this.undoLabel });
    return html`<button
      type="button"
      class="quiet"
      title=${label}
      aria-label=${label}
      @click=${() => this.#request("undo", null)}
    >${icon("undo")}${t("panel.undo")}</button>`;
  }

  /** The large buttons, and the fold that holds every other action. */
  #buttons(status: Status) {
    const row = this.#row;
    if (row.length === 0) return nothing;
    const folded = this.#offered(status).filter((kind) => !this.#isMain(kind));
    const large = (kind: MainKind) =>
      this.#button(
        status,
        kind,
        icon(kind === "set" ? "heal" : kind),
        !this.#usable.includes(kind),
      );
    const small = (kind: PanelKind) =>
      html`${this.#button(status, kind)}${kind === "sleep" ? this.#badCamp() : nothing}`;
    const more = html`<button
      type="button"
      id="more"
      aria-expanded=${!!this.unfolded}
      aria-controls="folded"
      @click=${this.#toggleFold}
    >${icon("dots")}${t("panel.more")}</button>`;
    return html`<div class="main" style=${styleMap({ "--places": PLACES, "--from": row.length + 1 })}>
        ${repeat(row, (kind) => kind, large)}${folded.length > 0 ? more : nothing}
      </div>
      <div id="folded" ?hidden=${!this.unfolded || folded.length === 0}>${repeat(folded, (kind) => kind, small)}</div>`;
  }

  #button({ condition }: Status, kind: PanelKind, picture: unknown = nothing, idle = false) {
    return html`<button
      type="button"
      class=${idle ? "idle" : nothing}
      data-action=${kind}
      aria-expanded=${needsForm(kind) ? kind === this.opened : nothing}
      @click=${() => this.#choose(kind)}
    >${picture}${t(condition === "dead" ? "panel.revive" : `action.${kind}`)}</button>`;
  }

  #badCamp() {
    const sleep = () => this.#takeAtOnce({ type: "sleep", poorly: true });
    return html`<button type="button" @click=${sleep}>${t("action.badCamp")}</button>`;
  }

  #form(status: Status, kind: FormKind) {
    const done = ({ detail }: CustomEvent<Taken>) => {
      if (kind === this.opened && !REPEATED.includes(kind)) {
        this.unfolded = false;
        this.#close();
      }
      this.#showResult(detail);
    };
    return keyed(
      kind,
      html`<stamina-action-form id="form" .kind=${kind} .host=${this.#host(status)} @done=${done}></stamina-action-form>`,
    );
  }

  #saveForm(status: Status) {
    const done = ({ detail }: CustomEvent<Taken>) => this.#showResult(detail);
    return html`<stamina-action-form class="save" .kind=${"collapseSave"} .host=${this.#host(status)} @done=${done}></stamina-action-form>`;
  }

  #host(status: Status): FormHost {
    const { forecast, diceFor, feats, saveBonus, speedLost = [], speedOverride = null } = this;
    const houseRules = this.houseRules ?? {};
    return { status, houseRules, forecast, diceFor, feats, saveBonus, speedLost, speedOverride };
  }
}
