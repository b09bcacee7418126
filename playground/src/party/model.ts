// A party and its log, as plain data. The log holds what happened, and `words.ts` tells it.

import type { Action, Character, Event, HouseRules, Ruleset, Sheet } from "stamina-engine/slim";
import type { MarchUnit } from "stamina-ui/text";

export const MOST_MEMBERS = 50;
export const MOST_ENTRIES = 200;
/** How many imports or fresh starts running can be undone. */
export const MOST_REPLACED = 3;
export const MARCH_UNITS: MarchUnit[] = ["hour", "hex", "stretch"];
export const LONGEST_NAME = 80;
/** Well inside what the engine takes, so that no stored number makes an action fail. */
export const SPEED_LOST = { min: 0, max: 1000 };
export const SAVE_BONUS = { min: -100, max: 100 };

export interface Member {
  id: number;
  name: string;
  /** Feet lost to armour and load. */
  speedLost: number;
  /** Added to the save against collapse. */
  saveBonus: number;
  character: Character;
}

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
}

export type Value = number | string | boolean | null;

/** Only older logs hold "afresh": a change of ruleset once made a new character. */
export const REMARKS = ["afresh", "carried", "saved", "capped", "collapsed", "lifeless"] as const;

/** What the engine's events do not say. */
export type Note =
  | { type: "changed"; field: string; before: Value; after: Value }
  | { type: "refused"; code: string }
  | { type: (typeof REMARKS)[number] };

/** One character's share in an entry. */
export interface Part {
  who: string;
  steps: Step[];
  notes: Note[];
}

/** Who meets a hardship, and how. Whoever is not listed takes part, and handles it well. */
export interface Hardship {
  absent: number[];
  poorly: number[];
}

export interface Camp {
  poorly: boolean;
  /** The base game's night restores all hit points. */
  heals: boolean;
}

export type Deed =
  | { type: "action" | "join" | "leave" | "edit" | "halt" | "start" }
  | { type: "rules"; notes: Note[] }
  | ({ type: "hardship" } & Hardship)
  | { type: "march"; legs: number; planned: number; unit: MarchUnit }
  | { type: "hit"; amount: number; roll?: Step }
  | ({ type: "camp" } & Camp)
  | { type: "import"; file: string }
  /** Format 1 kept only the sentences. */
  | { type: "text"; who: string; title: string; lines: string[] };

/** `member` is null for one who is not in the party. */
export interface MemberSnapshot {
  id: number;
  member: Member | null;
}

/** One thing that happened, with all that undo needs. In `undone`, it has what redo needs instead. */
export interface PartyLogEntry {
  deed: Deed;
  parts: Part[];
  before: MemberSnapshot[];
  /** The rules that it replaced. They bear on everyone, those who join or return later included. */
  houseRules?: HouseRules;
  /** The whole party that it replaced. */
  replaced?: Party;
}

export interface Party {
  /** For the first character. Later ones start with the ruleset of the last. */
  ruleset: Ruleset;
  houseRules: HouseRules;
  /** The players roll, and the page asks what came up. */
  ownDice: boolean;
  /** In order of id. */
  members: Member[];
  /** Oldest first. */
  log: PartyLogEntry[];
  /** What can be redone, the next being last. */
  undone: PartyLogEntry[];
}

export function emptyParty(ruleset: Ruleset = "buffer", houseRules: HouseRules = {}): Party {
  return { ruleset, houseRules, ownDice: false, members: [], log: [], undone: [] };
}
