// Compares a report from `simulate` with the model's runs of the same request.

import { simulate } from "stamina-engine";
import { play } from "./model.js";

const FIELDS = ["down", "dead", "meanHp", "meanStamina"];
const SPAN = { wins: 1, down: 1, dead: 1, meanRounds: 20, meanHp: 40, meanStamina: 40 };

/** Each number of the engine's report, beside the values that the model's runs gave it. */
export function figuresOf(request, runs) {
  const report = simulate({ ...request, runs: runs.engine }).encounters;
  const played = play({ ...request, runs: runs.model });
  return report.flatMap(({ wins, meanRounds, party }, fight) => {
    const ends = played.map((run) => run[fight]).filter(Boolean);
    const reached = Math.round(runs.engine * (report[fight - 1]?.wins ?? 1));
    const figure = (where, field, engine, of) => ({
      where,
      field,
      engine,
      count: reached,
      values: ends.map(of),
    });
    const where = `fight ${fight}`;
    const won = played.map((run) => Number(run[fight]?.won ?? false));
    return [
      { where, field: "wins", engine: wins, count: runs.engine, values: won },
      figure(where, "meanRounds", meanRounds, (end) => end.rounds),
      ...party.flatMap((hero, at) =>
        FIELDS.map((field) =>
          figure(`${where}, hero ${at}`, field, hero[field] ?? 0, (end) => end.party[at][field]),
        ),
      ),
    ];
  });
}

export const meanOf = (values) =>
  values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

/**
 * How many standard errors lie between the engine's figure and the model's. A rare outcome may be
 * missing from the model's runs, so their variance counts one more that is as far off as can be.
 */
export function errorsApart({ field, engine, count, values }) {
  if (count === 0 || values.length === 0) return 0;
  const mean = meanOf(values);
  const variance =
    meanOf(values.map((value) => (value - mean) ** 2)) + SPAN[field] ** 2 / values.length;
  return (engine - mean) / Math.sqrt(variance * (1 / count + 1 / values.length));
}
