// The answer about a caster's day, which is exact. Only `buffer` pays for spells.

import {
  type Action,
  apply,
  type Character,
  type DieSet,
  diceFor,
  forecast,
  status,
} from "stamina-engine/slim";
import { chanceOf } from "stamina-ui/text";
import { collapseSave, HOUR_OF_REST, type LoadAndSave } from "../../party/actions.js";
import { MOST_RESTS, MOST_SPELLS, type Setup } from "../setup/setup.js";
import { countWithin } from "./journey.js";
import { memoized, orRefusal, type Refusal, rested, rulesUnder, type Work } from "./work.js";

/** The chances of having fallen, and of being dead, after some spells. */
export interface FallChances {
  down: number;
  dead: number;
}

/** How many times a caster can pay for one spell in a day. */
export interface Allowance {
  cost: DieSet[];
  /** How many casts the daily limit has room for, or undefined if it does not count this spell. */
  room: number | undefined;
  /** The most casts that stay within both the daily limit and the accepted risk. */
  spells: number;
  /** The chances after one cast more than `spells`, unless a limit on casts forbids it. */
  oneMore: FallChances | undefined;
}

export interface CasterAnswer {
  question: "caster";
  /**
   * The house rules refuse every spell that costs stamina. The other fields then show what would
   * happen without that rule.
   */
  noPaidSpells: boolean;
  /** The spell levels that stamina pays for between nights, or null with no limit. */
  dailyLevels: number | null;
  /** The day that the user plans, cut short at the daily limit. */
  plan: (FallChances & Allowance) | Refusal;
  /** A day of spells of one level, for each level that has been worked out. */
  levels: { level: number; allowance: Allowance | Refusal }[];
}

interface Caster extends LoadAndSave {
  character: Character;
  restEvery: number;
}

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
/**
 * Numbers of spells to forecast, in turn. Most casters fall early, so a longer day is forecast only
 * if a shorter one was safe.
 */
const HORIZONS = [4, 12, 36];

const chancesBySpell = memoized((caster: Caster, spell: Action, spells: number): FallChances[] => {
  const { character, restEvery } = caster;
  const turns = Array.from({ length: spells }, (_, cast) => {
    const rests = cast > 0 && cast % restEvery === 0 && cast / restEvery <= MOST_RESTS;
    return [...(rests ? [HOUR_OF_REST] : []), spell, collapseSave(caster)];
  });
  const plan = turns.flat();
  const { steps } = forecast(character, plan);
  return steps
    .filter((_, at) => plan[at]?.type === "collapseSave")
    .map((step) => ({ down: step.everDown, dead: chanceOf(step, "dead") }));
});

/**
 * How many casts of a spell fit the daily limit, or undefined if the limit does not count it. A
 * trial cast shows how many levels each one uses.
 */
function roomFor(character: Character, spell: Action): number | undefined {
  const levels = status(character).paidLevelsLeft ?? 0;
  const counted = levels - (status(apply(character, spell).character).paidLevelsLeft ?? 0);
  return counted > 0 ? Math.floor(levels / counted) : undefined;
}

function* allowanceOf(caster: Caster, spell: Action, risk: number): Work<Allowance> {
  // `diceFor` throws for a refused spell, which a forecast would skip and show as a safe day.
  const cost = diceFor(caster.character, spell);
  const room = roomFor(caster.character, spell);
  const most = Math.min(room ?? MOST_SPELLS, MOST_SPELLS);
  for (const horizon of [...HORIZONS.filter((shorter) => shorter < most), most]) {
    const chances = yield* chancesBySpell(caster, spell, horizon);
    const spells = countWithin(
      chances.map(({ down }) => down),
      risk,
    );
    if (spells < horizon) return { cost, room, spells, oneMore: chances[spells] };
  }
  return { cost, room, spells: most, oneMore: undefined };
}

export function* answerCaster(setup: Setup): Work<CasterAnswer, CasterAnswer> {
  const { party, casting, metamagic, risk } = setup;
  const hero = party[casting.caster];
  if (!hero) throw new RangeError("The caster is not in the party.");
  const { speedLost, saveBonus } = hero;
  const rules = rulesUnder("buffer", setup.houseRules);
  const noPaidSpells = rules.highestPaidSpell === 0;
  const character = rested(
    hero,
    "buffer",
    noPaidSpells ? { ...rules, highestPaidSpell: null } : rules,
  );
  const caster = { speedLost, saveBonus, character, restEvery: casting.restEvery };
  const spell = (level: number): Action => ({ type: "cast", level, metamagic });

  function* planned(): Work<FallChances & Allowance> {
    const allowance = yield* allowanceOf(caster, spell(casting.level), risk);
    const paid = Math.min(casting.spells, allowance.room ?? casting.spells);
    const chances = yield* chancesBySpell(caster, spell(casting.level), paid);
    return { ...allowance, down: 0, dead: 0, ...chances.at(-1) };
  }

  let answer: CasterAnswer = {
    question: "caster",
    noPaidSpells,
    dailyLevels: status(character).paidLevelsLeft,
    plan: yield* orRefusal(planned()),
    levels: [],
  };
  for (const level of LEVELS) {
    yield answer;
    const allowance = yield* orRefusal(allowanceOf(caster, spell(level), risk));
    answer = { ...answer, levels: [...answer.levels, { level, allowance }] };
  }
  return answer;
}
