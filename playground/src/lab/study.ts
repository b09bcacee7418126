// A setup, forecast under each ruleset that can follow its plan.

import {
  type Action,
  type Chance,
  catalog,
  createCharacter,
  diceFor,
  type ForecastStep,
  forecast,
  type HouseRules,
  type Ruleset,
  type Sheet,
  StaminaError,
  type Status,
  status,
} from "stamina-engine/slim";
import { describeError } from "../../../ui/src/text.js";
import { PLANS } from "./plans.js";
import type { Setup } from "./setup.js";

export interface Run {
  start: Status;
  /** The character after each step of the plan. */
  steps: ForecastStep[];
  end: ForecastStep;
  /** Hit points at the end. */
  hp: Chance[];
}

export interface Finding {
  ruleset: Ruleset;
  /** The forecast, or why there is none. */
  run: Run | string;
  /** The same plan without the house rules, if any of them touches this ruleset. */
  asWritten: Run | undefined;
}

/** Moving one rule leaves most runs as they were, so the latest are kept by their inputs. */
let recent = new Map<string, Run | string>();

export function study(setup: Setup): Finding[] {
  const plan = PLANS[setup.plan];
  const { rulesets, houseRules: rules } = catalog();
  const earlier = recent;
  recent = new Map();

  return rulesets
    .filter(({ actions }) => actions.includes(plan.needs))
    .map(({ name: ruleset, actions: supported }) => {
      const steps = Array.from({ length: setup.knobs.steps ?? 1 }, (_, index) =>
        plan
          .actions(index + 1, setup.knobs, setup.metamagic)
          .filter((action): action is Action => action && supported.includes(action.type)),
      );
      const under = (houseRules: HouseRules) => {
        const sheet = { ...setup.subject.scores, ruleset, houseRules };
        const key = JSON.stringify([sheet, steps]);
        const result = earlier.get(key) ?? run(sheet, steps);
        recent.set(key, result);
        return result;
      };
      const changed = Object.entries(setup.houseRules).filter(([name]) =>
        rules.some((rule) => rule.name === name && rule.rulesets.includes(ruleset)),
      );
      const plain = changed.length > 0 ? under({}) : undefined;
      const asWritten = typeof plain === "string" ? undefined : plain;
      return { ruleset, run: under(Object.fromEntries(changed)), asWritten };
    });
}

function run(sheet: Sheet, plan: Action[][]): Run | string {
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
    return end ? { start: status(character), steps, end, hp: result.hp } : "The plan is empty.";
  } catch (error) {
    const tooLarge = error instanceof StaminaError && error.code === "too-large";
    return tooLarge
      ? "This is too much to work out exactly. Try a shorter plan."
      : describeError(error);
  }
}
