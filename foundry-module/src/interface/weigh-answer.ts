// Words a weighing, rounded to what the model can know.

import { html, nothing } from "lit";
import { status } from "stamina-engine/slim";
import { listOf } from "stamina-ui/text";
import { t } from "../foundry/text.js";
import type { LineUp } from "../party/line-up.js";
import { downInAll, measureOf, type Outcome, STEP, type Weighing } from "../party/weigh.js";

/** Heroes whose chances of being down are this close are named together. */
const TIE = 0.01;

const inHundred = (chance: number): number => Math.round(chance / STEP.wins) * (STEP.wins * 100);

/** A sample cannot show that something is certain, so the ends of the range are worded. */
function timesText(times: number): string {
  const step = inHundred(STEP.wins);
  if (times < step) return t("weigh.under", { times: step });
  return times > 100 - step ? t("weigh.over", { times: 100 - step }) : `${times}`;
}

/**
 * The wins in 100 to show for an outcome. Its difference from the rested party's is what is rounded,
 * since that is surer than either chance.
 */
function shownWins({ wins }: Outcome, rested: Outcome): number {
  const alone = inHundred(wins);
  return alone % 100 === 0 ? alone : inHundred(rested.wins) - inHundred(rested.wins - wins);
}

const downText = (outcome: Outcome): string => downInAll(outcome).toFixed(1);

function headline({ rested, now, marched }: Weighing): string {
  const tired = marched ?? now;
  if (!tired) return t("weigh.cost.rested");
  if (inHundred(rested.wins) === 0) return t("weigh.cost.hopeless");
  const measure = measureOf(rested, tired) ?? "nothing";
  return t(`weigh.cost.${marched ? "marched" : "now"}.${measure}`, {
    wins: inHundred(rested.wins - tired.wins),
    down: downText(tired),
    restedDown: downText(rested),
  });
}

function rowsOf({ rested, now, marched, shortRest, fewer }: Weighing): [string, Outcome][] {
  const named = Object.entries({ rested, now, marched, shortRest });
  return [
    ...named.flatMap(([key, outcome]): [string, Outcome][] =>
      outcome ? [[t(`weigh.row.${key}`), outcome]] : [],
    ),
    ...fewer.map(({ name, count, ...outcome }): [string, Outcome] => [
      t("weigh.row.fewer", { name, count }),
      outcome,
    ]),
  ];
}

function likeliestToFall({ heroes }: LineUp, { down }: Outcome): string {
  const highest = Math.max(...down);
  if (inHundred(highest) === 0) return t("weigh.nobodyFalls");
  const names = heroes.flatMap(({ name }, at) => (highest - (down[at] ?? 0) < TIE ? name : []));
  const times = timesText(inHundred(highest));
  if (names.length > 1 && names.length === heroes.length) return t("weigh.allFall", { times });
  return t("weigh.falls", { names: listOf(names), times });
}

function downAtStart({ heroes }: LineUp): string {
  const down = heroes.filter(({ now }) => now.character && status(now.character).down);
  return down.length > 0
    ? t("weigh.startsDown", { names: listOf(down.map(({ name }) => name)) })
    : "";
}

/** What each creature has that the model could not read. Those who share a list share a line. */
function unreadList({ heroes, kinds }: LineUp) {
  const lacking = [...kinds, ...heroes].filter(({ unread }) => unread.length > 0);
  if (lacking.length === 0) return nothing;
  const lines = [...Map.groupBy(lacking, ({ unread }) => unread.join(", "))].map(
    ([unread, all]) =>
      html`<li><strong>${listOf(all.map(({ name }) => name))}:</strong> ${unread}</li>`,
  );
  return html`<div class="stamina-unread stamina-hint">
    <p>${t("weigh.unread")}</p>
    <ul>${lines}</ul>
  </div>`;
}

export function answerView(lineUp: LineUp, weighing: Weighing) {
  const { rested, now, marched, shortRest } = weighing;
  const tired = marched ?? now ?? rested;
  const rows = rowsOf(weighing).map(([label, outcome]) => {
    const wins = shownWins(outcome, rested);
    return html`<tr class=${outcome === tired ? "stamina-tonight" : ""}>
      <th scope="row">${label}</th>
      <td aria-hidden="true"><span class="stamina-share"><span style="width: ${wins}%"></span></span></td>
      <td>${timesText(wins)}</td>
      <td>${downText(outcome)}</td>
    </tr>`;
  });
  return html`<p class="stamina-headline" role="status">${headline(weighing)}</p>
    <table class="stamina-odds">
      <thead>
        <tr>
          <th scope="col">${t("weigh.party")}</th>
          <td aria-hidden="true"></td>
          <th scope="col">${t("weigh.wins")}</th>
          <th scope="col">${t("weigh.down")}</th>
        </tr>
      </thead>
      <tbody>${rows}</tbody>
    </table>
    <p>${downAtStart(lineUp)} ${likeliestToFall(lineUp, tired)}</p>
    <p class="stamina-hint">${t("weigh.model")} ${shortRest ? t("weigh.rests") : ""}</p>
    ${unreadList(lineUp)}`;
}
