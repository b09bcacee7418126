// Everything that the Lab shows follows from a setup, which is plain data.

import type {
  HouseRules,
  Metamagic,
  Ruleset,
  Sheet,
  SpentLoses,
  Targeting,
} from "stamina-engine/slim";
import type { Leg } from "stamina-ui/text";
import type { LoadAndSave } from "../../party/actions.js";
import type { Arms, Foe, Powers } from "../../party/fight.js";

export type Question = "fight" | "journey" | "caster";

/** A member of the Lab's party. It has no ruleset, since the Lab tries each one. */
export interface Hero extends LoadAndSave {
  name: string;
  scores: Omit<Sheet, "ruleset" | "houseRules">;
  arms: Arms;
  powers?: Powers | undefined;
  /** Nobody has given or confirmed its attacks, so no fight is answered. */
  guessed?: true | undefined;
}

/** What the party goes through before a fight, in this order. */
export interface Approach {
  /** The number or formula of a cure that each character receives, or blank. */
  healing: string;
  /** The roll of the hit dice that each character spends, or blank. */
  hitDice: string;
  halts: number;
  /** The hours of hard going, each of which is one hardship. */
  hardships: number;
}

/** An approach in which nothing happens before the fight. */
export const STRAIGHT_ON: Approach = { healing: "", hitDice: "", halts: 0, hardships: 0 };

export interface Fight extends Approach {
  foes: Foe[];
}

export interface Tactics {
  targeting: Targeting;
  foesPlay: "plain" | "rules";
}

/** A day's travel and the night after it, once or several times in a row. */
export interface Day {
  times: number;
  legs: readonly Leg[];
  camp: "good" | "bad" | "none";
}

export interface Journey {
  days: Day[];
  /** The indexes in the party of those who handle hard going poorly. */
  poorly: number[];
  /** The hardships in each hour of hard going. */
  hardships: number;
  /** Everybody handles one in this many of those poorly, or none at 0. */
  poorlyEvery: number;
  /** What a night does for hit points where the rules leave that to the base game. */
  nightHeals: "all" | "none";
}

export interface Casting {
  /** The caster's index in the party. */
  caster: number;
  level: number;
  spells: number;
  restEvery: number;
}

export interface Setup {
  question: Question;
  /** The ruleset that the headline is about. */
  ruleset: Ruleset;
  /** The chance of a fall that the user accepts, in percent. */
  risk: number;
  party: Hero[];
  houseRules: HouseRules;
  fights: Fight[];
  tactics: Tactics;
  /** Without it, the engine's default holds. */
  spentLoses?: SpentLoses | undefined;
  journey: Journey;
  casting: Casting;
  metamagic: Metamagic[];
}

export const MOST_DAYS = 30;
export const MOST_FIGHTS = 6;
/** The most spells in a caster's day. Without a limit, a day of free spells would never end. */
export const MOST_SPELLS = 100;
export const MOST_RESTS = 8;
