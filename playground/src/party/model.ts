// A party and its log, as plain data. The log records what happened, and `words.ts` words it.

import type { Action, Character, Event, HouseRules, Ruleset, Sheet } from "stamina-engine/slim";
import type { Leg, MarchUnit } from "stamina-ui/text";
import type { PartyFight } from "./fight.js";

export const MOST_MEMBERS = 50;
export const MOST_ENTRIES = 200;
/** How many imports or fresh starts in a row can be undone. */
export const MOST_REPLACED = 3;
export const LONGEST_NAME = 80;
/**
 * The ranges of a member's figures. They are well inside the engine's limits, so that no stored
 * number makes an action fail.
 */
export const SPEED_LOST = { min: 0, max: 1000 };
export const SAVE_BONUS = { min: -100, max: 100 };
export const RATIONS = { min: 0, max: 1_000_000 };

export interface Member {
  id: number;
  name: string;
  /** Feet lost to armour and load. */
  speedLost: number;
  /** The bonus on saves against collapse. */
  saveBonus: number;
  /** Days of food. Without it, this member's food is not counted. */
  rations?: number | undefined;
  character: Character;
}

/** What the character form describes: a member with a sheet, but no id or current state. */
export interface Profile extends Omit<Member, "id" | "character"> {
  sheet: Sheet;
}

/** Whether a newcomer lives, and what it has left of its sheet's hit points. */
export interface Health {
  hp: number;
  tempHp: number;
  dead: boolean;
}

/** An action that the engine played. */
export interface Step {
  action: Action;
  events: Event[];
  /** A player gave the total of the dice, so the faces in the events are not real. */
  hideFaces?: boolean;
  /** On a journey, the index of the stage in which it was taken. */
  stage?: number;
}

export type Value = number | string | boolean | null;

/**
 * The types of note that have no fields. "afresh" is no longer written, but stored logs may hold
 * it, from when a change of ruleset made a new character.
 */
export const REMARKS = [
  "afresh",
  "carried",
  "hungry",
  "saved",
  "capped",
  "collapsed",
  "lifeless",
] as const;

/** A line of the log that the engine's events do not cover. */
export type Note =
  | { type: "changed"; field: string; before: Value; after: Value }
  | { type: "refused"; code: string }
  | { type: (typeof REMARKS)[number] };

/** What happened to one character in a log entry. */
export interface Part {
  who: string;
  steps: Step[];
  notes: Note[];
}

/** Who meets hardships or hard going, and how. Whoever is not listed takes part, and does well. */
export interface Marchers {
  absent: number[];
  poorly: number[];
}

/** How far a journey went. */
export interface Progress {
  /** How many of its stages were begun, which is all of them unless somebody fell. */
  begun: number;
  /** The names of those who fell in the last of them. */
  fallen: string[];
}

export interface Camp {
  poorly: boolean;
  /** The base game's night restores all hit points. */
  heals: boolean;
  /** Whoever counts rations eats one, or has a bad night for want of it. */
  eats?: boolean;
}

/** What kind of thing a log entry records, with the choices that were made for it. */
export type Deed =
  | { type: "action" | "join" | "leave" | "edit" | "rations" | "halt" | "start" }
  | { type: "rules"; notes: Note[] }
  | { type: "ruleset"; ruleset: Ruleset }
  | ({ type: "hardship" } & Marchers)
  | ({ type: "hardships"; count: number } & Marchers & Progress)
  | ({ type: "travel"; legs: readonly Leg[] } & Marchers & Progress)
  /** An entry from a file of format 2, in which each hour or hex was a hardship. */
  | { type: "march"; legs: number; planned: number; unit: MarchUnit }
  | { type: "hit" | "heal"; amount: number; roll?: Step }
  | ({ type: "camp" } & Camp)
  | { type: "import"; file: string }
  /** An entry from a file of format 1, which kept only sentences. */
  | { type: "text"; who: string; title: string; lines: string[] };

/** One member's state at some moment. `member` is null if it was not in the party then. */
export interface MemberSnapshot {
  id: number;
  member: Member | null;
}

/**
 * One entry of the Table's log, with the earlier state that undo restores. In `Party.undone` the
 * same fields hold the later state, which redo restores.
 */
export interface PartyLogEntry {
  deed: Deed;
  parts: Part[];
  before: MemberSnapshot[];
  /**
   * The earlier house rules, if the entry changed them. Such an entry affects everyone, including
   * members who join or return later.
   */
  houseRules?: HouseRules;
  /** The whole earlier party, if the entry is an import or a fresh start. */
  replaced?: Party;
}

export interface Party {
  /** The ruleset offered for the first character. Later ones are offered the last member's. */
  ruleset: Ruleset;
  houseRules: HouseRules;
  /** The players roll real dice, and the page asks for the results. */
  ownDice: boolean;
  /** The members, in order of id. */
  members: Member[];
  fight?: PartyFight | undefined;
  /** What has happened, oldest first. */
  log: PartyLogEntry[];
  /** The entries that can be redone. The last is redone first. */
  undone: PartyLogEntry[];
}

export function emptyParty(ruleset: Ruleset = "buffer", houseRules: HouseRules = {}): Party {
  return { ruleset, houseRules, ownDice: false, members: [], log: [], undone: [] };
}
