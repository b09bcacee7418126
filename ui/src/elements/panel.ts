import { css, html, nothing, type PropertyValues } from "lit";
import { keyed } from "lit/directives/keyed.js";
import {
  type ActionKind,
  catalog,
  type HouseRules,
  type MetamagicFeat,
  type Status,
} from "stamina-engine/slim";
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
import { conditionChip, facts, gaugeStyles, meters } from "./gauges.js";
import { icon } from "./icons.js";
import type { DiceFinder } from "./odds-line.js";
import { ask } from "./request.js";
import { errorLine } from "./widgets.js";

/** The first four of these actions that a ruleset has get the large buttons. */
const COMMON = ["damage", "heal", "augment", "cast", "exert", "surge"] as const;
const COMMON_COUNT = 4;
/** Actions that are often taken several times in a row, so their forms stay open. */
const REPEATED: ActionKind[] = ["augment", "exert"];

/** `<stamina-panel>`: a character's status and the actions of its ruleset. */
export class StaminaPanel extends StaminaElement {
  static override properties = reactive(
    ...["status", "name", "forecast", "diceFor", "readOnly", "allowSet", "undoLabel"],
    ...["speedLost", "speedOverride", "feats", "saveBonus", "houseRules", "opened", "problem"],
  );
  static override styles = [
    StaminaElement.styles,
    gaugeStyles,
    css`
      :host { padding: 1em; background: var(--surface); }
      .panel { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.75em; }
      .head { display: flex; align-items: center; gap: 0.6em; min-height: 2em; }
      h2 {
        min-width: 0;
        font-family: var(--stamina-heading-font, inherit);
        font-size: 1.35em;
        font-weight: 600;
        line-height: 1.15;
        overflow-wrap: anywhere;
      }
      .tools { display: flex; margin: 0 -0.5em 0 auto; }
      .value b { font-size: 1.3em; }
      .common { display: flex; flex-wrap: wrap; gap: 0.35em; }
      .common button {
        flex: 1;
        flex-direction: column;
        gap: 0.15em;
        min-width: fit-content;
        padding: 0.5em 0.4em 0.4em;
        font-weight: 600;
      }
      /* On a small phone a long name wraps, so that the buttons keep to one row. */
      @media (max-width: 380px) {
        .common button { min-width: auto; overflow-wrap: normal; }
      }
      .common .icon { width: 1.35em; height: 1.35em; color: var(--accent); }
      .rare { display: flex; flex-wrap: wrap; gap: 0.3em; }
      .rare button.quiet { border-color: var(--line); font-size: 0.93em; }
      .panel button[aria-expanded="true"] {
        border-color: var(--accent);
        background: var(--accent-wash);
        box-shadow: inset 0 -2px var(--accent);
        color: var(--accent);
      }
      .save { --sunken: var(--warn-wash); background: var(--warn-wash); }
    `,
  ];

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
  /** Why the last one-click request failed. */
  declare private problem: { of: "undo" | "action"; message: string } | undefined;

  readonly #rulesets = catalog().rulesets;
  #busy = false;

  /** The actions that get a button. The save against collapse has its own form while it is due. */
  #offered({ ruleset, condition }: Status): PanelKind[] {
    if (this.readOnly) return [];
    const all = this.#rulesets.find(({ name }) => name === ruleset)?.actions ?? [];
    const play = all.filter(isForPanel).filter((kind) => kind !== "set" && kind !== "collapseSave");
    return [...(condition === "dead" ? [] : play), ...(this.allowSet ? (["set"] as const) : [])];
  }

  protected override willUpdate(changed: PropertyValues<this>) {
    if (changed.has("status") && differs(changed.get("status"), this.status))
      this.problem = undefined;
    const offered = this.status ? this.#offered(this.status) : [];
    if (this.opened && !offered.includes(this.opened)) this.opened = undefined;
  }

  protected override update(changed: PropertyValues<this>) {
    // A redraw can remove the focused control. The focus then moves to the panel itself.
    const focused = this.shadowRoot?.activeElement;
    super.update(changed);
    if (focused && !focused.isConnected) this.find(".panel")?.focus({ preventScroll: true });
  }

  async #request(of: "undo" | "action", detail: unknown) {
    if (this.#busy) return;
    this.#busy = true;
    this.problem = undefined;
    try {
      await ask(this, `stamina-${of}`, detail);
    } catch (error) {
      this.problem = { of, message: describeError(error) };
    } finally {
      this.#busy = false;
    }
  }

  #choose(kind: PanelKind) {
    this.problem = undefined;
    if (!needsForm(kind)) {
      this.opened = undefined;
      this.#request("action", { type: kind });
    } else if (kind === this.opened) {
      this.#close();
    } else {
      this.opened = kind;
      this.focusOn("#form");
    }
  }

  #close() {
    this.focusOn(`[data-action=${this.opened}]`);
    this.opened = undefined;
  }

  #closeOnEscape(event: KeyboardEvent) {
    if (event.key !== "Escape" || !this.opened) return;
    event.stopPropagation();
    this.#close();
  }

  override render() {
    const { status } = this;
    if (!status) return nothing;
    const offered = this.#offered(status);
    const common = COMMON.filter((kind) => offered.includes(kind)).slice(0, COMMON_COUNT);
    const rare = offered.filter((kind) => !common.some((large) => large === kind));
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
        <span role="status">${conditionChip(status)}</span>
        <div class="tools">${this.#undoButton()}</div>
      </div>
      ${this.#problem("undo")}
      ${meters(status, { named: true })}
      ${facts(status, { full: true })}
      ${
        saveDue
          ? html`<stamina-action-form class="save" .kind=${"collapseSave"} .host=${this.#host(status)}></stamina-action-form>`
          : nothing
      }
      ${this.#row("common", status, common, (kind) => icon(kind))}
      ${this.#row("rare", status, rare, () => nothing)}
      ${this.#problem("action")}
    </div>`;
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

  /** A row of buttons, and below it the form that one of them has opened. */
  #row<Kind extends PanelKind>(
    size: "common" | "rare",
    status: Status,
    kinds: Kind[],
    picture: (kind: Kind) => unknown,
  ) {
    if (kinds.length === 0) return nothing;
    const buttons = kinds.map(
      (kind: Kind) => html`<button
        type="button"
        class=${size === "rare" ? "quiet" : ""}
        data-action=${kind}
        aria-expanded=${needsForm(kind) ? kind === this.opened : nothing}
        @click=${() => this.#choose(kind)}
      >${picture(kind)}${t(status.condition === "dead" ? "panel.revive" : `action.${kind as ActionKind}`)}</button>${kind === "sleep" ? this.#badCamp() : nothing}`,
    );
    const open = kinds.some((kind) => kind === this.opened);
    return html`<div class=${size}>${buttons}</div>${open ? this.#form(status) : nothing}`;
  }

  #badCamp() {
    const sleep = () => {
      this.opened = undefined;
      this.#request("action", { type: "sleep", poorly: true });
    };
    return html`<button type="button" class="quiet" @click=${sleep}>${t("action.badCamp")}</button>`;
  }

  #form(status: Status) {
    const kind = this.opened;
    const done = () => kind && kind === this.opened && !REPEATED.includes(kind) && this.#close();
    return keyed(
      kind,
      html`<stamina-action-form id="form" .kind=${kind} .host=${this.#host(status)} @done=${done}></stamina-action-form>`,
    );
  }

  #host(status: Status): FormHost {
    const { forecast, diceFor, feats, saveBonus, speedLost = [], speedOverride = null } = this;
    const houseRules = this.houseRules ?? {};
    return { status, houseRules, forecast, diceFor, feats, saveBonus, speedLost, speedOverride };
  }
}
