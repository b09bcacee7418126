// Changes to a party's members and house rules. Each returns a new party, or the same object if
// nothing changes.

import {
  apply,
  type Character,
  convert,
  createAtShare,
  createCharacter,
  type HouseRules,
  type Ruleset,
  type Sheet,
  updateSheet,
} from "stamina-engine/slim";
import { InputError, t } from "stamina-ui/text";
import { withChanges } from "./changes.js";
import { record } from "./history.js";
import type { Health, Member, Note, Part, Party, Profile } from "./model.js";
import { changes, gaugeNotes, ruleNotes } from "./notes.js";

export function memberOf(party: Party, id: number): Member {
  const member = party.members.find((candidate) => candidate.id === id);
  if (!member) throw new InputError(t("table.error.gone"));
  return member;
}

const noted = ({ name }: Member, notes: Note[] = []): Part => ({ who: name, steps: [], notes });

function freeId({ members, log, fight }: Party): number {
  // Someone who has left may yet come back through undo, so their id stays taken, as do their arms.
  const known = [...members, ...log.flatMap(({ before }) => before), ...(fight?.arms ?? [])];
  const taken = new Set(known.map(({ id }) => id));
  let id = Math.max(0, ...taken) + 1;
  // An imported id may be the highest that a file can hold.
  if (!Number.isSafeInteger(id)) id = 1;
  while (taken.has(id)) id++;
  return id;
}

function arriving(sheet: Sheet, { hp, tempHp, dead }: Health): Character {
  const wounded = createAtShare(sheet, hp, sheet.hitPoints);
  return apply(wounded, { type: "set", tempHp, ...(dead && { dead }) }).character;
}

/** Adds a member, at full strength unless an imported actor brings its `health`. */
export function join(party: Party, { sheet, ...rest }: Profile, health?: Health): Party {
  const id = freeId(party);
  const fresh = createCharacter({ ...sheet, houseRules: party.houseRules });
  const character = health ? arriving(fresh.sheet, health) : fresh;
  const member = { id, ...rest, character };
  const parts = [noted(member, gaugeNotes(fresh, character))];
  return record(party, { deed: { type: "join" }, parts, after: [{ id, member }] });
}

/**
 * Saves the character form. Only what differs from `opened`, the member as the form first showed
 * it, is applied, since another tab may have changed the member meanwhile.
 */
export function edit(party: Party, opened: Member, { sheet: edited, ...details }: Profile): Party {
  const { id, character: shown, ...shownDetails } = opened;
  const { id: _id, character: old, ...oldDetails } = memberOf(party, id);
  const rest = withChanges(oldDetails, shownDetails, details);
  const sheet = {
    ...withChanges(old.sheet, shown.sheet, edited),
    houseRules: old.sheet.houseRules,
  };
  const edits = changes({ ...oldDetails, ...old.sheet }, { ...rest, ...sheet });
  if (edits.length === 0) return party;
  const change = sheet.ruleset === old.sheet.ruleset ? updateSheet : convert;
  const member = { id, ...rest, character: change(old, sheet) };
  const parts = [noted(member, [...edits, ...gaugeNotes(old, member.character)])];
  return record(party, { deed: { type: "edit" }, parts, after: [{ id, member }] });
}

/** What a member is given because another ruleset needs it. */
export type Supplied = Partial<Sheet & Pick<Member, "saveBonus">>;

/**
 * Moves everybody to one ruleset, each with the same share of their hit points. `scores` gives, by
 * id, what the ruleset needs and a member lacks.
 */
export function adoptRuleset(
  party: Party,
  ruleset: Ruleset,
  scores: Record<number, Supplied> = {},
): Party {
  const moving = party.members.filter(({ character }) => character.sheet.ruleset !== ruleset);
  if (moving.length === 0) return party;
  const parts: Part[] = [];
  const after = moving.map((member) => {
    const { id, character: old } = member;
    const { saveBonus = member.saveBonus, ...supplied } = scores[id] ?? {};
    const sheet = { ...old.sheet, ...supplied, ruleset };
    const character = convert(old, sheet);
    const edits = changes({ ...old.sheet, saveBonus: member.saveBonus }, { ...sheet, saveBonus });
    parts.push(noted(member, [...edits, ...gaugeNotes(old, character)]));
    return { id, member: { ...member, saveBonus, character } };
  });
  return record(party, { deed: { type: "ruleset", ruleset }, parts, after });
}

/** Sets some members' rations. One who is given no number no longer counts them. */
export function restock(party: Party, packs: Pick<Member, "id" | "rations">[]): Party {
  if (packs.length === 0) return party;
  const parts: Part[] = [];
  const after = packs.map(({ id, rations }) => {
    const old = memberOf(party, id);
    const member = withChanges(old, old, { ...old, rations });
    parts.push(noted(member, changes(old, member)));
    return { id, member };
  });
  return record(party, { deed: { type: "rations" }, parts, after });
}

export function leave(party: Party, id: number): Party {
  const parts = [noted(memberOf(party, id))];
  return record(party, { deed: { type: "leave" }, parts, after: [{ id, member: null }] });
}

/**
 * Notes on how a member's house rules differ from `rules`. Only a file can bring in a member whose
 * rules differ from the party's.
 */
export const ownRules = ({ character }: Member, rules: HouseRules): Note[] =>
  ruleNotes(rules, character.sheet.houseRules ?? {});

export function adoptRules(party: Party, houseRules: HouseRules): Party {
  const notes = ruleNotes(party.houseRules, houseRules);
  const shared = party.members.every((member) => ownRules(member, houseRules).length === 0);
  if (notes.length === 0 && shared) return party;
  const parts: Part[] = [];
  const after = party.members.map((member) => {
    const { sheet } = member.character;
    const character = convert(member.character, { ...sheet, houseRules });
    const strayed = ownRules(member, party.houseRules).length > 0;
    const own = strayed ? ruleNotes(sheet.houseRules ?? {}, houseRules) : [];
    const moved = [...own, ...gaugeNotes(member.character, character)];
    if (moved.length > 0) parts.push(noted(member, moved));
    return { id: member.id, member: { ...member, character } };
  });
  return record(party, { deed: { type: "rules", notes }, parts, after, houseRules });
}
