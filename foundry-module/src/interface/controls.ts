import { html, render, type TemplateResult } from "lit";
import { type Action, type Character, diceFor, forecast } from "stamina-engine/slim";
import { type IconName, icon } from "stamina-ui/kit";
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

/** A button that acts only once on a double click, and shows a warning if its work fails. */
export function button(text: unknown, work: () => unknown, label?: string): TemplateResult {
  const click = async (event: MouseEvent) => {
    const target = event.currentTarget as HTMLElement;
    // `detail` catches a second click that comes after the work is done, or on a button that has
    // replaced this one.
    if (target.ariaBusy || event.detail > 1) return;
    target.ariaBusy = "true";
    await orTell(work);
    target.ariaBusy = null;
  };
  return html`<button type="button" .ariaLabel=${label ?? null} @click=${click}>${text}</button>`;
}

/** A button that shows only an icon. `label` is its tooltip and its name for a screen reader. */
export const iconButton = (name: IconName, label: string, work: () => unknown): TemplateResult =>
  button(html`<span data-tooltip-text=${label}>${icon(name)}</span>`, work, label);

/** A short note, such as "undone", that takes the place of the button in a card's row. */
export const remark = (text: string): HTMLElement => toElement(html`<em>${text}</em>`);

/** Renders a template to an element, for HTML that Lit does not manage. It is never updated. */
export function toElement(template: TemplateResult): HTMLElement {
  const holder = document.createElement("div");
  render(template, holder);
  return holder.firstElementChild as HTMLElement;
}

/**
 * The `forecast` and `diceFor` callbacks that `stamina-ui` elements need to show a character's
 * odds.
 */
export const lookAhead = (character: Character) => ({
  forecast: (actions: Action[]) => forecast(character, actions),
  diceFor: (action: Action) => diceFor(character, action),
});
