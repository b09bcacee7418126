// A setup, forecast under each ruleset that can follow its plan.

import { type Action, catalog, type HouseRules, type Ruleset } from "stamina-engine/slim";
import { PLANS, type PlanName } from "./plans.js";
import type { Run } from "./run.js";
import { runInWorker } from "./run-in-worker.js";
import type { Setup } from "./setup.js";

export interface Finding {
  ruleset: Ruleset;
  /** The forecast, or why there is none. */
  run: Run | string;
  /** The same plan without the house rules, if any of them touches this ruleset. */
  asWritten: Run | undefined;
}

const NO_WORKER =
  "The odds could not be worked out. Open the page from a web server that has its worker.js.";

/** Moving one rule leaves most runs as they were, so the latest are kept by their inputs. */
let recent = new Map<string, Run | string>();

export function rulesetsFor(plan: PlanName) {
  return catalog().rulesets.filter(({ actions }) => actions.includes(PLANS[plan].needs));
}

export function study(setup: Setup): Promise<Finding[]> {
  const plan = PLANS[setup.plan];
  const rules = catalog().houseRules;
  const earlier = recent;
  recent = new Map();

  const findings = rulesetsFor(setup.plan).map(async ({ name: ruleset, actions: supported }) => {
    const steps = Array.from({ length: setup.knobs.steps ?? 1 }, (_, index) =>
      plan
        .actions(index + 1, setup.knobs, setup.metamagic)
        .filter((action): action is Action => action && supported.includes(action.type)),
    );
    const under = async (houseRules: HouseRules) => {
      const sheet = { ...setup.subject.scores, ruleset, houseRules };
      const key = JSON.stringify([sheet, steps]);
      try {
        const result = earlier.get(key) ?? (await runInWorker(sheet, steps));
        recent.set(key, result);
        return result;
      } catch {
        return NO_WORKER;
      }
    };
    const changed = Object.entries(setup.houseRules).filter(([name]) =>
      rules.some((rule) => rule.name === name && rule.rulesets.includes(ruleset)),
    );
    const [run, plain] = await Promise.all([
      under(Object.fromEntries(changed)),
      changed.length > 0 ? under({}) : undefined,
    ]);
    return { ruleset, run, asWritten: typeof plain === "string" ? undefined : plain };
  });
  return Promise.all(findings);
}
