// The answer about a journey of many days, from the same stages that the Table and Foundry play.

import type { Ruleset } from "stamina-engine/slim";
import {
  type Arrival,
  type Course,
  courseOf,
  InputError,
  outlookFrom,
  type Stage,
  stagesOf,
  type Traveller,
} from "stamina-ui/text";
import { type Day, type Journey, MOST_DAYS, type Setup } from "../setup/setup.js";
import {
  memoized,
  orRefusal,
  type Refusal,
  rested,
  rulesetNames,
  rulesUnder,
  type Work,
} from "./work.js";

export interface JourneyOdds {
  /** The chance that someone has fallen, by the end of each hour. */
  anyDown: number[];
  /** The hours that the party travels within the accepted risk. */
  safeHours: number;
  travellers: {
    /** The chance of being first or joint first to fall. */
    falls: number;
    /** The chance of falling, and the hours within the accepted risk, if nobody else fell. */
    fallsAlone: number;
    safeHours: number;
    /** How the character is likely to end the last day, before any camp. */
    arrival: Arrival | undefined;
  }[];
}

export interface JourneyAnswer {
  question: "journey";
  /** A ruleset is missing until it has been worked out. */
  treks: Partial<Record<Ruleset, JourneyOdds | Refusal>>;
}

/** Each day of a journey, with those that repeat written out. */
export const eachDay = ({ days }: Journey): Day[] =>
  days.flatMap((day) => Array(day.times).fill(day));

/** The stages of a whole journey, with its camps and any further hardships in its hard hours. */
export function journeyStages(journey: Journey): Stage[] {
  const { hardships, poorlyEvery, nightHeals } = journey;
  let met = 0;
  const nextIsPoor = () => poorlyEvery > 0 && ++met % poorlyEvery === 0;
  const harden = (stage: Stage): Stage[] => {
    if (stage.type !== "hour" || !stage.hard) return [stage];
    const further = Array.from({ length: hardships - 1 }, nextIsPoor);
    return [
      ...further.map((poorly): Stage => ({ type: "hardship", poorly })),
      { ...stage, poorly: nextIsPoor() },
    ];
  };
  return eachDay(journey).flatMap(({ legs, camp }) => {
    const night: Stage = { type: "camp", poorly: camp === "bad", heals: nightHeals === "all" };
    return [...stagesOf(legs).flatMap(harden), ...(camp === "none" ? [] : [night])];
  });
}

const courseOver = memoized((traveller: Traveller, journey: Journey) =>
  courseOf(traveller, journeyStages(journey)),
);

/**
 * Counts how many of an ascending list of chances are at most `risk`, a percentage. The tolerance
 * keeps a chance of exactly that risk from being rounded over it.
 */
export function countWithin(chances: number[], risk: number): number {
  const over = chances.findIndex((chance) => chance > (risk / 100) * (1 + 1e-9));
  return over < 0 ? chances.length : over;
}

function* trekUnder(
  { party, journey, houseRules, risk }: Setup,
  ruleset: Ruleset,
): Work<JourneyOdds> {
  const days = eachDay(journey).length;
  if (days > MOST_DAYS)
    throw new InputError(`That is ${days} days. A journey can have at most ${MOST_DAYS}.`);
  const rules = rulesUnder(ruleset, houseRules);
  const courses: Course[] = [];
  for (const [at, hero] of party.entries()) {
    const { speedLost, saveBonus } = hero;
    const [character, handledWell] = [rested(hero, ruleset, rules), !journey.poorly.includes(at)];
    courses.push(yield* courseOver({ character, handledWell, speedLost, saveBonus }, journey));
  }
  const stages = journeyStages(journey);
  const hourly = <T>(values: T[]) => values.filter((_, at) => stages[at]?.type === "hour");
  const evening = stages.findLastIndex(({ type }) => type !== "camp");
  const outlook = outlookFrom(courses);
  const travellers = outlook.travellers.map(({ falls }, at) => {
    const hours = hourly(courses[at] ?? []);
    const { down: fallsAlone = 0, arrival } = courses[at]?.[evening] ?? {};
    const safeHours = countWithin(
      hours.map(({ down }) => down),
      risk,
    );
    return { falls, fallsAlone, safeHours, arrival };
  });
  const anyDown = hourly(outlook.anyDown);
  return { anyDown, safeHours: countWithin(anyDown, risk), travellers };
}

export function* answerJourney(setup: Setup): Work<JourneyAnswer, JourneyAnswer> {
  const treks: JourneyAnswer["treks"] = {};
  for (const ruleset of new Set([setup.ruleset, ...rulesetNames()])) {
    treks[ruleset] = yield* orRefusal(trekUnder(setup, ruleset));
    yield { question: "journey", treks: { ...treks } };
  }
  return { question: "journey", treks };
}
