import type { HouseRules, Ruleset } from "stamina-engine/slim";
import { presetRules } from "stamina-ui/text";
import { system } from "./adapter.js";
import { worldRules } from "./settings.js";

/**
 * The rules that the first run proposes. House rules that the world has already, as from a macro,
 * stay.
 */
export function proposedRules(): { ruleset: Ruleset; houseRules: HouseRules } {
  const { ruleset, preset } = system().recommended;
  const { houseRules: own } = worldRules();
  return { ruleset, houseRules: Object.keys(own).length > 0 ? own : presetRules(preset) };
}
