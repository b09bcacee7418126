// Everything that the Lab shows follows from a setup, and a link holds all of one.

import { catalog, type HouseRule, type HouseRules, type Metamagic } from "stamina-engine/slim";
import { describeError, InputError, parseMetamagic, parseWhole } from "../../../ui/src/text.js";
import { LONGEST_NAME, type Member } from "../party/party.js";
import { readSheetField, type Scores, SHEET_FIELDS, sheetText } from "../sheet-fields.js";
import { initialKnobs, PLANS, type PlanName } from "./plans.js";

/** The format of a link. It comes last, so that a link which was cut short anywhere lacks it. */
const VERSION = "1";

/** A character apart from any ruleset. */
export interface Subject {
  name: string;
  scores: Scores;
}

export interface Setup {
  subject: Subject;
  plan: PlanName;
  knobs: Record<string, number>;
  metamagic: Metamagic[];
  houseRules: HouseRules;
}

export function subjectOf({ name, character }: Member): Subject {
  const { ruleset: _ruleset, houseRules: _houseRules, ...scores } = character.sheet;
  return { name, scores };
}

function subjectPairs({ name, scores }: Subject): string[][] {
  return [["name", name], ...SHEET_FIELDS.map((field) => [field, sheetText(scores, field)])];
}

export function sameSubject(a: Subject, b: Subject): boolean {
  return `${subjectPairs(a)}` === `${subjectPairs(b)}`;
}

export function writeLink({ subject, plan, knobs, metamagic, houseRules }: Setup): string {
  const numbers = Object.entries({ ...knobs, ...houseRules }).map(([name, value]) => [
    name,
    `${value}`,
  ]);
  const pairs = [
    ...subjectPairs(subject),
    ["plan", plan],
    ...numbers,
    ["metamagic", metamagic.join(" ")],
    ["v", VERSION],
  ];
  return `${new URLSearchParams(pairs.filter(([, value]) => value))}`;
}

/** Reads a whole link or throws, since half of one would show other odds than its sender saw. */
export function readLink(query: string): Setup {
  const unread = new URLSearchParams(query);

  function take<T>(name: string, parse: (text: string) => T): T | undefined {
    const text = unread.get(name);
    unread.delete(name);
    try {
      return text === null ? undefined : parse(text);
    } catch (error) {
      throw new InputError(`${name}: ${describeError(error)}`);
    }
  }
  const given = (pairs: unknown[][]) =>
    Object.fromEntries(pairs.filter(([, value]) => value !== undefined));

  const version = take("v", (text) => text);
  if (!version) throw new InputError(`It was cut short: a whole link ends in “v=${VERSION}”.`);
  if (version !== VERSION) {
    throw new InputError(`It is damaged or from a newer release: this one reads “v=${VERSION}”.`);
  }
  const plan = take("plan", readPlan);
  if (!plan) throw new InputError("It names no plan.");
  const name = take("name", (text) => text.trim().slice(0, LONGEST_NAME)) || "Someone";
  const scores = SHEET_FIELDS.map((field) => [
    field,
    take(field, (text) => readSheetField(field, text)),
  ]);
  const knobs = Object.entries(PLANS[plan].knobs).map(([knob, limits]) => [
    knob,
    take(knob, (text) => parseWhole(text, limits)),
  ]);
  const rules = catalog().houseRules.map((rule) => [
    rule.name,
    take(rule.name, (text) => readSetting(rule, text)),
  ]);
  const metamagic = take("metamagic", parseMetamagic) ?? [];
  const [unknown] = unread.keys();
  if (unknown !== undefined) throw new InputError(`“${unknown.slice(0, 40)}” is not a setting.`);
  return {
    subject: { name, scores: given(scores) },
    plan,
    knobs: { ...initialKnobs(plan), ...given(knobs) },
    metamagic,
    houseRules: given(rules),
  };
}

function readPlan(text: string): PlanName {
  if (Object.hasOwn(PLANS, text)) return text as PlanName;
  throw new InputError(`It must be one of ${Object.keys(PLANS).join(", ")}.`);
}

function readSetting(rule: HouseRule, text: string): number | boolean {
  if (typeof rule.default === "number") return parseWhole(text, rule);
  if (text === "true" || text === "false") return text === "true";
  throw new InputError("It must be true or false.");
}
