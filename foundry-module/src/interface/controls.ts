import { html, render, type TemplateResult } from "lit";
import { type Action, type Character, diceFor, forecast } from "stamina-engine/slim";
import { orTell } from "./failure.js";

/** A drop-down list. `options` are pairs of a value and its label. */
export function select<Value extends string>(
  label: string,
  options: (readonly [Value, string])[],
  chosen: Value,
  choose: (value: Value) => unknown,
): TemplateResult {
  const change = async (event: Event) => {
    const list = event.target as HTMLSelectElement;
    if (!(await orTell(() => choose(list.value as Value)))) list.value = chosen;
  };
  return html`<select aria-label=${label} @change=${change}>
    ${options.map(
      ([value, text]) =>
        html`<option value=${value} .selected=${value === chosen}>${text}</option>`,
    )}
  </select>`;
}

/** A button that acts once on a double click, and says so if its work fails. */
export function button(text: unknown, work: () => unknown, label?: string): TemplateResult {
  const click = async (event: MouseEvent) => {
    const target = event.currentTarget as HTMLElement;
    // By the second click the work may be done, and another button may be in this one's place.
    if (target.ariaBusy || event.detail > 1) return;
    target.ariaBusy = "true";
    await orTell(work);
    target.ariaBusy = null;
  };
  return html`<button type="button" .ariaLabel=${label ?? null} @click=${click}>${text}</button>`;
}

/** A word in the place where a card's row would have its button. */
export const remark = (text: string): HTMLElement => toElement(html`<em>${text}</em>`);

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
