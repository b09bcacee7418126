// Values as people type and paste them. Each function throws an InputError that names the cause.

import {
  catalog,
  type DieSet,
  type Metamagic,
  parseFormula,
  StaminaError,
} from "stamina-engine/slim";
import { diceText } from "./describe.js";
import { InputError } from "./errors.js";
import { counted, t } from "./translate.js";

export interface Limits {
  min?: number | null | undefined;
  max?: number | null | undefined;
}

const WHOLE = /^([+-]?) ?(\d+|[1-9]\d{0,2}(?:[, '’]\d{3})+)(?:\.0*)?$/;
/** Matches numbers such as "1.000", which is a thousand in much of Europe and one elsewhere. */
const DOTTED_THOUSANDS = /^[+-]? ?[1-9]\d{0,2}(?:\.\d{3})+$/;
const QUOTED_LENGTH = 24;

function tidy(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/\s+/g, " ")
    .trim();
}

function quoted(text: string): string {
  return text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
}

/** Parses a whole number, and says whether it had a sign, which may mark it as a change. */
export function parseEntry(typed: string): { value: number; signed: boolean } {
  const text = tidy(typed);
  if (!text) throw new InputError(t("input.blank"));
  if (DOTTED_THOUSANDS.test(text)) throw new InputError(t("input.ambiguous", { text }));
  const [, sign, digits] = WHOLE.exec(text) ?? [];
  const size = Number(digits?.replace(/\D/g, ""));
  if (!Number.isSafeInteger(size)) {
    throw new InputError(t("input.notWhole", { text: quoted(text) }));
  }
  return { value: sign === "-" ? 0 - size : size, signed: sign !== "" };
}

function within(value: number, { min, max }: Limits): number {
  if (min != null && value < min) throw new InputError(t("input.tooSmall", { value, min }));
  if (max != null && value > max) throw new InputError(t("input.tooLarge", { value, max }));
  return value;
}

export function parseWhole(typed: string, limits: Limits = {}): number {
  return within(parseEntry(typed).value, limits);
}

/** Parses a die, typed as "d8", "1d8" or "8", into its number of sides. */
export function parseDie(typed: string, limits: Limits = {}): number {
  const text = tidy(typed);
  const sides = /^(?:1? ?d ?)?(\d{1,6})$/i.exec(text)?.[1];
  if (sides) return within(Number(sides), limits);
  throw new InputError(text ? t("input.notDie", { text: quoted(text) }) : t("input.blank"));
}

/** Matches as much of a text's start as is dice and numbers joined by signs. */
const TERMS = /^(?:\d* ?d ?\d+|\d+)(?: ?[+-] ?(?:\d* ?d ?\d+|\d+))*/i;

/**
 * Takes off what virtual tabletops and stat blocks put around an amount: the labels of "2d6[fire]",
 * the doubled sign of "2d6 + -1", and all but the formula of "10 (2d6 + 3) fire damage".
 */
function unwrapped(typed: string): string {
  return tidy(tidy(typed).replace(/\[[^[\]]*\]/g, (label) => (/d\d/i.test(label) ? label : " ")))
    .replace(/(?: (?!half|double)[a-z]+)? damage\.?$/i, "")
    .replace(/^(?:\d+ )?\(([^()]*d ?\d[^()]*)\)$/i, "$1")
    .replace(/([+-]) ?([+-])/g, (_, first, second) => (first === second ? "+" : "-"))
    .trim();
}

/** Parses a dice formula with the engine. Returns undefined for text with no die in it. */
function formulaIn(typed: string) {
  const text = unwrapped(typed);
  if (!/d ?\d/i.test(text)) return undefined;
  try {
    return parseFormula(text);
  } catch (error) {
    if (!(error instanceof StaminaError)) throw error;
    const part = quoted(text.replace(TERMS, "").trim());
    const cause = part ? "input.notFormula" : "input.formulaLimits";
    throw new InputError(t(cause, { part, text: quoted(text) }));
  }
}

/** The formula in another box of the form, if it holds a good one. That box reports its own faults. */
function formulaBeside(typed: string) {
  try {
    return formulaIn(typed);
  } catch {
    return undefined;
  }
}

/** A whole number that is not negative, or a formula such as "2d6+3". */
export function parseAmount(typed: string): number | string {
  return formulaIn(typed)?.formula ?? parseWhole(unwrapped(typed) || typed, { min: 0 });
}

/** The number of dice in "3", "3d8" or "3d8+5". */
export function parseDiceCount(typed: string): number {
  return formulaIn(typed)?.dice ?? parseWhole(typed, { min: 0 });
}

/**
 * Parses how many of a heal's dice are a cure's, given the texts of its `amount` and `hitDice`
 * boxes. Each die of a formula counts once, as a hit die or else as a cure's. It is undefined where
 * the engine's own count is right.
 */
export function parseCureDice(typed: string, amount: string, hitDice: string): number | undefined {
  const own = formulaIn(typed);
  const stated = own || !tidy(typed) ? undefined : parseWhole(typed, { min: 0 });
  const rolled = formulaBeside(amount) ?? own;
  if (!rolled) return stated;
  const spent = WHOLE.test(tidy(hitDice)) ? parseEntry(hitDice).value : 0;
  const count = Math.max(own?.dice ?? 0, (stated ?? 0) + spent);
  if (count > rolled.dice) {
    throw new InputError(
      counted("input.tooManyDice", rolled.dice, { formula: rolled.formula, given: count }),
    );
  }
  return stated ?? (own || spent > 0 ? Math.max((own ?? rolled).dice - spent, 0) : undefined);
}

/** The least and the most that a formula in the engine's spelling can come to. */
function reachOf(formula: string): { min: number; max: number } {
  let [min, max] = [0, 0];
  for (const [, count, sides = 1] of formula.matchAll(/([+-]?\d+)(?:d(\d+))?/g)) {
    const ends = [Number(count), Number(count) * Number(sides)];
    min += Math.min(...ends);
    max += Math.max(...ends);
  }
  return { min: Math.max(min, 0), max: Math.max(max, 0) };
}

/**
 * Parses a cure's amount. If the text of its `dice` box is a formula, a blank amount means that
 * formula, and a number must be a total that it can roll.
 */
export function parseCure(typed: string, dice: string): number | string {
  const formula = formulaBeside(dice)?.formula;
  if (formula && !tidy(typed)) return formula;
  const amount = parseAmount(typed);
  if (!formula || typeof amount !== "number") return amount;
  const { min, max } = reachOf(formula);
  // A bare "3d8" says only how many dice there were, and the amount may hold a bonus.
  const tooHigh = amount > max && /[+-]/.test(formula);
  if (amount >= min && !tooHigh) return amount;
  throw new InputError(t("input.outOfReach", { amount, formula, min, max }));
}

/**
 * Parses a roll, typed as each face or as the total. A total is shared out among the faces, and
 * `exact` is then false. With `keepsLower`, a single number is the face that was kept.
 */
export function parseRoll(
  typed: string,
  { count, sides }: DieSet,
  { keepsLower = false } = {},
): { faces: number[]; exact: boolean } {
  const entries = tidy(typed)
    .split(/[ ,;+]+/)
    .filter(Boolean);
  const face = (text: string) => parseWhole(text, { min: 1, max: sides });
  if (entries.length === count) return { faces: entries.map(face), exact: true };
  if (entries.length > 1) {
    const dice = diceText({ count, sides });
    throw new InputError(t("input.faceCount", { given: entries.length, dice }));
  }
  const [one = ""] = entries;
  const total = keepsLower
    ? face(one) * count
    : parseWhole(one, { min: count, max: count * sides });
  const faces = Array.from({ length: count }, (_, die) => Math.floor((total + die) / count));
  return { faces, exact: false };
}

/** Parses a list such as "Maximize, quickened + 2": feats in any case, and numbers of levels. */
export function parseMetamagic(typed: string): Metamagic[] {
  const feats = catalog().metamagic.map(({ name }) => ({ name, label: t(`feat.${name}`) }));
  const words = tidy(typed).split(/[ ,;+&]+/);
  return words
    .filter((word) => word && !/^(and|spell)$/i.test(word))
    .map((word) => {
      if (/^-?\d/.test(word)) return parseWhole(word, { min: 0 });
      const lower = word.toLowerCase().replace("maximis", "maximiz");
      const feat = feats.find(({ name, label }) =>
        [name, `${name}d`, `${name}ed`, label.toLowerCase()].includes(lower),
      );
      if (feat) return feat.name;
      const known = feats.map(({ label }) => label).join(", ");
      throw new InputError(t("input.notFeat", { text: quoted(word), feats: known }));
    });
}
