// Reads links of format 1, which held one character and one plan. Each plan is converted to the
// Lab's most similar question.

import { parseMetamagic, parseWhole } from "stamina-ui/text";
import { SAVE_BONUS } from "../../party/model.js";
import { readName } from "../../party/names.js";
import { readSheetField, SHEET_FIELDS } from "../../sheet-fields.js";
import { fromEvenJourney } from "./days.js";
import { firstSetup, guessArms } from "./defaults.js";
import { oneOf } from "./fields.js";
import type { OpenedLink } from "./link.js";
import { given, missing, type Parameters } from "./parameters.js";
import { type Hero, MOST_DAYS, MOST_RESTS, type Setup, STRAIGHT_ON } from "./setup.js";
import { foeNamed } from "./stock-foes.js";

/**
 * Reads one of the plan's numbers. Format 1 always wrote them all, so a missing one is an error.
 */
type ReadNumber = (name: string, max?: number) => number;
type Plan = (start: Setup, hero: Hero, steps: number, readNumber: ReadNumber) => OpenedLink;

const DAY = 24;

const rounds = (period: number) => (period === 1 ? "every round" : `every ${period} rounds`);

const march: Plan = (start, hero, steps, readNumber) => {
  const [speedLost, sleepEvery] = [readNumber("speedLost"), readNumber("sleepEvery")];
  const [poorlyEvery, haltEvery] = [readNumber("poorlyEvery"), readNumber("haltEvery")];
  const sleeps = sleepEvery > 0 && sleepEvery < steps;
  const hours = Math.min(sleeps ? sleepEvery : steps, DAY);
  const days = Math.min(Math.ceil(steps / hours), MOST_DAYS);
  const camp = sleeps ? "good" : "none";
  const carried = [
    `Its ${steps} turns are now ${days * hours} hours of hard going, with the same load, poor handling and halts.`,
  ];
  if (sleeps) {
    carried.push(
      `A sleep every ${sleepEvery} turns is now a camp every ${hours} hours, and halts count from each morning.`,
    );
  }
  const journey = fromEvenJourney({
    days,
    hours,
    hardships: 1,
    poorlyEvery,
    haltEvery,
    camp,
    nightHeals: "none",
  });
  return {
    setup: { ...start, question: "journey", party: [{ ...hero, speedLost }], journey },
    carried,
  };
};

const fight: Plan = (start, hero, steps, readNumber) => {
  const [damage, augmentEvery, cureEvery] = [
    readNumber("damage", 1000),
    readNumber("augmentEvery"),
    readNumber("cureEvery"),
  ];
  const [cure, cureDice] = [readNumber("cure", 1000), readNumber("cureDice")];
  // A formula needs a die, and a d1 keeps the damage fixed.
  const attacks = damage > 0 ? `+100 1d1+${damage - 1}` : "";
  // The hero's 1d8+3, hitting three times in four, deals about 6 a round, so the foe lasts about
  // `steps` rounds.
  const foe = { ...foeNamed("Attacker", 1), hitPoints: 6 * steps, armorClass: 11, attacks };
  const party = [{ ...hero, arms: { ...hero.arms, attacks: "+5 1d8+3", cures: 0 } }];
  const carried = [
    `Its hit of ${damage} a round is now a foe who lasts about ${steps} rounds against a guessed attack, and its ${steps} hardships come before the fight.`,
  ];
  if (augmentEvery > 0)
    carried.push(`Not carried over: stamina spent on a roll ${rounds(augmentEvery)}.`);
  if (cureEvery > 0) {
    carried.push(
      `Not carried over: a cure of ${cure} from ${cureDice} dice ${rounds(cureEvery)}, since cures now come from allies.`,
    );
  }
  const fights = [{ ...STRAIGHT_ON, hardships: steps, foes: [foe] }];
  return { setup: { ...start, party, fights }, carried };
};

const casting: Plan = (start, _hero, spells, readNumber) => {
  const [level, restEvery] = [readNumber("level", 10), readNumber("restEvery")];
  const carried = [
    `Its spells, their level and metamagic are the same, and so are its rests, up to ${MOST_RESTS} in a day.`,
  ];
  return {
    setup: { ...start, question: "caster", casting: { caster: 0, level, spells, restEvery } },
    carried,
  };
};

const PLANS = { fight, march, casting };

export function readFirstFormat(from: Parameters): OpenedLink {
  const plan = from.required("plan", oneOf("Plan", { fight: "", march: "", casting: "" }).read);
  const name = from.required("name", readName);
  const read = SHEET_FIELDS.map((field) => [
    field,
    from.optional(field, (text) => readSheetField(field, text)),
  ]);
  const scores: Hero["scores"] = given(Object.fromEntries(read));
  for (const field of ["hitPoints", "constitution"] as const) if (!scores[field]) missing(field);
  const saveBonus = from.required("saveBonus", (text) => parseWhole(text, SAVE_BONUS));
  const hero = { name, speedLost: 0, saveBonus, scores, arms: guessArms(scores) };

  const start = {
    ...firstSetup([hero], "buffer", from.houseRules()),
    metamagic: from.optional("metamagic", parseMetamagic) ?? [],
  };
  const steps = from.required("steps", (text) => parseWhole(text, { min: 1, max: 100 }));
  const readNumber: ReadNumber = (parameter, max = 100) =>
    from.required(parameter, (text) => parseWhole(text, { min: 0, max }));
  const { setup, carried } = PLANS[plan](start, hero, steps, readNumber);
  from.finish();
  const rules = Object.keys(setup.houseRules).length;
  const ruleText =
    rules === 0 ? "the rules as written" : `${rules} house ${rules === 1 ? "rule" : "rules"}`;
  return {
    setup,
    carried: [`Carried over: ${name}’s scores and save bonus, and ${ruleText}.`, ...carried],
  };
}
