// The stored form of a party, the same in the browser's storage and in an exported file.

import {
  type Action,
  type Character,
  catalog,
  describeEvents,
  type Event,
  type HouseRules,
  parseAction,
  parseSheet,
  type Ruleset,
  status,
} from "stamina-engine/slim";
import { type Leg, LONGEST_MARCH, MOST_DAY_LEGS, readLegs } from "stamina-ui/text";
import { storedFight } from "./fight.js";
import {
  at,
  checkedBy,
  fail,
  flag,
  list,
  object,
  oneOf,
  optional,
  parseJson,
  positive,
  type Reader,
  text,
  variant,
  whole,
} from "./json.js";
import {
  type Deed,
  emptyParty,
  type Member,
  type MemberSnapshot,
  MOST_ENTRIES,
  MOST_MEMBERS,
  MOST_REPLACED,
  type Note,
  type Party,
  type PartyLogEntry,
  RATIONS,
  REMARKS,
  SAVE_BONUS,
  SPEED_LOST,
  type Step,
  type Value,
} from "./model.js";
import { storedName, withDistinctNames } from "./names.js";

const FORMAT = "stamina-party";
/**
 * The format that is written. It has the fields of format 2 and a `fight`, and its house rules,
 * characters and log can hold values that an older release would report as damaged.
 */
const VERSION = 3;
const MOST_LINES = 100;
/** The most stages in a day: its hours, and a halt after each leg. */
const MOST_STAGES = LONGEST_MARCH + MOST_DAY_LEGS;

export function writeParty(party: Party, indent?: number): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, ...party }, null, indent);
}

export const isParty = (json: unknown): boolean => at(json, "format") === FORMAT;

/** Reads all of a party or throws. The message is a clause that names the cause. */
export const readParty = (json: string): Party => partyFrom(parseJson(json));

export function partyFrom(json: unknown): Party {
  if (!isParty(json)) fail("notParty");
  const { format: _format, version: given, ...rest } = json as Record<string, unknown>;
  const version = positive(given, "version");
  if (version > VERSION) fail("newer", { version, known: VERSION });
  return version === 1 ? firstFormat(rest) : party(0)(rest, "");
}

const ids = list(positive, MOST_MEMBERS);
const marchers = { absent: ids, poorly: ids };
const progress = { begun: whole({ min: 1, max: MOST_STAGES }), fallen: list(text, MOST_MEMBERS) };
const length = whole({ min: 1, max: LONGEST_MARCH });

const ruleset: Reader<Ruleset> = (value, path) =>
  oneOf(catalog().rulesets.map(({ name }) => name))(value, path);

const houseRules = checkedBy<HouseRules>((houseRules) =>
  parseSheet({ ruleset: "buffer", constitution: 10, hitPoints: 1, houseRules }),
);

const member: Reader<Member> = (value, path) =>
  object<Member>({
    id: positive,
    name: storedName,
    speedLost: optional(whole(SPEED_LOST), 0),
    saveBonus: optional(whole(SAVE_BONUS), 0),
    rations: optional(whole(RATIONS)),
    character: (character) =>
      checkedBy<Character>(status)(character, `${at(value, "name")} (${path})`),
  })(value, path);

/** Reads a list of objects whose ids must be unique. */
const byId =
  <T extends { id: number }>(item: Reader<T>): Reader<T[]> =>
  (value, path) => {
    const items = list(item, MOST_MEMBERS)(value, path);
    const twice = items.find(({ id }, index) => items.findIndex((one) => one.id === id) < index);
    return twice ? fail("twice", { path, id: twice.id }) : items;
  };

const members: Reader<Member[]> = (value, path) =>
  withDistinctNames(byId(member)(value, path).sort((a, b) => a.id - b.id));

const before = byId<MemberSnapshot>((value, path) => {
  const snapshot = object<MemberSnapshot>({ id: positive, member: optional(member, null) })(
    value,
    path,
  );
  const { id } = snapshot;
  return (snapshot.member?.id ?? id) === id ? snapshot : fail("otherId", { path, id });
});

const scalar: Reader<Value> = (value = null, path) =>
  typeof value === "object" && value ? text(value, path) : (value as Value);

const notes = list(
  variant<Note>({
    changed: { field: text, before: scalar, after: scalar },
    refused: { code: text },
    ...(Object.fromEntries(REMARKS.map((type) => [type, {}])) as Record<
      (typeof REMARKS)[number],
      Record<string, never>
    >),
  }),
  MOST_LINES,
);

const step = object<Step>({
  action: checkedBy<Action>(parseAction),
  events: checkedBy<Event[]>(describeEvents),
  hideFaces: optional(flag),
  stage: optional(whole({ min: 0, max: MOST_STAGES - 1 })),
});

const sentences = { who: text, title: text, lines: list(text, MOST_LINES) };

const dealt = { amount: whole({ min: 0, max: Number.MAX_SAFE_INTEGER }), roll: optional(step) };

const deed = variant<Deed>({
  action: {},
  join: {},
  leave: {},
  edit: {},
  rations: {},
  halt: {},
  start: {},
  rules: { notes },
  ruleset: { ruleset },
  hardship: marchers,
  hardships: { ...marchers, ...progress, count: length },
  travel: { ...marchers, ...progress, legs: checkedBy<Leg[]>(readLegs) },
  march: { legs: length, planned: length, unit: oneOf(["hour", "hex", "stretch"]) },
  hit: dealt,
  heal: dealt,
  camp: { poorly: flag, heals: flag, eats: optional(flag) },
  import: { file: text },
  text: sentences,
});

// A stage has at most two steps: a save, and then its hardship.
const parts = list(object({ who: text, steps: list(step, 2 * MOST_STAGES), notes }), MOST_MEMBERS);

/**
 * Reads a party. The log entry of an import or a fresh start holds the party that it replaced, so
 * parties nest, and `depth` counts how many enclose this one.
 */
function party(depth: number): Reader<Party> {
  const entry = object<PartyLogEntry>({
    deed,
    parts,
    before,
    houseRules: optional(houseRules),
    replaced: optional((value, path) =>
      depth > MOST_REPLACED ? fail("unknownField", { path }) : party(depth + 1)(value, path),
    ),
  });
  const entries = optional(list(entry, MOST_ENTRIES), [] as PartyLogEntry[]);
  return object<Party>({
    ruleset,
    houseRules: optional(houseRules, {}),
    ownDice: optional(flag, false),
    members,
    fight: optional(storedFight),
    log: entries,
    undone: entries,
  });
}

type FirstFormatEntry = Omit<Extract<Deed, { type: "text" }>, "type"> & {
  everyone?: boolean;
  before: MemberSnapshot[];
};

/**
 * Reads format 1, whose log is only sentences, and whose house rules are only on its characters.
 */
function firstFormat(json: unknown): Party {
  const entry = object<FirstFormatEntry>({ ...sentences, everyone: optional(flag), before });
  const old = object({
    members,
    log: optional(list(entry, MOST_ENTRIES), [] as FirstFormatEntry[]),
  })(json, "");
  const rulesOf = (one?: Member | null) => one?.character.sheet.houseRules ?? {};
  const log = old.log.map(
    ({ everyone, before, ...words }): PartyLogEntry => ({
      deed: { type: "text", ...words },
      parts: [],
      before,
      ...(everyone && { houseRules: rulesOf(before[0]?.member) }),
    }),
  );
  const first = old.members[0] ?? log.at(-1)?.before[0]?.member;
  return {
    ...emptyParty(first?.character.sheet.ruleset, rulesOf(first)),
    members: old.members,
    log,
  };
}
