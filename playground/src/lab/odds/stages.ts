// The messages between the page and the odds worker, and the worker's entry point to the odds.

import { describeError } from "stamina-ui/text";
import type { Setup } from "../setup/setup.js";
import { answerCaster, type CasterAnswer } from "./caster.js";
import { answerFight, type FightAnswer } from "./fight.js";
import { answerJourney, type JourneyAnswer } from "./journey.js";
import type { Refusal, Work } from "./work.js";

export type Answer = FightAnswer | JourneyAnswer | CasterAnswer | Refusal;

export interface Request {
  id: number;
  setup: Setup;
}

export interface Reply extends Request {
  answer: Answer;
  /** No better answer will follow. */
  final: boolean;
}

const ANSWERS = { fight: answerFight, journey: answerJourney, caster: answerCaster };

export function* answerInStages(setup: Setup): Work<Answer, Answer> {
  try {
    return yield* ANSWERS[setup.question](setup);
  } catch (error) {
    return { problem: describeError(error) };
  }
}
