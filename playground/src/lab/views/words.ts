// Figures and phrases that the three answers share.

import { t } from "stamina-ui/text";
import type { Game } from "../odds/day.js";

export const gameName = (game: Game) => (game === "plain" ? "Plain game" : t(`ruleset.${game}`));

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** Formats a sampled chance. It never reads 0% or 100%, since a sample cannot prove either. */
export function sampledChance(chance: number): string {
  if (chance < 0.01) return "<1%";
  return chance > 0.99 ? ">99%" : `${Math.round(chance * 100)}%`;
}

/** Formats a margin of error in percentage points, rounded up to a tenth. */
export const marginText = (margin: number) => `±${Math.ceil(margin * 1000) / 10}`;
