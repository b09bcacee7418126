// Turns a journey into each traveller's actions. Its odds and its play both read them from here,
// and so cannot disagree.

import { type Action, type Character, type Condition, catalog, status } from "stamina-engine/slim";
import { t } from "../translate.js";
import type { Leg } from "./legs.js";

/**
 * One thing that the whole party does together. With `poorly`, even those who handle the rest well
 * handle this poorly.
 */
export type Stage =
  /** An hour on the way. `hex` counts the day's hexes from 1, if its leg is measured in them. */
  | { type: "hour"; hard: boolean; hex?: number; poorly?: boolean }
  /** A hardship that takes none of the marching day, such as a climb. */
  | { type: "hardship"; poorly?: boolean }
  | { type: "halt" }
  /** A night. With `heals`, the base game's night restores all hit points. */
  | { type: "camp"; poorly: boolean; heals: boolean };

export interface Traveller {
  character: Character;
  handledWell: boolean;
  /** Feet of speed lost to armour and load. */
  speedLost?: number | undefined;
  /** The bonus on saves against collapse. */
  saveBonus?: number | undefined;
}

/** An action, which a traveller takes only in one of the `conditions` if there are any. */
export interface Intent {
  action: Action;
  conditions?: readonly Condition[];
}

const TIRED = ["winded", "bloodied", "weary"] as const;
/** Whoever falls takes no further part, so no halt or night raises them unseen. */
const STANDING = ["fresh", ...TIRED, "steady", "spent"] as const;

/** Whether a traveller is down at the start, and so takes no part and does not stop the march. */
export const isCarried = ({ character }: Pick<Traveller, "character">): boolean =>
  status(character).down;

/** The stages of a day, hour by hour. */
export function stagesOf(legs: readonly Leg[]): Stage[] {
  let hexes = 0;
  return legs.flatMap(({ length, hoursPerHex, hard, halt }) => {
    const hours = Array.from({ length }).flatMap((): Stage[] =>
      hoursPerHex
        ? Array(hoursPerHex).fill({ type: "hour", hard, hex: ++hexes })
        : [{ type: "hour", hard }],
    );
    return halt ? [...hours, { type: "halt" }] : hours;
  });
}

/** The stages of some hardships in a row. */
export const hardships = (count: number): Stage[] => Array(count).fill({ type: "hardship" });

/** What a traveller means to do in each stage. */
export function intentsOf(traveller: Traveller, stages: readonly Stage[]): Intent[][] {
  const { character, speedLost = 0, saveBonus = 0 } = traveller;
  const { ruleset, hitPoints } = character.sheet;
  const offered = catalog().rulesets.find(({ name }) => name === ruleset)?.actions ?? [];
  const intend = (action: Action, conditions: readonly Condition[] = STANDING): Intent[] =>
    offered.includes(action.type) ? [{ action, conditions }] : [];
  const well = ({ poorly }: { poorly?: boolean }) => traveller.handledWell && !poorly;
  const description = t("journey.breather");

  return stages.map((stage) => {
    if (stage.type === "hour") {
      const { hard } = stage;
      return [{ action: { type: "travel", hard, handledWell: well(stage), speedLost, saveBonus } }];
    }
    if (stage.type === "hardship") {
      return [
        ...intend({ type: "collapseSave", bonus: saveBonus }, ["spent"]),
        ...intend({ type: "exert", handledWell: well(stage), speedLost }),
      ];
    }
    if (stage.type === "halt") {
      const surge = intend({ type: "surge", source: "ration", description }, TIRED);
      return surge.length > 0 ? surge : intend({ type: "rest", hours: 1 });
    }
    return intend({ type: "sleep", poorly: stage.poorly, hp: stage.heals ? hitPoints : 0 });
  });
}
