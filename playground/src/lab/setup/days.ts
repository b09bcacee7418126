// A journey's days as text in a link, and as earlier formats of link described them.

import { InputError, type Leg, readLegs } from "stamina-ui/text";
import { DAY, type Fields, JOURNEY, whole } from "./fields.js";
import type { Day, Journey } from "./setup.js";

/** A leg such as "2x4hr": two hexes of four hours, hard going, and then a halt. */
const LEG = /^(\d+)(?:x(\d+))?(h?)(r?)$/;

export const writeLegs = (legs: readonly Leg[]): string =>
  legs
    .map(({ length, hoursPerHex, hard, halt }) =>
      [length, hoursPerHex && `x${hoursPerHex}`, hard && "h", halt && "r"].filter(Boolean).join(""),
    )
    .join(" ");

function readLeg(text: string): Leg {
  const [, length, hoursPerHex, hard, halt] = LEG.exec(text) ?? [];
  if (!length) throw new InputError(`“${text.slice(0, 20)}” is not a leg.`);
  return {
    length: Number(length),
    ...(hoursPerHex && { hoursPerHex: Number(hoursPerHex) }),
    hard: Boolean(hard),
    halt: Boolean(halt),
  };
}

export const LINKED_DAY: Fields<Day> = {
  ...DAY,
  legs: { label: "Legs", read: (text) => readLegs(text.split(" ").map(readLeg)) },
};

/** A journey in links of formats 1 to 3. Its days are all alike, and every hour is hard going. */
export interface EvenJourney extends Omit<Journey, "days" | "poorly">, Pick<Day, "camp"> {
  days: number;
  hours: number;
  /** The hours between halts, counted from the last camp, or 0 for no halts. */
  haltEvery: number;
}

export const EVEN_JOURNEY: Fields<EvenJourney> = {
  days: DAY.times,
  hours: whole("Hours a day", 1, 24),
  hardships: JOURNEY.hardships,
  poorlyEvery: JOURNEY.poorlyEvery,
  haltEvery: whole("Hours between halts", 0, 100),
  camp: DAY.camp,
  nightHeals: JOURNEY.nightHeals,
};

/** The legs of a day that begins `walked` hours after the last camp. */
function evenLegs({ hours, haltEvery }: EvenJourney, walked: number): Leg[] {
  const legs: Leg[] = [];
  let length = 0;
  for (let hour = 1; hour <= hours; hour++) {
    length += 1;
    const halt = haltEvery > 0 && (walked + hour) % haltEvery === 0;
    if (!halt && hour < hours) continue;
    legs.push({ length, hard: true, halt });
    length = 0;
  }
  return legs;
}

/** The same hours, halts and camps, as days of legs. */
export function fromEvenJourney(even: EvenJourney): Journey {
  const { hardships, poorlyEvery, nightHeals, camp, hours } = even;
  const days: Day[] = [];
  for (let day = 0; day < even.days; day++) {
    const legs = evenLegs(even, camp === "none" ? day * hours : 0);
    const last = days.at(-1);
    if (last && writeLegs(last.legs) === writeLegs(legs)) last.times += 1;
    else days.push({ times: 1, legs, camp });
  }
  return { days, poorly: [], hardships, poorlyEvery, nightHeals };
}
