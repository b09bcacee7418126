// The entry point `stamina-ui/text`, which needs neither a DOM nor Lit.

export { bracket } from "./bracket.js";
export {
  type Description,
  describe,
  diceText,
  isEasySave,
  levelsLeftText,
  metamagicText,
  saveText,
  titleOf,
} from "./describe.js";
export { describeError, describeFieldError, InputError } from "./errors.js";
export * from "./journey/legs.js";
export * from "./journey/odds.js";
export * from "./journey/play.js";
export * from "./journey/stages.js";
export * from "./journey/words.js";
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
  listOf,
  pluralKey,
  setTranslate,
  type Translate,
  t,
} from "./translate.js";
