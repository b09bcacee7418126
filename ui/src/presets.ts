// Looks up presets, and sums up house rules in a few sentences. The sentences are chosen by the
// rules' values, so they stay true when a preset changes.

import { catalog, type HouseRules, type Preset, type Ruleset } from "stamina-engine/slim";
import { t } from "./translate.js";

export const presetRules = (preset: Preset): HouseRules =>
  catalog().presets.find(({ name }) => name === preset)?.houseRules ?? {};

/** Whether two sets of house rules are equal. A rule that is left out counts as its default. */
export const sameRules = (a: HouseRules, b: HouseRules): boolean =>
  catalog().houseRules.every(
    ({ name, default: written }) => (a[name] ?? written) === (b[name] ?? written),
  );

/** The preset that has exactly these house rules, if there is one. */
export const presetOf = (houseRules: HouseRules): Preset | undefined =>
  catalog().presets.find((preset) => sameRules(preset.houseRules, houseRules))?.name;

/** A summary names the limit on the level of paid spells only if it is below this level. */
const HIGHEST_SPELL = 9;

function spells(houseRules: HouseRules): string {
  const { paidLevelsPercent, paidCuresRestoreStamina } = houseRules;
  const level = houseRules.highestPaidSpell ?? HIGHEST_SPELL;
  if (level === 0) return t("gist.noSpells");
  if (paidLevelsPercent)
    return t(level < HIGHEST_SPELL ? "gist.dailySpellsUpTo" : "gist.dailySpells", { level });
  return t(paidCuresRestoreStamina === false ? "gist.anySpells" : "gist.endlessCures");
}

/**
 * Sums up house rules under a ruleset, in two sentences. `ownSurges` is for a game that counts
 * surges itself, where no house rule scales them.
 */
export function gistOf(
  houseRules: HouseRules,
  ruleset: Ruleset,
  { ownSurges = false } = {},
): string[] {
  if (ruleset === "buffer")
    return [t(houseRules.bodyPercent ? "gist.split" : "gist.added"), spells(houseRules)];
  const percent = houseRules.surgePercent ?? 100;
  const scaled = percent === 100 ? "gist.allSurges" : "gist.surges";
  return [
    t(ownSurges ? "gist.ownSurges" : scaled, { percent }),
    t(houseRules.surgesNeedRations ? "gist.rations" : "gist.anySource"),
  ];
}

/** What a preset is for, and what it does under these rulesets. */
export function describePreset(preset: Preset, rulesets: readonly Ruleset[] = []): string {
  const gist = rulesets.flatMap((ruleset) => gistOf(presetRules(preset), ruleset));
  return [t(`preset.${preset}.hint`), ...new Set(gist)].join(" ");
}
