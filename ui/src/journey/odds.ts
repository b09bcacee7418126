// The exact odds of a journey. Each traveller's dice are their own, so their chances multiply.

import { type Condition, type Forecast, forecast } from "stamina-engine/slim";
import { type Intent, intentsOf, isCarried, type Stage, type Traveller } from "./stages.js";

/** How a traveller is likely to be: their likeliest condition, and the means of the rest. */
export interface Arrival {
  condition: Condition;
  hp: number;
  stamina: number | null;
  /** How many surges the halts have taken since the last night. */
  surgesSpent: number;
}

/** One traveller's odds by the end of each stage, if nobody else stopped the journey. */
export type Course = { down: number; dead: number; arrival: Arrival }[];

export interface Outlook {
  /** For each stage, the chance that somebody has fallen by its end. */
  anyDown: number[];
  /** The index of the first stage by whose end that is more likely than not, if there is one. */
  likelyStop: number | undefined;
  /**
   * For each traveller, the chances of being first or joint first to fall, and of dying so. Their
   * `arrival` is at the likely stop, or else at the end. One who is carried has none.
   */
  travellers: { falls: number; dies: number; arrival: Arrival | undefined }[];
}

type StepOdds = Forecast["steps"][number];

function arrivalAfter({ conditions, meanHp, meanStamina }: StepOdds, surgesSpent: number): Arrival {
  const names = Object.keys(conditions) as Condition[];
  const condition = names.reduce((best, name) =>
    conditions[name] > conditions[best] ? name : best,
  );
  return { condition, hp: meanHp, stamina: meanStamina, surgesSpent };
}

/** The mean count of the surges that have been spent since the last night, after each step. */
function surgesSpentBy(intents: Intent[], steps: StepOdds[]): number[] {
  let spent = 0;
  return intents.map(({ action, conditions = [] }, at) => {
    if (action.type === "sleep") spent = 0;
    if (action.type !== "surge") return spent;
    for (const condition of conditions) spent += steps[at - 1]?.conditions[condition] ?? 0;
    spent -= steps[at]?.refused ?? 0;
    return spent;
  });
}

/** Forecasts one traveller's journey. The course of one who is carried is empty. */
export function courseOf(traveller: Traveller, stages: readonly Stage[]): Course {
  if (isCarried(traveller)) return [];
  const intents = intentsOf(traveller, stages);
  const plan = intents
    .flat()
    .map(({ action, conditions }) => (conditions ? { ...action, when: { conditions } } : action));
  const { steps } = forecast(traveller.character, plan);
  const spent = surgesSpentBy(intents.flat(), steps);
  let taken = 0;
  return intents.flatMap(({ length }) => {
    taken += length;
    const end = steps[taken - 1];
    if (!end) return [];
    const arrival = arrivalAfter(end, spent[taken - 1] ?? 0);
    return { down: end.everDown, dead: end.conditions.dead, arrival };
  });
}

/**
 * The chance that at least one of some independent events happens. It is 1 only if one of them is
 * certain, and never through rounding.
 */
function anyOf(chances: number[]): number {
  if (chances.includes(1)) return 1;
  const sum = chances.reduce((any, chance) => any + chance * (1 - any), 0);
  return Math.min(sum, 1 - Number.EPSILON);
}

/** Combines the travellers' courses, for a party that stops when somebody falls. */
export function outlookFrom(courses: readonly Course[]): Outlook {
  const length = Math.max(0, ...courses.map((course) => course.length));
  const downBy = (at: number) => courses.map((course) => course[at]?.down ?? 0);
  const anyDown = Array.from({ length }, (_, at) => anyOf(downBy(at)));
  const stop = anyDown.findIndex((chance) => chance > 0.5);
  const travellers = courses.map((course, place) => {
    // Nobody falls in a stage that the party never begins.
    const chanceOf = (fate: "down" | "dead") =>
      course.reduce((sum, end, at) => {
        const now = end[fate] - (course[at - 1]?.[fate] ?? 0);
        return now > 0 ? sum + now * (1 - anyOf(downBy(at - 1).toSpliced(place, 1))) : sum;
      }, 0);
    return { falls: chanceOf("down"), dies: chanceOf("dead"), arrival: course.at(stop)?.arrival };
  });
  return { anyDown, likelyStop: stop < 0 ? undefined : stop, travellers };
}

export const journeyOutlook = (travellers: readonly Traveller[], stages: readonly Stage[]) =>
  outlookFrom(travellers.map((traveller) => courseOf(traveller, stages)));

/** Chances this close are a tie, whatever rounding did to them. */
const TIE = 1e-9;

/** Those of the travellers who are likeliest to fall first. It is empty if nobody can fall. */
export function firstToFall<Who>(
  travellers: readonly Who[],
  outlook: { travellers: { falls: number }[] },
): Who[] {
  const chances = outlook.travellers.map(({ falls }) => falls);
  const highest = Math.max(0, ...chances);
  return travellers.filter((_, at) => highest > 0 && (chances[at] ?? 0) >= highest * (1 - TIE));
}
