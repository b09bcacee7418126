// The entry that needs neither a DOM nor Lit.

export { type Description, describe, diceText, metamagicText, titleOf } from "./describe.js";
export { describeError, describeFieldError, InputError } from "./errors.js";
export * from "./march.js";
export { chanceOf, type Forecaster, formatChance, type Odds, oddsOf } from "./odds.js";
export {
  parseAmount,
  parseDiceCount,
  parseDie,
  parseEntry,
  parseMetamagic,
  parseRoll,
  parseWhole,
} from "./parse.js";
export {
  counted,
  type Key,
  type Language,
  pluralKey,
  setTranslate,
  type Translate,
  t,
} from "./translate.js";
