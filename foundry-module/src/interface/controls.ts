import { html, render, type TemplateResult } from "lit";
import { type Action, type Character, diceFor, forecast } from "stamina-engine/slim";

/** A drop-down list. `options` are pairs of a value and its label. */
export function select<Value extends string>(
  label: string,
  options: (readonly [Value, string])[],
  chosen: Value,
  choose: (value: Value) => unknown,
): TemplateResult {
  const change = (event: Event) => choose((event.target as HTMLSelectElement).value as Value);
  return html`<select aria-label=${label} @change=${change}>
    ${options.map(
      ([value, text]) =>
        html`<option value=${value} .selected=${value === chosen}>${text}</option>`,
    )}
  </select>`;
}

/** A button that ignores clicks until its work is done, so that a double click acts once. */
export function button(text: unknown, work: () => unknown, label?: string): TemplateResult {
  const click = async (event: Event) => {
    const target = event.currentTarget as HTMLElement;
    if (target.ariaBusy) return;
    target.ariaBusy = "true";
    try {
      await work();
    } finally {
      target.ariaBusy = null;
    }
  };
  return html`<button type="button" .ariaLabel=${label ?? null} @click=${click}>${text}</button>`;
}

/** Draws a template once, to be put into somebody else's HTML. */
export function toElement(template: TemplateResult): HTMLElement {
  const holder = document.createElement("div");
  render(template, holder);
  return holder.firstElementChild as HTMLElement;
}

/** What the panel and the odds line need in order to look ahead. */
export const lookAhead = (character: Character) => ({
  forecast: (actions: Action[]) => forecast(character, actions),
  diceFor: (action: Action) => diceFor(character, action),
});
