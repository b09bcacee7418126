// Stock foes from the System Reference Document 5.1. The page shows its credit with each fight.

import type { Foe } from "../../party/fight.js";

type Row = [
  name: string,
  plural: string,
  hitPoints: number,
  armorClass: number,
  initiative: number,
  constitution: number,
  saveBonus: number,
  attacks: string,
];

/** The stock foes, weakest first. They keep only their melee attacks. */
const ROWS = [
  ["Kobold", "kobolds", 5, 12, 2, 9, -1, "+4 1d4+2"],
  ["Bandit", "bandits", 11, 12, 1, 12, 1, "+3 1d6+1"],
  ["Goblin", "goblins", 7, 15, 2, 10, 0, "+4 1d6+2"],
  ["Skeleton", "skeletons", 13, 13, 2, 15, 2, "+4 1d6+2"],
  ["Wolf", "wolves", 11, 13, 2, 12, 1, "+4 2d4+2"],
  ["Orc", "orcs", 15, 13, 1, 16, 3, "+5 1d12+3"],
  ["Bugbear", "bugbears", 27, 16, 2, 13, 1, "+4 2d8+2"],
  ["Dire wolf", "dire wolves", 37, 14, 2, 15, 2, "+5 2d6+3"],
  ["Ogre", "ogres", 59, 11, -1, 16, 3, "+6 2d8+4"],
  ["Owlbear", "owlbears", 59, 13, 1, 17, 3, "+7 1d10+5, +7 2d8+5"],
  ["Veteran", "veterans", 58, 17, 1, 14, 2, "2x +5 1d8+3, +5 1d6+3"],
  ["Hill giant", "hill giants", 105, 13, -1, 19, 4, "2x +8 3d8+5"],
] as const satisfies Row[];

export const STOCK_NAMES = ROWS.map(([name]) => name);

/** The stock foe of that name. Any other name gets a bandit's figures, for the user to edit. */
export function foeNamed(name: string, count: number): Foe {
  const row = ROWS.find(([stock]) => stock === name) ?? ROWS[1];
  const [, , hitPoints, armorClass, initiative, constitution, saveBonus, attacks] = row;
  return { name, count, hitPoints, armorClass, initiative, attacks, constitution, saveBonus };
}

/**
 * Words a number of foes, as in "6 goblins". The plural of a typed name is unknown, so that reads
 * "6 × Cultist".
 */
export function countedFoes(name: string, count: number): string {
  const plural = ROWS.find(([stock]) => stock === name)?.[1];
  return `${count} ${plural ? (count === 1 ? name.toLowerCase() : plural) : `× ${name}`}`;
}
