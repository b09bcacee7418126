import { css, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import {
  catalog,
  type HouseRule,
  type HouseRules,
  type Ruleset,
  type Setting,
  type Topic,
} from "stamina-engine/slim";
import { describeError } from "../errors.js";
import { parseDie, parseWhole } from "../parse.js";
import { describePreset, presetOf } from "../presets.js";
import { t } from "../translate.js";
import { reactive, StaminaElement } from "./base.js";
import { icon } from "./icons.js";
import { errorLine, textBox } from "./widgets.js";

type Name = HouseRule["name"];

/** The text in a rule's box while it is being edited or cannot be parsed. */
interface Draft {
  text: string;
  problem?: string;
  shown?: boolean;
}

/**
 * `<stamina-house-rules>`: the engine's presets, and a control for each house rule by its topic.
 */
export class StaminaHouseRules extends StaminaElement {
  static override properties = reactive("rulesets", "sliders");
  static override styles = [
    StaminaElement.styles,
    css`
      .rule {
        display: grid;
        grid-template-columns: minmax(0, 1fr) 5.4em;
        gap: 0.1em 0.7em;
        padding: 0.55em 0;
        border-bottom: 1px solid var(--line);
      }
      .rule > * { grid-column: 1; }
      .rule > .error { grid-column: 1 / -1; }
      label { font-weight: 600; }
      .setting { grid-area: 1 / 2 / span 2; text-align: right; }
      .default { margin-top: 0.15em; color: var(--muted); font-size: 0.82em; white-space: nowrap; }
      .changed .default { margin-top: 0.15em; color: var(--accent); font-weight: 700; }
      input[type="text"] { text-align: right; font-variant-numeric: tabular-nums; }
      input[type="checkbox"] { width: 1.3em; height: 1.3em; }
      [type="range"] { width: 100%; height: 1.7em; }
      .preset { display: grid; gap: 0.3em; padding-bottom: 0.2em; }
      .preset select { width: 100%; min-height: 2.3em; padding: 0 0.4em; border: 1px solid var(--line); border-radius: 7px; background: var(--surface); color: inherit; font: inherit; }
      legend { padding: 1.2em 0 0; color: var(--muted); font-size: 0.82em; font-weight: 700; letter-spacing: 0.05em; text-transform: uppercase; }
      button.quiet { margin: 0.5em 0 0 -0.55em; }
    `,
  ];

  /** Shows only the rules that affect these rulesets. The others keep their values. */
  declare rulesets: readonly Ruleset[] | undefined;
  /** Adds a slider to each number. */
  declare sliders: boolean | undefined;

  readonly #catalog = catalog();
  readonly #rules = this.#catalog.houseRules;
  #settings: Partial<Record<Name, Setting | null | undefined>> = {};
  #drafts = new Map<Name, Draft>();

  /** The house rules that differ from their defaults. */
  get value(): HouseRules {
    const changed = this.#rules.filter((rule) => this.#setting(rule) !== rule.default);
    return Object.fromEntries(changed.map((rule) => [rule.name, this.#setting(rule)]));
  }

  set value(value: HouseRules | null | undefined) {
    for (const rule of this.#rules) {
      if ((value?.[rule.name] ?? rule.default) !== this.#setting(rule)) {
        this.#drafts.delete(rule.name);
      }
    }
    this.#settings = { ...value };
    this.requestUpdate();
  }

  /** Says whether every box can be read, and shows why if one cannot. */
  reportValidity(): boolean {
    const faulty = this.#shown().filter(({ name }) => this.#drafts.get(name)?.problem);
    for (const { name } of faulty) this.#leave(name);
    if (faulty[0]) this.focusOn(`#${faulty[0].name}`);
    return faulty.length === 0;
  }

  #shown() {
    const { rulesets } = this;
    return this.#rules.filter((rule) => rulesets?.some((r) => rule.rulesets.includes(r)) ?? true);
  }

  #setting(rule: HouseRule): Setting {
    return this.#settings[rule.name] ?? rule.default;
  }

  #set(rule: HouseRule, setting: Setting) {
    this.#drafts.delete(rule.name);
    this.#settings[rule.name] = setting;
    this.requestUpdate();
    this.announceChange();
  }

  #type(rule: HouseRule, text: string) {
    try {
      this.#set(rule, (rule.name === "staminaDie" ? parseDie : parseWhole)(text, rule));
      this.#drafts.set(rule.name, { text });
    } catch (error) {
      this.#drafts.set(rule.name, { text, problem: describeError(error) });
      this.requestUpdate();
    }
  }

  /**
   * Ends the editing of a box. Its error shows only now, so that half-typed text is not flagged.
   */
  #leave(name: Name) {
    const draft = this.#drafts.get(name);
    if (draft?.problem) draft.shown = true;
    else this.#drafts.delete(name);
    this.requestUpdate();
  }

  #startFrom(houseRules: HouseRules) {
    this.#drafts.clear();
    this.value = houseRules;
    this.announceChange();
  }

  override render() {
    const shown = this.#shown();
    const group = (topic: Topic) => {
      const rules = shown.filter((rule) => rule.topic === topic);
      if (rules.length === 0) return nothing;
      return html`<fieldset>
        <legend>${t(`topic.${topic}`)}</legend>
        ${repeat(
          rules,
          ({ name }) => name,
          (rule) => this.#row(rule),
        )}
      </fieldset>`;
    };
    return html`
      ${this.#presets()}
      ${this.#catalog.topics.map(group)}
      <button type="button" class="quiet" @click=${() => this.#startFrom({})}>
        ${icon("undo")}${t("houseRules.reset")}
      </button>
    `;
  }

  #presets() {
    const { presets } = this.#catalog;
    const current = presetOf(this.value);
    const choose = (event: Event) => {
      const chosen = presets.find(({ name }) => name === (event.target as HTMLSelectElement).value);
      if (chosen) this.#startFrom(chosen.houseRules);
    };
    return html`<div class="preset">
      <label for="preset">${t("houseRules.preset")}</label>
      <select id="preset" aria-describedby="preset-hint" @change=${choose}>
        ${presets.map(({ name }) => html`<option value=${name} .selected=${live(name === current)}>${t(`preset.${name}.name`)}</option>`)}
        <option value="" disabled ?hidden=${!!current} .selected=${live(!current)}>${t("houseRules.custom")}</option>
      </select>
      <p class="hint" id="preset-hint">${current ? describePreset(current, this.rulesets) : t("houseRules.customHint")}</p>
    </div>`;
  }

  #row(rule: HouseRule) {
    const { name, default: written } = rule;
    const setting = this.#setting(rule);
    const value = typeof written === "number" ? written : t(`houseRules.${written ? "on" : "off"}`);
    const draft = this.#drafts.get(name);
    const error = draft?.shown ? draft.problem : undefined;
    return html`<div class="rule ${setting === written ? "" : "changed"}">
      <div>
        <label for=${name}>${t(`houseRule.${name}.name`)}</label>
        <p class="hint" id="${name}-hint">${t(`houseRule.${name}.hint`)}</p>
      </div>
      <div class="setting">
        ${typeof setting === "number" ? this.#box(rule, draft?.text ?? `${setting}`, error) : this.#switch(rule, setting)}
        <p class="default">${t("houseRules.default", { value })}</p>
      </div>
      ${this.sliders && typeof setting === "number" ? this.#slider(rule, setting) : nothing}
      ${errorLine(error, `${name}-error`)}
    </div>`;
  }

  #switch(rule: HouseRule, on: boolean) {
    return html`<input
      type="checkbox"
      id=${rule.name}
      aria-describedby="${rule.name}-hint"
      .checked=${live(on)}
      @change=${() => this.#set(rule, !on)}
    />`;
  }

  #box(rule: HouseRule, value: string, error: string | undefined) {
    const onInput = (text: string) => this.#type(rule, text);
    return textBox({
      id: rule.name,
      value,
      error,
      onInput,
      onChange: () => this.#leave(rule.name),
    });
  }

  /**
   * Draws a rule's slider. It spans only the values near the default, and the box takes the rest.
   */
  #slider(rule: HouseRule, setting: number) {
    const usual = rule.name.endsWith("Percent") ? 100 : Math.abs(Number(rule.default));
    const reach = Math.max(10, 3 * usual);
    return html`<input
      type="range"
      aria-label=${t("houseRules.slider", { rule: t(`houseRule.${rule.name}.name`) })}
      min=${Math.max(rule.min ?? 0, -reach)}
      max=${Math.min(rule.max ?? 0, reach)}
      .value=${live(`${setting}`)}
      @input=${(event: Event) => this.#set(rule, (event.target as HTMLInputElement).valueAsNumber)}
    />`;
  }
}
