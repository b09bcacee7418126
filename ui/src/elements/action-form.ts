import { css, html, nothing, type PropertyValues } from "lit";
import { live } from "lit/directives/live.js";
import { type Action, type MetamagicFeat, StaminaError } from "stamina-engine/slim";
import { describeError, describeFieldError } from "../errors.js";
import { oddsOf } from "../odds.js";
import { t } from "../translate.js";
import { type Field, type FormContext, type FormKind, fieldsOf } from "./action-fields.js";
import { differs, reactive, StaminaElement } from "./base.js";
import { icon } from "./icons.js";
import type { StaminaMetamagic } from "./metamagic.js";
import { ask, type Taken } from "./request.js";
import { choice, errorLine, submitOnEnter, textBox } from "./widgets.js";

export interface FormHost extends FormContext {
  feats: readonly MetamagicFeat[] | undefined;
}

/** Messages by field name. The one under `FORM` belongs to no field. */
type Problems = Record<string, string>;
const FORM = "";
const SHOWS_ODDS: FormKind[] = ["augment", "cast", "collapseSave", "exert"];

/** The panel's form for one action. It emits "done" once the host has taken the action. */
export class ActionForm extends StaminaElement {
  static override properties = reactive("kind", "host", "draft", "problems", "warning", "busy");
  static override styles = [
    StaminaElement.styles,
    css`
      :host { padding: 0.8em; border-radius: 9px; background: var(--sunken); }
      form, .confirm { display: flex; flex-wrap: wrap; align-items: end; gap: 0.6em; }
      form > *, .confirm p { flex: 1 1 100%; min-width: 0; }
      .box { flex: 1 1 5em; }
      .single .box { display: flex; align-items: center; gap: 0.6em; }
      .single .box .label { flex: none; margin: 0; }
      /* The save is rolled again and again, so its button stays above the odds, which change. */
      :host(.save) form { align-items: center; }
      :host(.save) .box { flex-basis: 8.5em; white-space: nowrap; }
      :host(.save) [type="submit"] { flex: 0 1 auto; }
      :host(.save) :is(stamina-odds, .error) { order: 1; }
      .switch { display: flex; flex: 1 1 auto; align-items: center; gap: 0.4em; min-height: 2.3em; }
      form > fieldset { flex: 1 1 auto; }
      .choice { flex: 1 1 auto; min-height: 2.3em; }
      .confirm { padding: 0.6em; border-radius: 7px; background: var(--danger-wash); }
      .confirm .error { font-size: 1em; font-weight: 600; }
      .confirm button { flex: 1; }
    `,
  ];

  declare kind: FormKind;
  declare host: FormHost;
  /** What the controls hold, for those that the person has touched. */
  declare private draft: Record<string, string>;
  declare private problems: Problems;
  /** The question to confirm before an action that could kill the character is taken. */
  declare private warning: string | null;
  declare private busy: boolean;

  constructor() {
    super();
    this.draft = {};
    this.problems = {};
    this.warning = null;
    this.busy = false;
    // The form grows as it opens and as odds appear, which could push its button out of view.
    new ResizeObserver(() => {
      if (this.matches(":focus-within")) this.scrollIntoView({ block: "nearest" });
    }).observe(this);
  }

  override async focus() {
    await this.updateComplete;
    const first = this.find<HTMLInputElement>("[type=text], :checked");
    first?.focus();
    first?.select();
  }

  protected override willUpdate(changed: PropertyValues<this>) {
    // A refusal or a warning holds only for the status that it was given for.
    if (changed.has("host") && differs(changed.get("host")?.status, this.host.status))
      this.#edit({});
  }

  #fields() {
    const fields = fieldsOf(this.kind, this.host);
    const texts = this.#texts(fields);
    return fields.filter(({ shown }) => shown?.(texts) ?? true);
  }

  #texts(fields: Field[]) {
    return Object.fromEntries(fields.map((field) => [field.name, this.#text(field)]));
  }

  #text(field: Field) {
    const text = this.draft[field.name] ?? field.initial;
    // A change of status can take away the option that was chosen.
    return field.options?.every(({ value }) => value !== text) ? field.initial : text;
  }

  #picker() {
    return this.find<StaminaMetamagic>("stamina-metamagic");
  }

  /** The action that the controls describe, or why they describe none. */
  #read(): { action?: Action; problems: Problems } {
    const problems: Problems = {};
    const values: Record<string, unknown> = {};
    const fields = this.#fields();
    const texts = this.#texts(fields);
    for (const field of fields) {
      try {
        const value = field.read(this.#text(field), texts);
        if (value !== undefined) values[field.name] = value;
      } catch (error) {
        problems[field.name] = describeError(error);
      }
    }
    const picker = this.#picker();
    if (picker?.value.length) values.metamagic = picker.value;
    // The metamagic picker shows its own error, so it adds nothing to `problems`.
    if (Object.keys(problems).length > 0 || picker?.valid === false) return { problems };
    if (Object.keys(values).length === 0) return { problems: { [FORM]: t("input.allBlank") } };
    return { action: { type: this.kind, ...values } as Action, problems };
  }

  #edit(changes: Record<string, string>) {
    this.draft = { ...this.draft, ...changes };
    this.problems = {};
    this.warning = null;
  }

  async #submit({ confirmed }: { confirmed: boolean }) {
    if (this.busy || this.#picker()?.reportValidity() === false) return;
    const { action, problems } = this.#read();
    this.problems = problems;
    if (!action) return this.focusOn("[aria-invalid]");
    const { status, forecast } = this.host;
    this.busy = true;
    try {
      this.warning = confirmed
        ? null
        : ((forecast && oddsOf(status, action, forecast))?.warning ?? null);
      // The focus goes to Cancel, so that a second press of Enter kills nobody.
      if (this.warning) return this.focusOn("#cancel");
      if (confirmed) this.focusOn("[type=submit]");
      const answer = await ask(this, "stamina-action", action);
      this.dispatchEvent(new CustomEvent<Taken>("done", { detail: { action, answer } }));
    } catch (error) {
      this.#fail(error);
    } finally {
      this.busy = false;
    }
  }

  #fail(error: unknown) {
    const name = error instanceof StaminaError ? error.field : undefined;
    const field = this.#fields().find((candidate) => candidate.name === name);
    this.problems = field
      ? { [field.name]: describeFieldError(error, field.label) }
      : { [FORM]: describeError(error) };
    this.focusOn("[aria-invalid]");
  }

  #cancel() {
    this.warning = null;
    this.focusOn("[type=submit]");
  }

  #reportSpeed(field: Field) {
    const text = this.#text(field);
    const report = async () => ask(this, "stamina-speed", text.trim() ? field.read(text) : null);
    report().catch((error) => {
      this.problems = { [field.name]: describeError(error) };
    });
  }

  override render() {
    const fields = this.#fields();
    const submit = (event: Event) => {
      event.preventDefault();
      this.#submit({ confirmed: false });
    };
    return html`<form class=${fields.length === 1 ? "single" : ""} aria-label=${t(`action.${this.kind}`)} aria-busy=${this.busy} @submit=${submit}>
      ${fields.map((field) => this.#control(field))}
      ${fields.map(({ name, hint }) => (hint ? html`<p class="hint" id="${name}-hint">${hint}</p>` : nothing))}
      ${
        this.kind === "cast"
          ? html`<stamina-metamagic .feats=${this.host.feats} @change=${() => this.#edit({})} @keydown=${submitOnEnter}></stamina-metamagic>`
          : nothing
      }
      ${this.#outlook()}
      ${this.warning ? this.#confirmation() : this.#submitButton()}
    </form>`;
  }

  /** Draws the form's errors or, if there are none, the action's dice and odds. */
  #outlook() {
    const problems = Object.entries(this.problems);
    if (problems.length > 0)
      return problems.map(([name, text]) => errorLine(text, `${name}-error`));
    const { status, forecast, diceFor } = this.host;
    if (!SHOWS_ODDS.includes(this.kind) || !(forecast || diceFor)) return nothing;
    return html`<stamina-odds
      .status=${status}
      .action=${this.#read().action}
      .forecast=${forecast}
      .diceFor=${diceFor}
    ></stamina-odds>`;
  }

  #submitButton() {
    return html`<button type="submit" class="primary" aria-disabled=${this.busy}>
      ${t(`submit.${this.kind}`)}
    </button>`;
  }

  #confirmation() {
    const confirm = () => this.#submit({ confirmed: true });
    return html`<div class="confirm">
      <p class="error" role="alert">${icon("alert")}${this.warning}</p>
      <button type="button" id="cancel" @click=${this.#cancel}>${t("panel.cancel")}</button>
      <button type="button" class="danger" @click=${confirm}>${t("panel.takeRisk")}</button>
    </div>`;
  }

  #control(field: Field) {
    const { name, label } = field;
    const [value, error] = [this.#text(field), this.problems[name]];
    const onInput = (text: string) => this.#edit({ [name]: text });
    const caption = html`<label class="label" for=${name}>${label}</label>`;
    switch (field.control) {
      case "box": {
        const onChange = name === "speedLost" ? () => this.#reportSpeed(field) : undefined;
        return html`<div class="box">
          ${caption}${textBox({ ...field, id: name, value, error, onInput, onChange })}
        </div>`;
      }
      case "prose":
        return html`<div>
          ${caption}
          <textarea
            id=${name}
            rows="2"
            aria-invalid=${error ? "true" : nothing}
            aria-describedby="${name}-error"
            .value=${live(value)}
            @input=${(event: Event) => onInput((event.target as HTMLTextAreaElement).value)}
          ></textarea>
        </div>`;
      case "switch":
        return html`<label class="switch">
          <input type="checkbox" .checked=${live(!!value)} @change=${() => onInput(value ? "" : "on")} />
          ${label}
        </label>`;
      case "choice":
        return html`<fieldset>
          <legend class="label">${label}</legend>
          <div class="choices">
            ${field.options?.map((option) =>
              choice({
                type: "radio",
                name,
                label: option.label,
                checked: option.value === value,
                onChange: () => onInput(option.value),
              }),
            )}
          </div>
        </fieldset>`;
    }
  }
}
