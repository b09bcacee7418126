// The windows that only a game master opens. They are fetched on first use, with all that only they import.

export { openCheck } from "./check.js";
export { openConditionEffects } from "./condition-effects.js";
export { openParty } from "./party.js";
export { openRules } from "./rules.js";
