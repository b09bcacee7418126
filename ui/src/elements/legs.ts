import { css, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { describeError, InputError } from "../errors.js";
import { EASY_DAY, type Leg, LONGEST_MARCH, MOST_DAY_LEGS, readLegs } from "../journey/legs.js";
import { parseWhole } from "../parse.js";
import { counted, t } from "../translate.js";
import { StaminaElement } from "./base.js";
import { icon } from "./icons.js";
import { choice, errorLine } from "./widgets.js";

/** The hours that a hex may take. Six miles of open country take two, and of swamp four or more. */
const HEX_HOURS = [1, 2, 3, 4, 6, 8];

/** A leg as it is typed. `hoursPerHex` is 0 for a leg that is measured in hours. */
interface Row extends Pick<Leg, "hard" | "halt"> {
  length: string;
  hoursPerHex: number;
}

const rowOf = ({ length, hoursPerHex = 0, hard, halt }: Leg): Row => ({
  length: `${length}`,
  hoursPerHex,
  hard,
  halt,
});

function legOf({ length: text, hoursPerHex, hard, halt }: Row, at: number): Leg {
  try {
    const length = parseWhole(text, { min: 1, max: LONGEST_MARCH });
    return { length, ...(hoursPerHex > 0 && { hoursPerHex }), hard, halt };
  } catch (error) {
    throw new InputError(t("journey.legs.problem", { leg: at + 1, message: describeError(error) }));
  }
}

function menu(
  label: string,
  options: [number, string][],
  chosen: number,
  choose: (value: number) => void,
) {
  const change = (event: Event) => choose(Number((event.target as HTMLSelectElement).value));
  return html`<select aria-label=${label} @change=${change}>
    ${options.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
  </select>`;
}

/** `<stamina-legs>`: a row for each leg of a day's travel. */
export class StaminaLegs extends StaminaElement {
  static override styles = [
    StaminaElement.styles,
    css`
      :host { container-type: inline-size; }
      fieldset, .rows { display: grid; gap: 0.35em; }
      .rows { list-style: none; }
      .leg {
        display: grid;
        grid-template-columns: 3.6em minmax(0, 1.25fr) minmax(0, 1fr) auto auto;
        align-items: center;
        gap: 0.3em;
      }
      .leg input[type="text"] { text-align: right; }
      .leg .choice { min-width: 7.5em; }
      .foot { display: flex; align-items: center; gap: 0.6em; }
      .foot button { flex: none; }
      @container (max-width: 31em) {
        .leg { grid-template-columns: 3.6em minmax(0, 1fr) minmax(0, 1fr) auto; }
        .leg + .leg { border-top: 1px solid var(--line); padding-top: 0.35em; }
        .leg > :nth-child(2) { grid-column: 2 / 4; }
        .leg > :nth-child(3) { grid-area: 2 / 1 / auto / 3; }
        .leg > :nth-child(4) { grid-area: 2 / 3 / auto / 5; }
        .leg > :nth-child(5) { grid-area: 1 / 4; }
      }
    `,
  ];

  #rows: Row[] = EASY_DAY.map(rowOf);
  #legs: readonly Leg[] = EASY_DAY;
  #problem: string | undefined;

  /** Why the rows cannot be read, if they cannot. `value` is then out of date. */
  get problem(): string | undefined {
    return this.#problem;
  }

  /** The legs, as they were when the rows could last be read. */
  get value(): readonly Leg[] {
    return this.#legs;
  }

  set value(legs: readonly Leg[]) {
    // A host hands the value back on each redraw, which must not wipe a half-typed row.
    if (JSON.stringify(legs.map(rowOf)) !== JSON.stringify(this.#legs.map(rowOf)))
      this.#show(legs.map(rowOf));
  }

  /** Says whether the rows can be read, and moves the focus to them if they cannot. */
  reportValidity(): boolean {
    if (this.#problem) this.focusOn("input");
    return !this.#problem;
  }

  #show(rows: Row[]) {
    this.#rows = rows;
    try {
      this.#legs = readLegs(rows.map(legOf));
      this.#problem = undefined;
    } catch (error) {
      this.#problem = describeError(error);
    }
    this.requestUpdate();
  }

  #change(rows: Row[]) {
    this.#show(rows);
    this.announceChange();
  }

  /** Adds a leg in the same measure as the last, and of the other going. */
  #add = () => {
    const { hoursPerHex = 0, hard = true } = this.#rows.at(-1) ?? {};
    this.#change([...this.#rows, { length: "1", hoursPerHex, hard: !hard, halt: false }]);
    this.focusOn(".leg:last-child input").then(() =>
      this.find<HTMLInputElement>(".leg:last-child input")?.select(),
    );
  };

  #remove(at: number) {
    this.#change(this.#rows.toSpliced(at, 1));
    this.focusOn(".add");
  }

  override render() {
    const rows = this.#rows;
    return html`<fieldset aria-label=${t("journey.legs.title")}>
      <ul class="rows">${rows.map((row, at) => this.#row(row, at))}</ul>
      ${errorLine(this.#problem)}
      <div class="foot">
        <button type="button" class="quiet add" ?disabled=${rows.length >= MOST_DAY_LEGS} @click=${this.#add}>
          ${icon("plus")}${t("journey.legs.add")}
        </button>
        ${rows.some(({ halt }) => halt) ? html`<p class="hint">${t("journey.legs.haltHint")}</p>` : nothing}
      </div>
    </fieldset>`;
  }

  #row(row: Row, at: number) {
    const leg = at + 1;
    const set = (changes: Partial<Row>) =>
      this.#change(this.#rows.with(at, { ...row, ...changes }));
    const measures = [...new Set([0, ...HEX_HOURS, row.hoursPerHex])].map(
      (hours): [number, string] => [
        hours,
        hours > 0 ? counted("journey.legs.hexes", hours) : t("journey.legs.hours"),
      ],
    );
    const goings: [number, string][] = [
      [0, t("journey.legs.easy")],
      [1, t("journey.legs.hard")],
    ];
    const remove = t("journey.legs.remove", { leg });
    return html`<li class="leg">
      <input
        type="text"
        inputmode="numeric"
        autocomplete="off"
        aria-label=${t("journey.legs.length", { leg })}
        .value=${live(row.length)}
        @input=${(event: Event) => set({ length: (event.target as HTMLInputElement).value })}
      />
      ${menu(t("journey.legs.unit", { leg }), measures, row.hoursPerHex, (hoursPerHex) => set({ hoursPerHex }))}
      ${menu(t("journey.legs.going", { leg }), goings, Number(row.hard), (hard) => set({ hard: hard > 0 }))}
      ${choice({ type: "checkbox", name: `halt-${leg}`, label: t("journey.legs.halt"), checked: row.halt, onChange: (halt) => set({ halt }) })}
      <button type="button" class="quiet" title=${remove} aria-label=${remove} ?disabled=${this.#rows.length === 1} @click=${() => this.#remove(at)}>
        ${icon("dead")}
      </button>
    </li>`;
  }
}
