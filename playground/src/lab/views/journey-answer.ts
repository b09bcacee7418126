import { html, nothing } from "lit";
import { formatChance } from "stamina-ui/text";
import type { JourneyAnswer, JourneyOdds } from "../odds/journey.js";
import { isRefusal, rulesetNames } from "../odds/work.js";
import type { Journey, Setup } from "../setup/setup.js";
import { type Curve, chart } from "./chart.js";
import { type AnswerText, refusedTile, type Tile, table } from "./parts.js";
import { counted, gameName, listed } from "./words.js";

/** Chances this close are a tie, whatever rounding did to them. */
const TIE = 1e-9;

function span(hours: number, { hours: aDay }: Journey): string {
  const [days, rest] = [Math.floor(hours / aDay), hours % aDay];
  if (days === 0) return counted(rest, "hour");
  return rest === 0 ? counted(days, "day") : `${counted(days, "day")} and ${counted(rest, "hour")}`;
}

const reach = (hours: number, journey: Journey) =>
  hours === journey.days * journey.hours ? "All the way" : counted(hours, "hour");

function headlineOf(
  { ruleset, journey, party, risk }: Setup,
  { anyDown, safeHours, members }: JourneyOdds,
): string {
  const under = `Under ${gameName(ruleset)}`;
  if (safeHours === anyDown.length) {
    const chance = anyDown.at(-1) ?? 0;
    const odds =
      chance === 0 ? "nobody can fall" : `the chance of a fall is ${formatChance(chance)}`;
    return `${under}, the party can go the whole ${span(safeHours, journey)}: ${odds}.`;
  }
  const highest = Math.max(...members.map(({ first }) => first));
  const firsts = party
    .filter((_, at) => highest - (members[at]?.first ?? 0) < TIE)
    .map(({ name }) => name);
  const who = firsts.length > 3 ? `${firsts.length} of them` : listed(firsts);
  const one = firsts.length === 1;
  const next =
    anyDown[safeHours] === 1 && highest > 1 - TIE
      ? `${who} ${one ? "falls" : "fall"} in hour ${safeHours + 1}`
      : `the risk of a fall then passes ${risk}%${party.length > 1 ? `, with ${who} likeliest to go first` : ""}`;
  if (safeHours === 0)
    return `${under}, even the first hour is too much: ${next.replace(" then", "")}.`;
  return `${under}, stop after ${span(safeHours, journey)}: ${next}.`;
}

function detail({ journey, party, ruleset, risk }: Setup, trek: JourneyOdds, curves: Curve[]) {
  const members = trek.members.map(({ falls, first, safeHours }, at) => [
    party[at]?.name ?? "",
    reach(safeHours, journey),
    formatChance(falls),
    formatChance(first > 1 - TIE && falls === 1 ? 1 : first),
  ]);
  const [unit, length, count] =
    journey.days > 1 ? ["Day", journey.hours, journey.days] : ["Hour", 1, journey.hours];
  const stretches = Array.from({ length: count }, (_, at) => `${unit} ${at + 1}`);
  const rows = stretches.map((name, at) => [
    name,
    ...curves.map(({ chances }) => formatChance(chances[(at + 1) * length - 1] ?? 0)),
  ]);
  const visible = curves.some(({ chances }) => (chances.at(-1) ?? 0) >= 0.01);
  const title = "Chance that someone has fallen";
  return html`${table(`Each character, under ${gameName(ruleset)}`, ["Who", `Goes, at ${risk}% risk`, "Falls", "Falls first"], members)}
    <p class="hint">Those who fall at the same hardship each count as first.</p>
    ${visible ? chart({ title, curves, chosen: ruleset, stretches }) : nothing}
    ${table(visible ? "The same, in figures" : title, ["By the end of", ...curves.map(({ game }) => gameName(game))], rows)}`;
}

export function tellJourney(setup: Setup, { treks }: JourneyAnswer): AnswerText {
  const { journey, risk } = setup;
  const tiles: Tile[] = [
    { game: "plain", figure: "All the way", caption: "Hardship costs nothing" },
  ];
  const curves: Curve[] = [{ game: "plain", chances: Array(journey.days * journey.hours).fill(0) }];
  for (const game of rulesetNames()) {
    const trek = treks[game] ?? { problem: "Working…" };
    if (isRefusal(trek)) {
      tiles.push(refusedTile(game, trek.problem));
      continue;
    }
    const caption = `Whole trip: ${formatChance(trek.anyDown.at(-1) ?? 0)} risk`;
    tiles.push({ game, figure: reach(trek.safeHours, journey), caption });
    curves.push({ game, chances: trek.anyDown });
  }
  const trek = treks[setup.ruleset] ?? { problem: "Working…" };
  return {
    headline: isRefusal(trek) ? trek.problem : headlineOf(setup, trek),
    notes: [
      "The plain game has no stamina to lose on the road, so nobody falls. Its own rules for forced marches are left out.",
    ],
    measure: `Hours of travel at ${risk}% risk that anyone falls`,
    tiles,
    method: "These odds are exact.",
    detail: isRefusal(trek) ? nothing : detail(setup, trek, curves),
  };
}
