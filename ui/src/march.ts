// A march: one hardship for each leg, until it is done or somebody falls. The engine plays each
// step.

import {
  type Action,
  apply,
  type Character,
  type Dice,
  type Event,
  forecast,
  type PlanStep,
  status,
} from "stamina-engine/slim";
import { isCarried } from "./journey/stages.js";
import { type MarchUnit, marchLength } from "./journey/words.js";
import { formatChance } from "./odds.js";
import { t } from "./translate.js";

/**
 * The most legs in a march. It is more than anybody marches between two camps, and keeps the
 * march's log entry small.
 */
export const MOST_LEGS = 100;

export interface Marcher {
  character: Character;
  handledWell: boolean;
  speedLost?: number | undefined;
  /** The bonus on saves against collapse. */
  saveBonus?: number | undefined;
  /** The marcher's dice. Without them, `Math.random` seeds the rolls. */
  dice?: Dice | undefined;
  /** Gives the faces that a player rolled for an action, or undefined to roll `dice`. */
  rollsFor?: ((character: Character, action: Action) => number[] | undefined) | undefined;
}

interface Arrival {
  hp: number;
  stamina: number | null;
}

export interface MarchOutlook {
  legs: number;
  /** For each leg, the chance that nobody has fallen by its end. */
  standing: number[];
  /** For each marcher, the chances that the march ends with them down, and with them dead. */
  marchers: { falls: number; dies: number }[];
  /**
   * For each marcher who is not carried, the mean hit points and stamina after the leg in which the
   * march is likely to end.
   */
  arrivals: (Arrival | undefined)[];
}

export interface MarchStep {
  action: Action;
  /** The faces rolled. Passing them to `apply` replays the step. */
  rolls: number[];
  events: Event[];
}

export interface March {
  /** How many legs were begun. Whoever fell did so in the last. */
  legs: number;
  marchers: { character: Character; steps: MarchStep[]; fell: boolean }[];
}

const STANDING = ["fresh", "winded", "bloodied", "weary", "steady", "spent"] as const;

export const hardshipOf = ({ handledWell, speedLost }: Marcher): Action => ({
  type: "exert",
  handledWell,
  speedLost,
});

const saveOf = ({ saveBonus = 0 }: Marcher): Action => ({ type: "collapseSave", bonus: saveBonus });

/** One marcher's leg, for a forecast. Whoever begins it spent saves against collapse first. */
function legOf(marcher: Marcher): PlanStep[] {
  const hardship = { ...hardshipOf(marcher), when: { conditions: STANDING } };
  if (status(marcher.character).ruleset !== "buffer") return [hardship];
  return [{ ...saveOf(marcher), when: { conditions: ["spent"] } }, hardship];
}

/**
 * One marcher's chances of being down and of being dead, and mean hit points and stamina, if
 * marching alone. The index is the number of legs done, from 0.
 */
function oddsAlone(
  marcher: Marcher,
  legs: number,
): { down: number; dead: number; means?: Arrival }[] {
  const start = { down: 0, dead: 0 };
  if (isCarried(marcher)) return Array(legs + 1).fill(start);
  const leg = legOf(marcher);
  const { steps } = forecast(marcher.character, Array(legs).fill(leg).flat());
  const ends = steps.filter((_, index) => (index + 1) % leg.length === 0);
  const course = ends.map(({ everDown, conditions, meanHp, meanStamina }) => ({
    down: everDown,
    dead: conditions.dead,
    means: { hp: meanHp, stamina: meanStamina },
  }));
  return [start, ...course];
}

/** The first leg by whose end somebody has more likely fallen than not, or 0 if there is none. */
const likelyStop = (standing: number[]): number => standing.findIndex((chance) => chance < 0.5) + 1;

/** `1 - chance`, except that a tiny chance never rounds the result up to 1. */
const complement = (chance: number): number => 1 - (chance && Math.max(chance, Number.EPSILON));

/** The exact odds of a march. Each marcher's dice are their own, so their chances multiply. */
export function marchOutlook(marchers: readonly Marcher[], legs: number): MarchOutlook {
  const courses = marchers.map((marcher) => oddsAlone(marcher, legs));
  const allStand = (among: typeof courses, leg: number) =>
    among.reduce((chance, course) => chance * complement(course[leg]?.down ?? 0), 1);
  const risks = courses.map((course, index) => {
    const others = courses.toSpliced(index, 1);
    // Nobody falls in a leg that the party never begins.
    const total = (fate: "down" | "dead") =>
      course.slice(1).reduce((sum, end, leg) => {
        return sum + (end[fate] - (course[leg]?.[fate] ?? 0)) * allStand(others, leg);
      }, 0);
    return { falls: total("down"), dies: total("dead") };
  });
  const standing = Array.from({ length: legs }, (_, leg) => allStand(courses, leg + 1));
  const arrivals = courses.map((course) => course[likelyStop(standing) || legs]?.means);
  return { legs, standing, marchers: risks, arrivals };
}

/** Plays a march of up to `most` legs. Of its arguments, only the marchers' `dice` are mutated. */
export function playMarch(marchers: readonly Marcher[], most: number): March {
  const party = marchers.map((marcher) => {
    const result = { character: marcher.character, steps: [] as MarchStep[], fell: false };
    return { marcher, result };
  });
  const walking = party.filter(({ marcher }) => !isCarried(marcher));
  let legs = 0;
  while (legs < most && walking.length > 0 && !walking.some(({ result }) => result.fell)) {
    legs += 1;
    for (const { marcher, result } of walking) {
      const take = (action: Action) => {
        const own = marcher.rollsFor?.(result.character, action);
        const source = own ? { rolls: own } : { dice: marcher.dice };
        const { character, events } = apply(result.character, action, source);
        const rolls = events.flatMap((event) => (event.type === "rolled" ? event.faces : []));
        result.steps.push({ action, rolls, events });
        Object.assign(result, { character, fell: status(character).down });
      };
      if (status(result.character).saveDc !== null) take(saveOf(marcher));
      if (!result.fell) take(hardshipOf(marcher));
    }
  }
  return { legs, marchers: party.map(({ result }) => result) };
}

/** Words the odds of a march in a sentence or two. */
export function describeOutlook({ legs, standing }: MarchOutlook, unit: MarchUnit): string {
  const [length, whole] = [marchLength(legs, unit), standing.at(-1) ?? 1];
  if (whole === 1) return t("march.safe", { length });
  const odds = t("march.odds", { length, chance: formatChance(whole) });
  const stop = likelyStop(standing);
  if (stop === 0) return odds;
  const leg = t(`march.leg.${unit}`, { leg: stop });
  const certain = standing[stop - 1] === 0 && (standing[stop - 2] ?? 1) === 1;
  return certain ? t("march.stops", { leg }) : `${odds} ${t("march.likelyStops", { leg })}`;
}
