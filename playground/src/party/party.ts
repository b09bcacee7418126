// A party and its log, as plain data. Each function returns a new party.

import {
  type Action,
  apply,
  type Character,
  createCharacter,
  type HouseRules,
  type Sheet,
  updateSheet,
} from "stamina-engine/slim";
import { describe, InputError, t } from "../../../ui/src/text.js";
import { withChanges } from "./changes.js";

export const MOST_MEMBERS = 50;
export const MOST_ENTRIES = 200;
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

/** One thing that happened. It keeps the members as they were, which is all that undo needs. */
export interface Entry {
  who: string;
  title: string;
  lines: string[];
  /** It bears on the whole table, those who join or return later included. */
  everyone?: true;
  /** `member` is null for one who had not joined yet. */
  before: { id: number; member: Member | null }[];
}

export interface Party {
  /** In order of id. */
  members: Member[];
  /** Oldest first. */
  log: Entry[];
}

export interface Profile extends Omit<Member, "id" | "character"> {
  sheet: Sheet;
}

export function readName(text: string): string {
  const name = text.trim();
  if (!name) throw new InputError("Enter a name.");
  if (name.length > LONGEST_NAME) throw new InputError(`Keep it to ${LONGEST_NAME} characters.`);
  return name;
}

type Change = Entry["before"][number];

function replaced(members: Member[], changes: Change[]): Member[] {
  const kept = members.filter(({ id }) => !changes.some((change) => change.id === id));
  const all = [...kept, ...changes.flatMap(({ member }) => member ?? [])];
  if (all.length > MOST_MEMBERS) {
    throw new InputError(`A party holds at most ${MOST_MEMBERS} characters.`);
  }
  return all.sort((a, b) => a.id - b.id);
}

function record(party: Party, changes: Change[], words: Omit<Entry, "before">): Party {
  const before = changes.map(({ id }) => ({
    id,
    member: party.members.find((member) => member.id === id) ?? null,
  }));
  return {
    members: replaced(party.members, changes),
    log: [...party.log, { ...words, before }].slice(-MOST_ENTRIES),
  };
}

function memberOf(party: Party, id: number): Member {
  const member = party.members.find((candidate) => candidate.id === id);
  if (!member) throw new InputError("This character is no longer in the party.");
  return member;
}

/** A table plays by one set of house rules, which each character carries, even the last to leave. */
export function houseRulesOf({ members, log }: Party): HouseRules {
  return (members[0] ?? log.at(-1)?.before[0]?.member)?.character.sheet.houseRules ?? {};
}

export function act(party: Party, id: number, action: Action, rolls?: number[]): Party {
  const member = memberOf(party, id);
  const { character, events } = apply(member.character, action, { rolls });
  const words = { who: member.name, ...describe(action, events) };
  return record(party, [{ id, member: { ...member, character } }], words);
}

function freeId({ members, log }: Party): number {
  // Someone who has left may yet come back through undo, so their id stays taken.
  const taken = new Set([...members, ...log.flatMap(({ before }) => before)].map(({ id }) => id));
  let id = Math.max(0, ...taken) + 1;
  // An imported id may be the highest that a file can hold.
  if (!Number.isSafeInteger(id)) id = 1;
  while (taken.has(id)) id++;
  return id;
}

export function join(party: Party, { sheet, ...rest }: Profile): Party {
  const id = freeId(party);
  const character = createCharacter({ ...sheet, houseRules: houseRulesOf(party) });
  const words = { who: rest.name, title: "Joins the party", lines: [] };
  return record(party, [{ id, member: { id, ...rest, character } }], words);
}

/** Takes only what differs from `opened`, the member as the form showed it, for it may have changed since. */
export function edit(party: Party, opened: Member, { sheet: edited, ...details }: Profile): Party {
  const { id, character: shown, ...shownDetails } = opened;
  const { id: _id, character: old, ...oldDetails } = memberOf(party, id);
  const rest = withChanges(oldDetails, shownDetails, details);
  const sheet = {
    ...withChanges(old.sheet, shown.sheet, edited),
    houseRules: old.sheet.houseRules,
  };
  const same = sheet.ruleset === old.sheet.ruleset;
  const character = same ? updateSheet(old, sheet) : createCharacter(sheet);
  const lines = same ? [] : [`Starts afresh under ${t(`ruleset.${sheet.ruleset}`)}.`];
  const words = { who: rest.name, title: "Sheet changed", lines };
  return record(party, [{ id, member: { id, ...rest, character } }], words);
}

export function leave(party: Party, id: number): Party {
  const words = { who: memberOf(party, id).name, title: "Leaves the party", lines: [] };
  return record(party, [{ id, member: null }], words);
}

export function settingText(houseRules: HouseRules, name: keyof HouseRules): string {
  const value = houseRules[name] ?? "as written";
  return typeof value === "boolean" ? t(`houseRules.${value ? "on" : "off"}`) : `${value}`;
}

export function adoptRules(party: Party, houseRules: HouseRules): Party {
  const changes = party.members.map((member) => {
    const character = updateSheet(member.character, { ...member.character.sheet, houseRules });
    return { id: member.id, member: { ...member, character } };
  });
  const names = Object.keys(houseRules) as (keyof HouseRules)[];
  const lines = names.map(
    (name) => `${t(`houseRule.${name}.name`)}: ${settingText(houseRules, name)}.`,
  );
  if (lines.length === 0) lines.push("The rules as written.");
  return record(party, changes, { who: "Everyone", title: "House rules", lines, everyone: true });
}

/** The entries that can be taken back: those whose members have done nothing since. */
export function undoable({ log }: Party): Entry[] {
  const busy = new Set<number>();
  const open: Entry[] = [];
  for (const entry of log.toReversed()) {
    if (entry.everyone) return busy.size === 0 ? [entry] : open;
    if (entry.before.every(({ id }) => !busy.has(id))) open.push(entry);
    for (const { id } of entry.before) busy.add(id);
  }
  return open;
}

export function undo(party: Party, entry: Entry): Party {
  if (!undoable(party).includes(entry)) {
    throw new InputError("The party has changed since, so this cannot be undone.");
  }
  return {
    members: replaced(party.members, entry.before),
    log: party.log.filter((other) => other !== entry),
  };
}
