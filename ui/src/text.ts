// The entry point `stamina-ui/text`, which needs neither a DOM nor Lit.

export {
  type Description,
  describe,
  diceText,
  levelsLeftText,
  metamagicText,
  titleOf,
} from "./describe.js";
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
export { describePreset, gistOf, presetOf, presetRules, sameRules } from "./presets.js";
export { revival } from "./revival.js";
export { summaryOf } from "./summary.js";
export {
  counted,
  gaugeName,
  type Key,
  keyUnder,
  type Language,
  pluralKey,
  setTranslate,
  type Translate,
  t,
} from "./translate.js";
