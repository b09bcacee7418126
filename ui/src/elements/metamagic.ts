import { css, html, nothing, type PropertyValues } from "lit";
import { catalog, type Metamagic, type MetamagicFeat } from "stamina-engine/slim";
import { metamagicText } from "../describe.js";
import { describeError } from "../errors.js";
import { parseMetamagic } from "../parse.js";
import { t } from "../translate.js";
import { reactive, StaminaElement } from "./base.js";
import { choice, errorLine, textBox } from "./widgets.js";

/** `<stamina-metamagic>`: a chip for each feat on offer, and a box for any other metamagic. */
export class StaminaMetamagic extends StaminaElement {
  static override properties = reactive("feats");
  static override styles = [
    StaminaElement.styles,
    css`
      fieldset > * + * { margin-top: 0.4em; }
      legend + .choices { margin-top: 0; }
      /* Room for the longest feat in the host's typeface, and for a tick. */
      .choices { display: grid; grid-template-columns: repeat(auto-fill, minmax(calc(10ch + 3em), 1fr)); }
      .choice { justify-content: start; }
      small { margin-left: auto; color: var(--muted); }
      .other { display: flex; align-items: center; gap: 0.6em; }
      .other input { flex: 0 1 8em; min-height: 2em; }
    `,
  ];

  /** The feats to offer; all of them unless given. */
  declare feats: readonly MetamagicFeat[] | undefined;

  #ticked = new Set<Metamagic>();
  #typed = "";
  #others: Metamagic[] = [];
  #problem: string | undefined;
  #showProblem = false;

  /** False while the box cannot be read. `value` is then out of date, and must not be acted on. */
  get valid(): boolean {
    return !this.#problem;
  }

  /** The ticked feats, and what the box held when it could last be read. */
  get value(): Metamagic[] {
    // A feat that is both ticked and typed counts once; numbers add up.
    const all = [...this.#ticked, ...this.#others];
    return all.filter((entry, index) => typeof entry === "number" || all.indexOf(entry) === index);
  }

  set value(value: readonly Metamagic[]) {
    if (`${value}` !== `${this.value}`) this.#show(value);
  }

  /** Says whether the box can be read, and shows why if it cannot. */
  reportValidity(): boolean {
    this.#showProblem = true;
    this.requestUpdate();
    if (!this.valid) this.focusOn("#other");
    return this.valid;
  }

  #offered() {
    return catalog().metamagic.filter(({ name }) => this.feats?.includes(name) ?? true);
  }

  #show(value: readonly Metamagic[]) {
    const offered = this.#offered();
    this.#ticked = new Set(value.filter((entry) => offered.some(({ name }) => name === entry)));
    this.#type(metamagicText(value.filter((entry) => !this.#ticked.has(entry))));
  }

  #type(text: string) {
    this.#typed = text;
    this.#showProblem = false;
    try {
      this.#others = parseMetamagic(text);
      this.#problem = undefined;
    } catch (error) {
      this.#problem = describeError(error);
    }
    this.requestUpdate();
  }

  protected override willUpdate(changed: PropertyValues<this>) {
    // A feat that loses its chip moves to the box, so that nothing counts unseen.
    if (changed.has("feats") && this.valid) this.#show(this.value);
  }

  override render() {
    const offered = this.#offered();
    const error = this.#showProblem ? this.#problem : undefined;
    // While the user types, the problem shows as a hint, so that they see the text does not count
    // yet.
    const hint = this.#showProblem ? undefined : this.#problem;
    const chips = offered.map(({ name, levels }) =>
      choice({
        type: "checkbox",
        name,
        label: html`${t(`feat.${name}`)} <small>+${levels}</small>`,
        checked: this.#ticked.has(name),
        onChange: (checked) => {
          if (checked) this.#ticked.add(name);
          else this.#ticked.delete(name);
          this.requestUpdate();
          this.announceChange();
        },
      }),
    );
    const box = textBox({
      id: "other",
      value: this.#typed,
      error,
      onInput: (text) => {
        this.#type(text);
        this.announceChange();
      },
      onChange: () => {
        this.#showProblem = true;
        this.requestUpdate();
      },
    });
    return html`<fieldset aria-label=${t("field.metamagic")}>
      <legend class="label" part="legend">${t("field.metamagic")}</legend>
      ${chips.length > 0 ? html`<div class="choices">${chips}</div>` : nothing}
      <div class="other"><label class="hint" for="other">${t("field.otherMetamagic")}</label>${box}</div>
      ${hint ? html`<p class="hint" id="other-hint">${hint}</p>` : errorLine(error, "other-error")}
    </fieldset>`;
  }
}
