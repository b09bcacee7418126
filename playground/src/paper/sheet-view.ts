import { html, nothing } from "lit";
import { icon, reactive } from "stamina-ui/kit";
import { t } from "stamina-ui/text";
import { PageElement } from "../page-element.js";
import { dailyLevels } from "../party/actions.js";
import type { Member } from "../party/model.js";
import type { PartyStore } from "../party/store.js";
import { fieldLabel, rulesName, valueText } from "../party/words.js";
import { readUnder } from "../sheet-fields.js";
import { type Figures, figuresOf } from "./figures.js";
import { smallPrint } from "./small-print.js";

/** The most tick boxes in a row of the sheet. More would not fit on the page. */
const MOST_BOXES = 60;
const SCORES = ["strength", "constitution", "wisdom", "hitDie", "casterLevel"] as const;

const upTo = (count: number) =>
  Array.from({ length: Math.min(count, MOST_BOXES) }, (_, at) => at + 1);
const span = ({ from, to }: { from: number; to: number }) =>
  from === to ? `${to}` : t("table.paper.range", { from, to });
const signed = (number: number) => `${number < 0 ? "" : "+"}${number}`;

const tickRow = (title: string, hint: string, labels: number[]) => html`<section class="ticks">
  <h2>${title}</h2>
  <p>${hint}</p>
  <ol>${labels.map((label) => html`<li>${label}</li>`)}</ol>
</section>`;

const pool = (title: string, max: number, rows: string[][]) => html`<section class="pool">
  <h2>${title} <b>${max}</b></h2>
  <div class="pencil">${t("table.paper.now")}</div>
  <table>${rows.map(([head, ...cells]) => html`<tr><th scope="row">${head}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</table>
</section>`;

function costRows({ well, poorly }: Figures): string[][] {
  return [
    [t("title.exertWell"), t("table.paper.costs", { cost: well })],
    [t("title.exertPoorly"), t("table.paper.costs", { cost: poorly })],
  ];
}

function buffer({ saveBonus, character }: Member, figures: Figures) {
  const { full, buffer } = figures;
  if (!buffer) return nothing;
  const levels = dailyLevels(character.sheet);
  const death = buffer.deathAt === undefined ? t("table.paper.ownDying") : `${buffer.deathAt}`;
  return html`<div class="pools">
      ${pool(t("gauge.stamina"), full.maxStamina ?? 0, [
        ...costRows(figures),
        [t("table.paper.rest"), t("table.paper.restores", { amount: buffer.rest })],
      ])}
      ${pool(fieldLabel("body"), full.maxHp, [
        [t("table.paper.awake"), span({ from: 1, to: full.maxHp })],
        [t("condition.unconscious"), t("table.paper.zero")],
        [t("condition.dead"), death],
      ])}
    </div>
    ${buffer.dcs.length > 0 ? tickRow(t("action.collapseSave"), t("table.paper.saves", { bonus: signed(saveBonus) }), buffer.dcs) : nothing}
    ${levels ? tickRow(t("table.paper.levels"), t("table.paper.levelsHint"), upTo(levels)) : nothing}`;
}

function banded({ character }: Member, figures: Figures) {
  const { full, bands, well, poorly } = figures;
  if (!bands) return nothing;
  const { hpOffered: hp = 0, staminaOffered: stamina = 0 } = bands.surge ?? {};
  const row = (band: (typeof bands.hp)[number]) => [t(`condition.${band.condition}`), span(band)];
  const caps = bands.stamina.map((band) => [...row(band), t("table.paper.cap", { cap: band.cap })]);
  const die = character.sheet.hitDie ?? 0;
  const roll = `d20 + d${die}${bands.marksBonus ? ` ${signed(bands.marksBonus)}` : ""}`;
  const surge = t(full.stamina === null ? "table.paper.surge" : "table.paper.surgeBoth", {
    hp,
    stamina,
  });
  return html`<div class="pools">
      ${pool(t("gauge.hp"), full.maxHp, bands.hp.map(row))}
      ${full.maxStamina === null ? nothing : pool(t("gauge.stamina"), full.maxStamina, caps)}
    </div>
    ${
      full.marks === null
        ? html`<p>${t("table.paper.hardship", { well, poorly })}</p>`
        : tickRow(
            t("gauge.marks"),
            t("table.paper.marks", { cost: well, roll }),
            upTo(20 + die + bands.marksBonus),
          )
    }
    ${tickRow(`${t("gauge.surges")} ${full.maxSurges}`, surge, upTo(full.maxSurges ?? 0))}`;
}

function sheetOf(member: Member) {
  const { sheet } = member.character;
  const { ruleset } = sheet;
  const houseRules = sheet.houseRules ?? {};
  const scores = SCORES.filter((field) => readUnder(ruleset, field) && sheet[field] != null).map(
    (field) => [fieldLabel(field), valueText(field, sheet[field] ?? null)],
  );
  const figures = figuresOf(member);
  const total = figures.buffer ? [[fieldLabel("total"), figures.full.maxTotal]] : [];
  const passages = smallPrint(sheet, figures).map(
    ({ title, sentences }) =>
      html`<section><h2>${title}</h2>${sentences.map((sentence) => html`<p>${sentence}</p>`)}</section>`,
  );
  return html`<article class="sheet ${ruleset}-sheet">
    <header>
      <h1 tabindex="-1">${member.name}</h1>
      <p>${t(`ruleset.${ruleset}`)} · ${rulesName(houseRules)}</p>
    </header>
    <dl>
      ${[
        ...total,
        ...scores,
        [fieldLabel("speedLost"), member.speedLost],
        [t("field.tempHp"), ""],
      ].map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}
    </dl>
    ${buffer(member, figures)}${banded(member, figures)}
    <div class="small-print">${passages}</div>
  </article>`;
}

/** One character on one page, at full strength, for play with a pencil. */
export class SheetView extends PageElement {
  static override properties = reactive("memberId");

  declare private memberId: string | undefined;
  readonly #store: PartyStore;

  constructor(store: PartyStore) {
    super();
    this.#store = store;
    store.addEventListener("change", () => this.isConnected && this.requestUpdate());
  }

  open(id: string | undefined): void {
    this.memberId = id;
    this.requestUpdate();
  }

  override render() {
    const member = this.#store.party.members.find(({ id }) => `${id}` === this.memberId);
    return html`<div class="sheet-tools">
        <a href="#table">${t("table.paper.back")}</a>
        ${member && html`<button class="primary" @click=${() => print()}>${icon("print")}${t("table.paper.print")}</button>`}
      </div>
      ${member ? sheetOf(member) : html`<h1>${t("table.error.gone")}</h1>`}`;
  }
}

customElements.define("sheet-view", SheetView);
