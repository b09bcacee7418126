// The presets of earlier releases. A world stores a preset's values and not its name, so these tell
// which one it chose.

import type { HouseRules, Preset } from "stamina-engine/slim";
import { sameRules } from "stamina-ui/text";

const SHARED: HouseRules = {
  paidCuresRestoreStamina: false,
  hardshipWounds: false,
  exertionWellSpends: false,
  hpPerConstitution: 1,
  minimumRecovery: 1,
  restPercent: 25,
};

const EARLIER: [Preset, HouseRules][] = [
  [
    "fifthEdition",
    {
      baseGameDying: true,
      highestPaidSpell: 0,
      hpPerCureDie: 2,
      hpPerHitDie: 2,
      sleepHealsPercent: 50,
      surgePercent: 30,
      surgesNeedRations: true,
      minimumRecovery: 2,
    },
  ],
  [
    "pathfinder",
    { highestPaidSpell: 2, sleepHealsPercent: 10, surgePercent: 30, surgesNeedRations: true },
  ],
  [
    "fourthEdition",
    { baseGameDying: true, highestPaidSpell: 0, sleepHealsPercent: 100, surgePercent: 60 },
  ],
  ["oldSchool", { highestPaidSpell: 1, surgePercent: 20, surgesNeedRations: true }],
];

/** The preset that had exactly these house rules in an earlier release, if one did. */
export const earlierPresetOf = (houseRules: HouseRules): Preset | undefined =>
  EARLIER.find(([, own]) => sameRules({ ...SHARED, ...own }, houseRules))?.[0];
