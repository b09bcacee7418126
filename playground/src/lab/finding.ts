// The card that shows how one ruleset fares.

import "./chart-element.js";
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { styleMap } from "lit/directives/style-map.js";
import { errorLine } from "../../../ui/src/kit.js";
import { chanceOf, formatChance, t } from "../../../ui/src/text.js";
import type { Picture } from "./chart-element.js";
import {
  conditionsChart,
  conditionsOf,
  endChart,
  formatMean,
  type Line,
  type Look,
  meanLines,
  meansChart,
} from "./charts.js";
import { CONDITION_COLORS } from "./palette.js";
import { downChance, type Run } from "./run.js";
import type { Finding } from "./study.js";

const downAtWorst = ({ mostDown }: Run) => formatChance(mostDown);
const downAtEnd = ({ end }: Run) => formatChance(downChance(end));
const hpLeft = ({ end }: Run) => formatMean(end.meanHp);

export function findingCard({ ruleset, run, asWritten }: Finding, look: Look, asTable: boolean) {
  const body = () => {
    if (typeof run === "string") return errorLine(run);
    return html`${headline(run, asWritten)} ${asTable ? table(run, look) : figures(run, asWritten, look)}`;
  };
  return html`<section class="card finding" aria-labelledby="${ruleset}-title">
    <div class="finding-head">
      <h2 id="${ruleset}-title">${t(`ruleset.${ruleset}`)}</h2>
      <p class="hint">${t(`rulesetHint.${ruleset}`)}</p>
    </div>
    ${guard([run, asWritten, asTable, ...Object.values(look)], body)}
  </section>`;
}

function headline(run: Run, asWritten: Run | undefined) {
  const stat = (label: string, read: (run: Run) => string, unit = "") => html`<div>
    <dt>${label}</dt>
    <dd><b>${read(run)}</b> ${unit}</dd>
    <dd class="hint">${asWritten ? `${read(asWritten)} as written` : "as written"}</dd>
  </div>`;
  return html`<dl class="headline">
    ${stat("Down at worst", downAtWorst)} ${stat("Down at end", downAtEnd)}
    ${stat("Mean hit points", hpLeft, `of ${run.start.maxHp}`)}
  </dl>`;
}

function figure(caption: string, picture: Picture, key: TemplateResult[]) {
  return html`<figure>
    <figcaption>${caption}</figcaption>
    <lab-chart .picture=${picture}></lab-chart>
    ${key.length > 0 ? html`<ul class="key">${key}</ul>` : nothing}
  </figure>`;
}

function lineKey({ label, color, dash }: Line) {
  return html`<li>
    <svg width="18" height="4" aria-hidden="true">
      <path d="M0 2h18" stroke=${color} stroke-width="2" stroke-dasharray=${dash.join(" ")} />
    </svg>${label}
  </li>`;
}

function figures(run: Run, asWritten: Run | undefined, look: Look) {
  const ends = conditionsOf(run).map((condition) => ({
    name: t(`condition.${condition}`),
    chance: formatChance(chanceOf(run.end, condition)),
    background: CONDITION_COLORS[condition],
  }));
  const lines = meanLines(run, asWritten, look);
  const likeliest = run.hp.reduce((best, next) =>
    next.probability > best.probability ? next : best,
  );
  const conditions = {
    label: `Conditions end at ${ends.map(({ name, chance }) => `${name} ${chance}`).join(", ")}.`,
    drawing: conditionsChart(run, look),
  };
  const means = {
    label: `Mean hit points go from ${run.start.hp} to ${hpLeft(run)}.`,
    drawing: meansChart(lines, look),
  };
  const end = {
    label: `Hit points end between ${run.hp[0]?.value} and ${run.hp.at(-1)?.value}, most likely on ${likeliest.value}.`,
    drawing: endChart(run, look),
  };
  const swatches = ends.map(
    ({ name, background }) => html`<li><i style=${styleMap({ background })}></i>${name}</li>`,
  );
  return html`
    ${figure("Chance of each condition", conditions, swatches)}
    ${figure("Points left, on average", means, lines.map(lineKey))}
    ${figure("Hit points at the end", end, [])}
  `;
}

function table(run: Run, look: Look) {
  const conditions = conditionsOf(run);
  const pools =
    run.start.stamina === null ? ["Mean hit points"] : ["Mean hit points", "Mean stamina"];
  const heads = [look.step, ...conditions.map((name) => t(`condition.${name}`)), ...pools];
  const rows = run.steps.map((step) => [
    ...conditions.map((name) => formatChance(chanceOf(step, name))),
    ...[step.meanHp, step.meanStamina].flatMap((mean) => (mean === null ? [] : formatMean(mean))),
  ]);
  const label = `${t(`ruleset.${run.start.ruleset}`)}, step by step`;
  return html`<div class="numbers" role="group" tabindex="0" aria-label=${label}>
    <table>
      <thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
      <tbody>
        ${rows.map(
          (cells, index) =>
            html`<tr><th scope="row">${index + 1}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}
