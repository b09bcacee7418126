// Small pieces of form that several elements draw.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { icon } from "./icons.js";

export function errorLine(message: string | undefined, id?: string) {
  if (!message) return nothing;
  return html`<p class="error" role="alert" id=${id ?? nothing}>${icon("alert")}${message}</p>`;
}

export interface TextBox {
  id: string;
  value: string;
  error: string | undefined;
  placeholder?: string | undefined;
  /** Asks phones for digits only. Their number pads have no minus sign and no "d". */
  digits?: boolean | undefined;
  onInput(text: string): void;
  onChange?: (() => void) | undefined;
}

/**
 * Draws a one-line box. It is `type="text"` even for numbers, since a number input silently drops
 * text such as "+5" and "1,000".
 */
export function textBox({ id, value, error, placeholder, digits, onInput, onChange }: TextBox) {
  return html`<input
    type="text"
    id=${id}
    autocomplete="off"
    inputmode=${digits ? "numeric" : nothing}
    placeholder=${placeholder ?? nothing}
    aria-invalid=${error ? "true" : nothing}
    aria-describedby="${id}-error ${id}-hint"
    .value=${live(value)}
    @input=${(event: InputEvent) => onInput((event.target as HTMLInputElement).value)}
    @change=${onChange}
  />`;
}

export interface Choice {
  type: "radio" | "checkbox";
  name: string;
  label: string | TemplateResult;
  checked: boolean;
  onChange(checked: boolean): void;
}

/** A radio button or a checkbox, drawn as a chip with a tick. */
export function choice({ type, name, label, checked, onChange }: Choice) {
  return html`<label class="choice">
    <input
      type=${type}
      name=${name}
      .checked=${live(checked)}
      @change=${(event: Event) => onChange((event.target as HTMLInputElement).checked)}
    />${icon("check")}${label}
  </label>`;
}

/**
 * A `keydown` listener that submits the enclosing form on Enter. An input in a shadow root does not
 * submit a form outside that root by itself.
 */
export function submitOnEnter(event: KeyboardEvent): void {
  const from = event.composedPath()[0] as Element;
  if (event.key !== "Enter" || event.isComposing || from.localName !== "input") return;
  event.preventDefault();
  (event.currentTarget as Element).closest("form")?.requestSubmit();
}
