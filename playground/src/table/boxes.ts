import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { choice, errorLine, textBox } from "stamina-ui/kit";
import { describeError } from "stamina-ui/text";

interface BoxOptions {
  hint?: string | undefined;
  placeholder?: string | undefined;
  digits?: boolean;
}

/** The text boxes of one dialog: what they hold, and what is wrong with it. */
export class Boxes {
  readonly problems = new Map<string, string>();

  constructor(readonly texts: Record<string, string> = {}) {}

  /** Parses a box's text. If that fails it returns undefined, and the next redraw shows why. */
  read<T>(id: string, parse: (text: string) => T): T | undefined {
    this.problems.delete(id);
    try {
      return parse(this.texts[id] ?? "");
    } catch (error) {
      this.problems.set(id, describeError(error));
    }
  }

  box(id: string, label: string, redraw: () => void, { hint, ...look }: BoxOptions = {}) {
    const error = this.problems.get(id);
    const onInput = (text: string) => {
      this.texts[id] = text;
      this.problems.delete(id);
      redraw();
    };
    return html`<div class="box">
      <label class="label" for=${id}>${label}</label>
      ${textBox({ id, value: this.texts[id] ?? "", error, onInput, ...look })}
      ${errorLine(error, `${id}-error`)}
      ${hint ? html`<p class="hint" id="${id}-hint">${hint}</p>` : nothing}
    </div>`;
  }
}

export interface Options<T> {
  name: string;
  values: readonly T[];
  label(value: T): string;
  chosen: T;
  onChoose(value: T): void;
}

export const chips = <T>({ name, values, label, chosen, onChoose }: Options<T>) =>
  values.map((value) =>
    choice({
      type: "radio",
      name,
      label: label(value),
      checked: value === chosen,
      onChange: () => onChoose(value),
    }),
  );

/** Draws a labelled group of radio buttons, side by side. */
export function options<T>(legend: string, given: Options<T>, hint?: unknown) {
  return html`<fieldset>
    <legend class="label">${legend}</legend>
    <div class="choices even">${chips(given)}</div>
    ${hint ? html`<p class="hint" aria-live="polite">${hint}</p>` : nothing}
  </fieldset>`;
}

export function tickBox(label: unknown, checked: boolean, onChange: (checked: boolean) => void) {
  return html`<label class="tick">
    <input type="checkbox" .checked=${live(checked)} @change=${() => onChange(!checked)} />
    <span>${label}</span>
  </label>`;
}
