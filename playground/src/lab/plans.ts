// The plans that the Lab offers. Each is a list of actions for every step; the engine does the rest.

import type { Action, ActionKind, Metamagic } from "stamina-engine/slim";
import { SAVE_BONUS } from "../party/party.js";

export interface Knob {
  label: string;
  initial: number;
  min: number;
  max: number;
}

export interface Plan<Name extends string = string> {
  label: string;
  heading: string;
  /** What one step is called. */
  step: string;
  /** How the plan is played, in a sentence or two. */
  about: string;
  /** A ruleset without this action cannot follow the plan. Any other that it lacks is skipped. */
  needs: ActionKind;
  knobs: Record<Name | "steps", Knob>;
  /** The actions of step `n`, counting from 1. A false entry is left out. */
  actions(n: number, knobs: Record<Name, number>, metamagic: Metamagic[]): (Action | false)[];
}

const knob = (label: string, initial: number, max: number, min = 0) => ({
  label,
  initial,
  min,
  max,
});
const length = (label: string, initial: number) => knob(label, initial, 100, 1);
const saveBonus = knob("Save bonus", 3, SAVE_BONUS.max, SAVE_BONUS.min);
const every = (period: number, n: number) => period > 0 && n % period === 0;

const HOUR: Action = { type: "rest", hours: 1 };
const MEAL: Action = { type: "surge", source: "ration", description: "A halt on the road" };

const march: Plan<"speedLost" | "poorlyEvery" | "haltEvery" | "sleepEvery" | "saveBonus"> = {
  label: "March",
  heading: "on the march",
  step: "Turn",
  about:
    "One hardship a turn, some handled poorly. A halt is an hour's rest, or a surge where there are surges.",
  needs: "exert",
  knobs: {
    steps: length("Turns", 24),
    speedLost: knob("Feet lost", 5, 100),
    poorlyEvery: knob("Poorly every", 6, 100),
    haltEvery: knob("Halt every", 10, 100),
    sleepEvery: knob("Sleep every", 0, 100),
    saveBonus,
  },
  actions: (n, { speedLost, poorlyEvery, haltEvery, sleepEvery, saveBonus: bonus }) => [
    { type: "collapseSave", bonus },
    { type: "exert", handledWell: !every(poorlyEvery, n), speedLost },
    every(haltEvery, n) && HOUR,
    every(haltEvery, n) && MEAL,
    every(sleepEvery, n) && { type: "sleep" },
  ],
};

const fight: Plan<"damage" | "augmentEvery" | "cureEvery" | "cure" | "cureDice" | "saveBonus"> = {
  label: "Fight",
  heading: "in a fight",
  step: "Round",
  about: "Each round is a hardship handled well, and brings one hit. Only Buffer can augment.",
  needs: "damage",
  knobs: {
    steps: length("Rounds", 10),
    damage: knob("Damage", 6, 1000),
    augmentEvery: knob("Augment every", 1, 100),
    cureEvery: knob("Cure every", 4, 100),
    cure: knob("Cure amount", 12, 1000),
    cureDice: knob("Cure dice", 2, 100),
    saveBonus,
  },
  actions: (n, { damage, augmentEvery, cureEvery, cure, cureDice, saveBonus: bonus }) => [
    { type: "collapseSave", bonus },
    every(augmentEvery, n) && { type: "augment", roll: "attack" },
    { type: "exert", handledWell: true },
    { type: "damage", amount: damage },
    every(cureEvery, n) && { type: "heal", amount: cure, dice: cureDice },
  ],
};

const casting: Plan<"level" | "restEvery" | "saveBonus"> = {
  label: "Casting",
  heading: "through a day of casting",
  step: "Spell",
  about: "The same spell each time, for as long as the caster is conscious. A rest is one hour.",
  needs: "cast",
  knobs: {
    steps: length("Spells", 10),
    level: knob("Spell level", 3, 10),
    restEvery: knob("Rest every", 3, 100),
    saveBonus,
  },
  actions: (n, { level, restEvery, saveBonus: bonus }, metamagic) => [
    // The rest opens the next step, so that the chart shows the caster at their lowest.
    n > 1 && every(restEvery, n - 1) && HOUR,
    { type: "collapseSave", bonus },
    { type: "cast", level, metamagic },
  ],
};

export type PlanName = "fight" | "march" | "casting";
export const PLANS: Record<PlanName, Plan> = { fight, march, casting };

export function initialKnobs(plan: PlanName): Record<string, number> {
  const knobs = Object.entries(PLANS[plan].knobs);
  return Object.fromEntries(knobs.map(([name, { initial }]) => [name, initial]));
}
