// Changing a party through its log, so that each change can be undone and redone.

import { InputError, t } from "stamina-ui/text";
import {
  type Deed,
  type Member,
  type MemberSnapshot,
  MOST_ENTRIES,
  MOST_MEMBERS,
  MOST_REPLACED,
  type Party,
  type PartyLogEntry,
} from "./model.js";
import { withDistinctNames } from "./names.js";

/**
 * The most member snapshots in the log. A large party therefore keeps fewer entries, and its log
 * still fits in the browser's storage.
 */
const MOST_SNAPSHOTS = 1500;

function withMembers(members: Member[], snapshots: MemberSnapshot[]): Member[] {
  const kept = members.filter(({ id }) => !snapshots.some((snapshot) => snapshot.id === id));
  const all = [...kept, ...snapshots.flatMap(({ member }) => member ?? [])];
  if (all.length > MOST_MEMBERS)
    throw new InputError(t("table.error.full", { most: MOST_MEMBERS }));
  return withDistinctNames(all).sort((a, b) => a.id - b.id);
}

/**
 * Exchanges the state that an entry holds with the party's. Returns the new party, and an entry
 * that holds the old state. Doing, undoing and redoing are all this one step.
 */
function swap(party: Party, entry: PartyLogEntry): [Party, PartyLogEntry] {
  const { before, houseRules, replaced } = entry;
  if (replaced) return [replaced, { ...entry, replaced: party }];
  const now = before.map(({ id }) => ({
    id,
    member: party.members.find((member) => member.id === id) ?? null,
  }));
  const members = withMembers(party.members, before);
  return [
    { ...party, members, ...(houseRules && { houseRules }) },
    { ...entry, before: now, ...(houseRules && { houseRules: party.houseRules }) },
  ];
}

function trimmed(log: PartyLogEntry[]): PartyLogEntry[] {
  let snapshots = 0;
  const tooOld = log.findLastIndex(({ before }) => {
    snapshots += before.length;
    return snapshots > MOST_SNAPSHOTS;
  });
  return log.slice(tooOld + 1).slice(-MOST_ENTRIES);
}

function forward(party: Party, entry: PartyLogEntry): Party {
  const [next, done] = swap(party, entry);
  return { ...next, log: trimmed([...next.log, done]) };
}

export interface NewEntry extends Pick<PartyLogEntry, "deed" | "parts" | "houseRules"> {
  after: MemberSnapshot[];
}

/** Applies a new entry and adds it to the log. Whatever could be redone is dropped. */
export function record(party: Party, { after, ...rest }: NewEntry): Party {
  return { ...forward(party, { ...rest, before: after }), undone: [] };
}

/**
 * Copies a party, keeping the replaced parties in its log only `depth` levels deep. The copy has
 * nothing to redo.
 */
export function limitReplaced(party: Party, depth: number): Party {
  const log = party.log.map(({ replaced, ...entry }) =>
    replaced && depth > 0 ? { ...entry, replaced: limitReplaced(replaced, depth - 1) } : entry,
  );
  return { ...party, log, undone: [] };
}

/**
 * Replaces the party with `incoming`, as an entry that can be undone. The players keep rolling their
 * own dice if either party did.
 */
export function replace(party: Party, deed: Deed, incoming: Party): Party {
  const replaced = { ...limitReplaced(incoming, 0), ownDice: incoming.ownDice || party.ownDice };
  return forward(limitReplaced(party, MOST_REPLACED - 1), {
    deed,
    parts: [],
    before: [],
    replaced,
  });
}

/** The entries that can be undone, newest first: those whose members have done nothing since. */
export function undoable({ log }: Party): PartyLogEntry[] {
  const busy = new Set<number>();
  const open: PartyLogEntry[] = [];
  for (const entry of log.toReversed()) {
    const { before, houseRules, replaced } = entry;
    if (houseRules) return busy.size === 0 ? [...open, entry] : open;
    const free = before.length > 0 && before.every(({ id }) => !busy.has(id));
    if (replaced ? entry === log.at(-1) : free) open.push(entry);
    for (const { id } of before) busy.add(id);
  }
  return open;
}

export function undo(party: Party, entry: PartyLogEntry): Party {
  if (!undoable(party).includes(entry)) throw new InputError(t("table.error.stale"));
  const log = party.log.filter((other) => other !== entry);
  const [earlier, undone] = swap({ ...party, log, undone: [] }, entry);
  return { ...earlier, undone: [...party.undone, undone].slice(-MOST_ENTRIES) };
}

export function redo(party: Party, entry: PartyLogEntry): Party {
  if (party.undone.at(-1) !== entry) throw new InputError(t("table.error.stale"));
  return { ...forward({ ...party, undone: [] }, entry), undone: party.undone.slice(0, -1) };
}

/**
 * The newest deed of one of some types. Dialogs start from the choices that it records. One that has
 * just been undone counts, since it is often undone to correct one choice.
 */
export function lastDeed<Type extends Deed["type"]>({ log, undone }: Party, ...types: Type[]) {
  return [...log, ...undone.slice(-1)]
    .map(({ deed }) => deed)
    .findLast((deed): deed is Extract<Deed, { type: Type }> =>
      types.some((type) => type === deed.type),
    );
}
