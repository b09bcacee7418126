import { html, nothing } from "lit";
import {
  describeArrivals,
  describePlace,
  extentOf,
  firstToFall,
  formatChance,
  hoursIn,
  listOf,
  stagesOf,
} from "stamina-ui/text";
import { eachDay, type JourneyAnswer, type JourneyOdds } from "../odds/journey.js";
import { isRefusal, rulesetNames } from "../odds/work.js";
import type { Journey, Setup } from "../setup/setup.js";
import { type Curve, chart } from "./chart.js";
import { type AnswerText, refusedTile, type Tile, table } from "./parts.js";
import { counted, gameName } from "./words.js";

/** A sum of chances this close to 1 is a certainty, whatever rounding did to it. */
const SURE = 1 - 1e-9;

/** The hours of travel by the start of each day, and last by the end of the journey. */
function mornings(journey: Journey): number[] {
  const hours = [0];
  for (const { legs } of eachDay(journey)) hours.push((hours.at(-1) ?? 0) + hoursIn(legs));
  return hours;
}

/** Divides some hours of travel into whole days, and the hours of the next day. */
function inDays(hours: number, journey: Journey): [days: number, rest: number] {
  const starts = mornings(journey);
  const days = starts.findLastIndex((start) => start <= hours);
  return [days, hours - (starts[days] ?? 0)];
}

function span(hours: number, journey: Journey): string {
  const [days, rest] = inDays(hours, journey);
  if (days === 0) return counted(rest, "hour");
  return rest === 0 ? counted(days, "day") : `${counted(rest, "hour")} of day ${days + 1}`;
}

/** Says where the hour is that follows some hours of travel, such as "in hour 9 of day 2". */
function placeAfter(hours: number, journey: Journey): string {
  const [days, rest] = inDays(hours, journey);
  const all = eachDay(journey);
  const walked = stagesOf(all[days]?.legs ?? []).filter(({ type }) => type === "hour");
  const place = describePlace(extentOf(walked.slice(0, rest + 1)));
  return all.length > 1 ? `in ${place} of day ${days + 1}` : `in ${place}`;
}

const reach = (hours: number, journey: Journey) =>
  hours === mornings(journey).at(-1) ? "All the way" : span(hours, journey);

function headlineOf({ ruleset, journey, party, risk }: Setup, trek: JourneyOdds): string {
  const { anyDown, safeHours, travellers } = trek;
  const under = `Under ${gameName(ruleset)}`;
  if (safeHours === anyDown.length) {
    const chance = anyDown.at(-1) ?? 0;
    const odds =
      chance === 0 ? "nobody can fall" : `the chance of a fall is ${formatChance(chance)}`;
    return `${under}, the party can go the whole ${span(safeHours, journey)}: ${odds}.`;
  }
  const firsts = firstToFall(party, trek).map(({ name }) => name);
  const who = firsts.length > 3 ? `${firsts.length} of them` : listOf(firsts);
  const one = firsts.length === 1;
  const next =
    anyDown[safeHours] === 1 && travellers.some(({ falls }) => falls > SURE)
      ? `${who} ${one ? "falls" : "fall"} ${placeAfter(safeHours, journey)}`
      : `the risk of a fall then passes ${risk}%${party.length > 1 ? `, with ${who} likeliest to go first` : ""}`;
  if (safeHours === 0)
    return `${under}, even the first hour is too much: ${next.replace(" then", "")}.`;
  return `${under}, stop after ${span(safeHours, journey)}: ${next}.`;
}

/** Says how the party arrives, if it goes all the way. */
function arrivalNote({ party }: Setup, { anyDown, safeHours, travellers }: JourneyOdds) {
  const all = party.map(({ name }, at) => ({ name, arrival: travellers[at]?.arrival }));
  return safeHours === anyDown.length && describeArrivals(all);
}

/** The chart gives each day the same width, so a short day's last chance lasts until the next. */
function byEvenDays({ game, chances }: Curve, journey: Journey): Curve {
  const starts = mornings(journey);
  const days = starts.slice(1).map((end, day) => chances.slice(starts[day], end));
  const length = Math.max(...days.map((day) => day.length));
  const padded = days.flatMap((day) =>
    Array.from({ length }, (_, at) => day[at] ?? day.at(-1) ?? 0),
  );
  return { game, chances: padded };
}

function detail({ journey, party, ruleset, risk }: Setup, trek: JourneyOdds, curves: Curve[]) {
  const members = trek.travellers.map(({ falls, fallsAlone, safeHours }, at) => [
    party[at]?.name ?? "",
    reach(safeHours, journey),
    formatChance(fallsAlone),
    formatChance(falls > SURE && fallsAlone === 1 ? 1 : falls),
  ]);
  const evenings = mornings(journey).slice(1);
  const [unit, ends] =
    evenings.length > 1 ? ["Day", evenings] : ["Hour", trek.anyDown.map((_, at) => at + 1)];
  const stretches = ends.map((_, at) => `${unit} ${at + 1}`);
  const rows = ends.map((end, at) => [
    `${unit} ${at + 1}`,
    ...curves.map(({ chances }) => formatChance(chances[end - 1] ?? 0)),
  ]);
  const visible = curves.some(({ chances }) => (chances.at(-1) ?? 0) >= 0.01);
  const title = "Chance that someone has fallen";
  const drawn = curves.map((curve) => byEvenDays(curve, journey));
  return html`${table(`Each character, under ${gameName(ruleset)}`, ["Who", `Goes, at ${risk}% risk`, "Falls", "Falls first"], members)}
    <p class="hint">Those who fall at the same hardship each count as first.</p>
    ${visible ? chart({ title, curves: drawn, chosen: ruleset, stretches }) : nothing}
    ${table(visible ? "The same, in figures" : title, ["By the end of", ...curves.map(({ game }) => gameName(game))], rows)}`;
}

export function tellJourney(setup: Setup, { treks }: JourneyAnswer): AnswerText {
  const { journey, risk } = setup;
  const tiles: Tile[] = [
    { game: "plain", figure: "All the way", caption: "Hardship costs nothing" },
  ];
  const curves: Curve[] = [{ game: "plain", chances: Array(mornings(journey).at(-1)).fill(0) }];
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
      !isRefusal(trek) && arrivalNote(setup, trek),
      "The plain game has no stamina to lose on the road, so nobody falls. Its own rules for forced marches are left out.",
    ],
    measure: `How far they get, at ${risk}% risk that anyone falls`,
    tiles,
    method: "These odds are exact.",
    detail: isRefusal(trek) ? nothing : detail(setup, trek, curves),
  };
}
