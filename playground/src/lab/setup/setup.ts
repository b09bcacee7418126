// Everything that the Lab shows follows from a setup, which is plain data.

import type { HouseRules, Metamagic, Ruleset, Sheet, Targeting } from "stamina-engine/slim";
import type { LoadAndSave } from "../../party/actions.js";

export type Question = "fight" | "journey" | "caster";

/** What a fight needs to know of a character, and the Table does not. */
export interface Arms {
  armorClass: number;
  initiative: number;
  /** As `parseAttacks` reads them. */
  attacks: string;
  cures: number;
  /** The number or formula of each cure. */
  cure: string;
}

/** A character apart from any ruleset. */
export interface Hero extends LoadAndSave {
  name: string;
  scores: Omit<Sheet, "ruleset" | "houseRules">;
  arms: Arms;
}

export interface Foe {
  name: string;
  count: number;
  hitPoints: number;
  armorClass: number;
  initiative: number;
  attacks: string;
  constitution: number;
  saveBonus: number;
}

/** What the party goes through before a fight, in this order. */
export interface Approach {
  /** A number or a formula that cures each of them, or blank. */
  healing: string;
  /** The roll of the hit dice that each of them spends, or blank. */
  hitDice: string;
  halts: number;
  hardships: number;
}

/** The party comes to the fight as it is. */
export const STRAIGHT_ON: Approach = { healing: "", hitDice: "", halts: 0, hardships: 0 };

export interface Fight extends Approach {
  foes: Foe[];
}

export interface Tactics {
  targeting: Targeting;
  foesPlay: "plain" | "rules";
}

export interface Journey {
  days: number;
  hours: number;
  hardships: number;
  poorlyEvery: number;
  haltEvery: number;
  camp: "good" | "bad" | "none";
  /** What a night does for hit points where the rules leave that to the base game. */
  nightHeals: "all" | "none";
}

export interface Casting {
  /** A place in the party. */
  caster: number;
  level: number;
  spells: number;
  restEvery: number;
}

export interface Setup {
  question: Question;
  /** The ruleset that the headline is about. */
  ruleset: Ruleset;
  /** The chance of a fall that the reader accepts, in percent. */
  risk: number;
  party: Hero[];
  houseRules: HouseRules;
  fights: Fight[];
  tactics: Tactics;
  journey: Journey;
  casting: Casting;
  metamagic: Metamagic[];
}

export const MOST_FIGHTS = 6;
export const MOST_KINDS = 4;
/** Of one kind, so that a side stays within what the engine takes. */
export const MOST_FOES = 250;
/** A caster's day ends somewhere, however little the spells cost. */
export const MOST_SPELLS = 100;
export const MOST_RESTS = 8;
