// One plan, forecast for one sheet.

import {
  type Action,
  type Chance,
  createCharacter,
  diceFor,
  type ForecastStep,
  forecast,
  type Sheet,
  StaminaError,
  type Status,
  status,
} from "stamina-engine/slim";
import { chanceOf, describeError, describeFieldError } from "../../../ui/src/text.js";
import { SHEET_FIELDS, SHEET_LABELS } from "../sheet-fields.js";

export interface Run {
  start: Status;
  /** The character after each step of the plan. */
  steps: ForecastStep[];
  end: ForecastStep;
  /** The highest chance of being down after any action, even one that a cure follows at once. */
  mostDown: number;
  /** Hit points at the end. */
  hp: Chance[];
}

export const downChance = (step: ForecastStep) =>
  chanceOf(step, "exhausted", "unconscious", "dead");

/** The forecast, or why there is none. */
export function run(sheet: Sheet, plan: Action[][]): Run | string {
  try {
    const character = createCharacter(sheet);
    // A forecast skips a spell that is always refused, which would chart as a quiet day.
    for (const action of plan[0] ?? []) if (action.type === "cast") diceFor(character, action);
    const result = forecast(character, plan.flat());
    let taken = 0;
    const steps = plan.flatMap(({ length }) => {
      taken += length;
      return result.steps[taken - 1] ?? [];
    });
    const end = steps.at(-1);
    if (!end) return "The plan is empty.";
    const mostDown = Math.max(...result.steps.map(downChance));
    return { start: status(character), steps, end, mostDown, hp: result.hp };
  } catch (error) {
    return explain(error);
  }
}

function explain(error: unknown): string {
  const { code, field } = error instanceof StaminaError ? error : {};
  if (code === "too-large") return "This is too much to work out exactly. Try a shorter plan.";
  const score = SHEET_FIELDS.find((name) => name === field);
  return score ? describeFieldError(error, SHEET_LABELS[score]) : describeError(error);
}
