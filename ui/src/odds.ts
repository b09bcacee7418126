// The odds of a risky action, worked out from the engine's forecasts and put into words.

import type { Action, Condition, Forecast, Status } from "stamina-engine/slim";
import { counted, t } from "./translate.js";

/** The engine's `forecast`, bound to one character. */
export type Forecaster = (actions: Action[]) => Forecast;

/** The conditions that a character under `buffer` can end in, mildest first. */
const ENDINGS = ["steady", "spent", "unconscious", "dead"] as const;
/** With this bonus, only a house rule about natural rolls can fail a save. */
const SURE_BONUS = 1_000_000;

export interface Risk {
  outcome: (typeof ENDINGS)[number];
  chance: number;
}

export interface Odds {
  /** The odds as one line of text. */
  text: string;
  /** How the action can leave the character, if it risks anything. The chances add up to 1. */
  risks: Risk[];
  /** The chance that the body pays what stamina cannot. */
  wounds: number;
  lethal: boolean;
  /** The question to confirm before an action that could kill. */
  warning: string | null;
  /** The rules would refuse the action. */
  refused: boolean;
}

const HARMLESS = { risks: [], wounds: 0, lethal: false, warning: null, refused: false };
const REFUSED = { ...HARMLESS, text: "", refused: true };

/** A percentage that shows as 0% or 100% only for what is impossible or certain. */
export function formatChance(chance: number): string {
  if (chance <= 0) return "0%";
  if (chance >= 1) return "100%";
  if (chance < 0.0001) return "<0.01%";
  if (chance > 0.999) return ">99.9%";
  const places = chance < 0.01 ? 2 : chance < 0.1 || chance > 0.99 ? 1 : 0;
  return `${Number((chance * 100).toFixed(places))}%`;
}

/**
 * Sums the probabilities of the wanted outcomes. Floating-point sums are inexact, so the result is
 * made 1 exactly when no other outcome is possible.
 */
function chanceAmong(outcomes: [wanted: boolean, probability: number][]): number {
  const possible = outcomes.filter(([, probability]) => probability > 0);
  if (possible.every(([wanted]) => wanted)) return 1;
  const sum = possible.reduce(
    (total, [wanted, probability]) => total + (wanted ? probability : 0),
    0,
  );
  return Math.min(sum, 1 - Number.EPSILON);
}

/** The chance of being in one of the `wanted` conditions after a step of a forecast. */
export function chanceOf(step: Forecast["steps"][number], ...wanted: Condition[]): number {
  const conditions = Object.entries(step.conditions) as [Condition, number][];
  return chanceAmong(conditions.map(([name, chance]) => [wanted.includes(name), chance]));
}

/** The odds of an action, or null if it has none to show. Throws whatever `forecast` throws. */
export function oddsOf(status: Status, action: Action, forecast: Forecaster): Odds | null {
  if (!["cast", "augment", "collapseSave", "exert"].includes(action.type)) return null;
  if (action.type === "collapseSave" && status.saveDc === null) return null;
  if (status.condition === "exhausted") return null;
  if (status.condition === "dead") return REFUSED;
  if (status.ruleset === "pool") return { ...HARMLESS, text: capOutlook(status, action, forecast) };

  const { steps, hp } = forecast([action]);
  const [step] = steps;
  if (!step || step.refused > 0) return REFUSED;
  if (action.type === "collapseSave") {
    return { ...HARMLESS, text: saveOutlook(chanceOf(step, "spent"), forecast) };
  }
  const hpFalls = chanceAmong(hp.map(({ value, probability }) => [value < status.hp, probability]));
  if (status.ruleset === "marks") {
    return { ...HARMLESS, text: t("odds.band", { chance: formatChance(hpFalls) }) };
  }

  const death = chanceOf(step, "dead");
  if (hpFalls === 0 && chanceOf(step, "steady") === 1) return { ...HARMLESS, text: t("odds.safe") };
  const risks = ENDINGS.map((outcome) => ({ outcome, chance: chanceOf(step, outcome) })).filter(
    ({ chance }) => chance > 0,
  );
  return {
    text: risks.map(riskText).join(" · "),
    risks,
    wounds: hpFalls,
    lethal: death > 0,
    warning: death > 0 ? t("odds.lethal", { chance: formatChance(death) }) : null,
    refused: false,
  };
}

function saveOutlook(chance: number, forecast: Forecaster): string {
  if (chance === 1) return t("odds.sureSave");
  const text = t("odds.save", { chance: formatChance(chance) });
  const [best] = forecast([{ type: "collapseSave", bonus: SURE_BONUS }]).steps;
  const onlyNatural = best && formatChance(chanceOf(best, "spent")) === formatChance(chance);
  return onlyNatural ? `${t("odds.naturalSave")} ${text}` : text;
}

function riskText({ outcome, chance }: Risk): string {
  return t("odds.risk", { outcome: t(`odds.${outcome}`), chance: formatChance(chance) });
}

/**
 * Says how many more such exertions it takes to lower the hit point cap under `pool`. It forecasts
 * ever longer runs of them, until the cap falls or stamina stops falling.
 */
function capOutlook(status: Status, action: Action, forecast: Forecaster): string {
  for (let length = 16; ; length *= 2) {
    const { steps } = forecast(Array.from({ length }, () => action));
    const count = steps.findIndex(({ meanHpCap }) => meanHpCap < status.hpCap);
    const cap = steps[count]?.meanHpCap;
    if (cap !== undefined) {
      return count === 0 ? t("odds.capNow", { cap }) : counted("odds.capLater", count, { cap });
    }
    if (steps.at(-1)?.meanStamina === steps.at(-2)?.meanStamina) return t("odds.capNever");
  }
}
