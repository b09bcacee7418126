// The answer about a journey. Each character's odds are exact and independent, so they combine
// exactly.

import { type Action, type Character, forecast, type Ruleset } from "stamina-engine/slim";
import {
  camp,
  collapseSave,
  HALT,
  hardship,
  type LoadAndSave,
  offeredBy,
} from "../../party/actions.js";
import type { Journey, Setup } from "../setup/setup.js";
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
  /**
   * For each character: the chance of falling, the chance of being first or joint first to fall,
   * and the hours that the character alone travels within the accepted risk.
   */
  members: { falls: number; first: number; safeHours: number }[];
}

export interface JourneyAnswer {
  question: "journey";
  /** A ruleset is missing until it has been worked out. */
  treks: Partial<Record<Ruleset, JourneyOdds | Refusal>>;
}

const every = (period: number, count: number) => period > 0 && count % period === 0;

/**
 * The actions of a journey, grouped into legs. A leg is one hardship, its save against collapse,
 * and any halt or camp that follows.
 */
export function journeyLegs(who: LoadAndSave, { sheet }: Character, journey: Journey): Action[][] {
  const { days, hours, hardships, poorlyEvery, haltEvery } = journey;
  const heals = journey.nightHeals === "all" ? sheet.hitPoints : 0;
  const night = journey.camp === "none" ? [] : [camp(journey.camp === "bad", heals)];
  const offered = offeredBy(sheet.ruleset);

  return Array.from({ length: days * hours * hardships }, (_, at) => {
    const leg: Action[] = [hardship(who, !every(poorlyEvery, at + 1)), collapseSave(who)];
    const hour = (at + 1) / hardships;
    if (!Number.isInteger(hour)) return leg.filter(offered);
    const sinceCamp = night.length > 0 ? ((hour - 1) % hours) + 1 : hour;
    if (every(haltEvery, sinceCamp)) leg.push(...HALT);
    return [...leg.filter(offered), ...(every(hours, hour) ? night : [])];
  });
}

/** One character's chance of having been down by the end of each leg. */
const fallsOf = memoized((who: LoadAndSave, character: Character, journey: Journey) => {
  const legs = journeyLegs(who, character, journey);
  const { steps } = forecast(character, legs.flat());
  let taken = 0;
  return legs.map(({ length }) => {
    taken += length;
    return steps[taken - 1]?.everDown ?? 0;
  });
});

/**
 * The chance that at least one of some independent events happens. It is 1 only if one of them is
 * certain, and never through rounding.
 */
function anyOf(chances: number[]): number {
  if (chances.includes(1)) return 1;
  return Math.min(
    chances.reduce((any, chance) => any + chance * (1 - any), 0),
    1 - Number.EPSILON,
  );
}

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
  const rules = rulesUnder(ruleset, houseRules);
  const curves: number[][] = [];
  for (const hero of party) {
    const { speedLost, saveBonus } = hero;
    curves.push(yield* fallsOf({ speedLost, saveBonus }, rested(hero, ruleset, rules), journey));
  }
  const hourly = (curve: number[]) => curve.filter((_, at) => every(journey.hardships, at + 1));
  const anyByLeg = (curves[0] ?? []).map((_, at) => anyOf(curves.map((curve) => curve[at] ?? 0)));
  const members = curves.map((own, place) => {
    // A character is first by falling on a leg that all the others began without having fallen.
    const first = own.reduce((sum, chance, at) => {
      const othersUp = curves.reduce(
        (all, other, index) => (index === place ? all : all * (1 - (other[at - 1] ?? 0))),
        1,
      );
      return sum + (chance - (own[at - 1] ?? 0)) * othersUp;
    }, 0);
    return { falls: own.at(-1) ?? 0, first, safeHours: countWithin(hourly(own), risk) };
  });
  const anyDown = hourly(anyByLeg);
  return { anyDown, safeHours: countWithin(anyDown, risk), members };
}

export function* answerJourney(setup: Setup): Work<JourneyAnswer, JourneyAnswer> {
  const treks: JourneyAnswer["treks"] = {};
  for (const ruleset of new Set([setup.ruleset, ...rulesetNames()])) {
    treks[ruleset] = yield* orRefusal(trekUnder(setup, ruleset));
    yield { question: "journey", treks: { ...treks } };
  }
  return { question: "journey", treks };
}
