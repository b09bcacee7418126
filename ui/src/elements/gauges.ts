// The drawing of a status, shared by the panel and the party.

import { css, html, nothing, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import type { Bands, Condition, Status } from "stamina-engine/slim";
import { saveText } from "../describe.js";
import { gaugeName, t } from "../translate.js";
import { type IconName, icon } from "./icons.js";

interface Pool {
  gauge: "hp" | "stamina";
  value: number;
  max: number;
  cap: number;
  bands: Bands | null;
}

const LOOKS: Record<Condition, [tone: string, icon: IconName]> = {
  fresh: ["good", "check"],
  steady: ["good", "check"],
  winded: ["warn", "exert"],
  spent: ["warn", "alert"],
  bloodied: ["warn", "alert"],
  weary: ["bad", "alert"],
  exhausted: ["bad", "down"],
  unconscious: ["bad", "down"],
  dead: ["gone", "dead"],
};

const MOST_PIPS = 16;

/** How grave a condition is: "good", "warn", "bad" or "gone". */
export const toneOf = (condition: Condition): string => LOOKS[condition][0];

export function conditionChip({ condition }: Status) {
  const [tone, picture] = LOOKS[condition];
  return html`<span class="chip ${tone}">${icon(picture)}${t(`condition.${condition}`)}</span>`;
}

/** Draws the meters for hit points and stamina. `named` adds the names of their bands. */
export function meters(status: Status, { named }: { named: boolean }) {
  const { hp, maxHp, hpCap, hpBands, stamina, maxStamina: max, staminaBands: bands } = status;
  const pools: Pool[] = [{ gauge: "hp", value: hp, max: maxHp, cap: hpCap, bands: hpBands }];
  if (stamina !== null && max)
    pools.push({ gauge: "stamina", value: stamina, max, cap: max, bands });
  return pools.map((pool) => meter(pool, gaugeName(pool.gauge, status.ruleset), named));
}

function meter(pool: Pool, name: string, named: boolean) {
  const { gauge, value, max, cap, bands } = pool;
  const share = (part: number) => `${(100 * Math.max(part, 0)) / max}%`;
  const capped = cap < max;
  return html`<div
    class="meter ${gauge}"
    role="meter"
    aria-label=${name}
    aria-valuemin=${Math.min(value, 0)}
    aria-valuemax=${max}
    aria-valuenow=${value}
    aria-valuetext=${t(capped ? "status.ofCapped" : "status.of", { value, max, cap })}
  >
    <div class="reading">
      <span class="name">${name}</span>
      ${capped ? html`<span class="cap">${capNote(cap, named)}</span>` : nothing}
      <span class="value"><b>${value}</b> / ${max}</span>
    </div>
    <div class="track">
      <div class="fill" style=${styleMap({ width: share(value) })}></div>
      ${capped ? html`<div class="locked" style=${styleMap({ left: share(cap) })}></div>` : nothing}
      ${Object.values(bands ?? {}).map(
        (edge) => html`<div class="edge" style=${styleMap({ left: share(edge) })}></div>`,
      )}
    </div>
    ${named && bands ? bandNames(pool, bands) : nothing}
  </div>`;
}

const capNote = (cap: number, named: boolean) =>
  named ? html`${icon("lock")}${t("status.cappedAt", { cap })}` : t("status.cappedShort", { cap });

function bandNames({ value, max }: Pool, { quarter, half, threeQuarters }: Bands) {
  const spans = [
    ["weary", 0, quarter],
    ["bloodied", quarter, half],
    ["winded", half, threeQuarters],
    ["fresh", threeQuarters, max],
  ] as const;
  return html`<div class="bands">
    ${spans.map(([name, above, top]) => {
      const band = t(`condition.${name}`);
      return html`<span
        class=${value > above && value <= top ? "current" : ""}
        style=${styleMap({ flexGrow: top - above })}
      >${top === max ? band : t("status.band", { band, top })}</span>`;
    })}
  </div>`;
}

type Fact = TemplateResult | string | false;

/** Temporary hit points, surges and marks. `full` adds what only the panel has room for. */
export function counts(status: Status, { full }: { full: boolean }): Fact[] {
  const { ruleset, total, maxTotal, tempHp, surges, maxSurges, marks, paidLevelsLeft } = status;
  const dots = Array.from(
    { length: full && maxSurges && maxSurges <= MOST_PIPS ? maxSurges : 0 },
    (_, index) => html`<i class=${index < (surges ?? 0) ? "full" : ""}></i>`,
  );
  return [
    full &&
      ruleset === "buffer" &&
      html`${t("gauge.hp")} <span><b>${total}</b> / ${maxTotal}</span>`,
    tempHp > 0 && html`${t("gauge.tempHp")} <b>${tempHp}</b>`,
    surges !== null &&
      html`${t("gauge.surges")} <span><b>${surges}</b> / ${maxSurges}</span>
        ${dots.length > 0 ? html`<span class="pips">${dots}</span>` : nothing}`,
    marks !== null && html`${t("gauge.marks")} <b>${marks}</b>`,
    // 0 is hidden, since non-casters always have 0 left. The form for a spell does show it.
    full && !!paidLevelsLeft && html`${t("gauge.paidLevelsLeft")} <b>${paidLevelsLeft}</b>`,
  ];
}

/** What the condition brings with it. */
export function consequences(status: Status): Fact[] {
  const { saveDc, actionPenalty, downBy, condition } = status;
  return [
    saveDc !== null && html`<b>${saveText(saveDc)}</b>`,
    actionPenalty > 0 && !status.down && t("status.actionLost"),
    condition === "unconscious" && status.hp > 0 && html`<b>${t("status.collapsed")}</b>`,
    downBy !== null && condition !== "dead" && html`<b>${t(`status.downBy.${downBy}`)}</b>`,
  ];
}

export function factList(facts: Fact[]) {
  const items = facts.filter((fact) => fact !== false);
  if (items.length === 0) return nothing;
  return html`<ul class="facts">${items.map((item) => html`<li>${item}</li>`)}</ul>`;
}

export const gaugeStyles = css`
  .chip {
    display: inline-flex;
    align-items: center;
    gap: 0.3em;
    padding: 0.15em 0.65em 0.15em 0.5em;
    border-radius: 1em;
    font-size: 0.93em;
    font-weight: 600;
    white-space: nowrap;
  }
  .good { color: var(--accent); background: var(--accent-wash); }
  .warn { color: var(--warn); background: var(--warn-wash); }
  .bad { color: var(--danger); background: var(--danger-wash); }
  .gone { color: var(--surface); background: var(--ink); }
  .meter { min-width: 0; font-variant-numeric: tabular-nums; }
  .hp { --fill: var(--hp); }
  .stamina { --fill: var(--stamina); }
  .reading { display: flex; align-items: baseline; gap: 0.6em; white-space: nowrap; }
  .name { font-weight: 600; }
  .cap { color: var(--muted); font-size: 0.9em; }
  .cap .icon { width: 1em; margin-right: 0.2em; vertical-align: -0.2em; }
  .value { margin-left: auto; color: var(--muted); }
  b { color: var(--ink); font-weight: 600; }
  .track {
    position: relative;
    height: var(--track, 10px);
    margin-top: 0.15em;
    overflow: hidden;
    border-radius: 5px;
    background: var(--line);
    forced-color-adjust: none;
  }
  .track > * { position: absolute; top: 0; bottom: 0; }
  .fill { background: var(--fill); }
  .locked {
    right: 0;
    background: repeating-linear-gradient(135deg, var(--edge) 0 1.5px, var(--surface) 0 4.5px);
  }
  .edge { width: 2px; margin-left: -1px; background: var(--surface); }
  .bands { display: flex; margin-top: 0.25em; color: var(--muted); font-size: 0.8em; }
  .bands span {
    flex-basis: 0;
    overflow: hidden;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .current { color: var(--ink); font-weight: 700; }
  .facts { display: flex; flex-wrap: wrap; gap: 0.2em 1.2em; color: var(--muted); list-style: none; }
  .facts li, .pips { display: flex; align-items: center; gap: 0.4em; }
  .pips { gap: 3px; }
  .pips i { width: 8px; height: 8px; border: 1px solid var(--edge); border-radius: 50%; }
  .pips .full { border: 4px solid var(--accent); }
  @media (prefers-reduced-motion: no-preference) {
    .fill, .locked { transition: width 0.25s, left 0.25s; }
  }
`;
