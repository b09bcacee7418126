import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { errorLine, textBox } from "stamina-ui/kit";
import { describeError } from "stamina-ui/text";
import { type Field, type Fields, RISK } from "../setup/fields.js";
import type { Setup } from "../setup/setup.js";

/** What a part of the page needs to show a setup's controls. */
export interface Editor {
  setup: Setup;
  form: Form;
  change(changes: Partial<Setup>): void;
}

/** The text in a box, and the setup's value at that time. The draft is dropped if that changes. */
interface Draft {
  text: string;
  value: unknown;
  problem?: string;
}

/** Draws boxes for fields, and keeps what is typed in them even while it cannot be read. */
export class Form {
  readonly #drafts = new Map<string, Draft>();
  readonly #redraw: () => void;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  /**
   * Drops the drafts whose ids start with `idStart`. Call it when a row is removed, since its ids
   * pass to the next row.
   */
  forget(idStart = ""): void {
    for (const id of this.#drafts.keys()) if (id.startsWith(idStart)) this.#drafts.delete(id);
  }

  boxes<Values>(
    id: string,
    fields: Fields<Values>,
    values: NoInfer<Values>,
    onChange: (changes: Partial<Values>) => void,
    names = Object.keys(fields) as (keyof Values & string)[],
  ) {
    return names.map((name) =>
      this.box(`${id}-${name}`, fields[name], values[name], (value) => {
        const changes: Partial<Values> = {};
        changes[name] = value;
        onChange(changes);
      }),
    );
  }

  box<Value>(id: string, field: Field<Value>, value: Value, onChange: (value: Value) => void) {
    if (this.#drafts.get(id)?.value !== value) this.#drafts.delete(id);
    const { text = `${value}`, problem } = this.#drafts.get(id) ?? {};
    const onInput = (typed: string) => {
      try {
        const read = field.read(typed);
        this.#drafts.set(id, { text: typed, value: read });
        onChange(read);
      } catch (error) {
        this.#drafts.set(id, {
          text: typed,
          value,
          problem: `${field.label}: ${describeError(error)}`,
        });
        this.#redraw();
      }
    };
    const { options, digits, placeholder } = field;
    return html`<div class="field ${field.wide ? "wide" : ""} ${options ? "pick" : ""}">
        <label class="label" for=${id}>${field.label}</label>
        ${options ? menu(id, options, text, onInput) : textBox({ id, value: text, error: problem, digits, placeholder, onInput })}
      </div>
      ${problem ? errorLine(problem, `${id}-error`) : nothing}`;
  }
}

function menu(
  id: string,
  options: Record<string, string>,
  chosen: string,
  onPick: (value: string) => void,
) {
  return html`<select id=${id} @change=${(event: Event) => onPick((event.target as HTMLSelectElement).value)}>
    ${Object.entries(options).map(
      ([value, words]) =>
        html`<option value=${value} .selected=${live(value === chosen)}>${words}</option>`,
    )}
  </select>`;
}

/**
 * Focuses `selector` after the next redraw, for a button whose click may remove the button itself.
 */
export function refocus(event: Event, selector: string): void {
  const form = (event.target as Element).closest(".question");
  requestAnimationFrame(() => form?.querySelector<HTMLElement>(selector)?.focus());
}

export const riskBox = ({ setup, form, change }: Editor) =>
  form.box("risk", RISK, setup.risk, (risk) => change({ risk }));
