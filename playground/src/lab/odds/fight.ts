// The answer about fights: a rough one from few runs, then the full one.

import { forecast, type Ruleset, status } from "stamina-engine/slim";
import { chanceOf } from "stamina-ui/text";
import { offeredBy } from "../../party/actions.js";
import type { Hero, Setup } from "../setup/setup.js";
import { type Balance, findBalance } from "./balance.js";
import { approach, type Day, type Game, simulatorFor } from "./day.js";
import { isRefusal, orRefusal, type Refusal, rested, rulesetNames, type Work } from "./work.js";

export interface FightAnswer {
  question: "fight";
  days: Record<Game, Day | Refusal>;
  /** `balance`, `maximums` and `arrivesDown` are for the setup's chosen ruleset only. */
  balance: Balance | Refusal;
  maximums: { hp: number; stamina: number | null }[];
  /** Each character's exact chance of being down when the first fight begins. */
  arrivesDown: number[];
}

const ROUGH_SHARE = 1 / 40;

function* dayUnder(setup: Setup, game: Game, share: number): Work<Day> {
  return yield* simulatorFor(setup, game, share)(setup.fights);
}

function* balanceUnder(setup: Setup, ruleset: Ruleset, share: number): Work<Balance> {
  return yield* findBalance(
    setup.fights,
    simulatorFor(setup, "plain", share),
    simulatorFor(setup, ruleset, share),
  );
}

function downOnArrival({ fights: [first], ruleset, houseRules }: Setup, hero: Hero): number {
  const road = first ? approach(first, hero).filter(offeredBy(ruleset)) : [];
  const end = forecast(rested(hero, ruleset, houseRules), road).steps.at(-1);
  return end ? chanceOf(end, "exhausted", "unconscious", "dead") : 0;
}

function* sampled(setup: Setup, share: number): Work<Pick<FightAnswer, "days" | "balance">> {
  const days = {} as FightAnswer["days"];
  for (const game of ["plain" as const, ...rulesetNames()]) {
    days[game] = yield* orRefusal(dayUnder(setup, game, share));
  }
  return { days, balance: yield* orRefusal(balanceUnder(setup, setup.ruleset, share)) };
}

export function* answerFight(setup: Setup): Work<FightAnswer, FightAnswer> {
  const { ruleset, party, houseRules } = setup;
  const rough = yield* sampled(setup, ROUGH_SHARE);
  const playing = isRefusal(rough.days[ruleset]) ? [] : party;
  const maximums = playing.map((hero) => {
    const { maxHp, maxStamina } = status(rested(hero, ruleset, houseRules));
    return { hp: maxHp, stamina: maxStamina };
  });
  const arrivesDown = playing.map((hero) => downOnArrival(setup, hero));
  const answer: FightAnswer = { question: "fight", ...rough, maximums, arrivesDown };
  yield answer;
  return { ...answer, ...(yield* sampled(setup, 1)) };
}
