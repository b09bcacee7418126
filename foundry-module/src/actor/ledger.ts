// What the module stores on an actor. Foundry merges objects in an update but replaces arrays, so
// everything whose keys can come and go sits inside an array.

import type { Action, Character } from "stamina-engine/slim";
import { type Changes, isRecord } from "../foundry/changes.js";
import { ID } from "../foundry/id.js";
import { MONSTER_USES, type MonsterUse } from "../settings.js";
import type { Negative } from "../systems/adapter.js";

const VERSION = 1;
const LOG_LENGTH = 20;
const REMEMBERED_IDS = 100;

export const FLAGS_PATH = `flags.${ID}`;

export interface Flags {
  /** One for each ruleset and form that the actor has played in, the latest first. */
  ledgers: Ledger[];
  /** Ids of the latest requests, so that one sent twice counts once. */
  done: string[];
  /** The game master's choice for this actor, in place of the world's. */
  use: MonsterUse | null;
  /** Feet of speed lost, in place of what armour and load give. */
  speedLost: number | null;
  /** Numbers that a mapped system lacks, by their name in the mapping. `null` is a cleared one. */
  typed?: Record<string, number | null>;
}

export interface Ledger {
  form: string;
  character: Character;
  /** The hit points last given to the system. Any other value was set without the rules. */
  storedHp: number;
  /** Hit points that the system has moved by itself since the last entry. */
  drift: number;
  log: Entry[];
}

/** One thing that can be undone, with all that is needed to play it again. */
export interface Entry {
  id: string;
  before: Character;
  /** Temporary hit points before it. */
  temp: number;
  negative?: Negative;
  /** Hit points that the system moved by itself between the previous entry and this one. */
  drift: number;
  steps: Step[];
  /** What it came from, such as the name of a spell. */
  note?: string;
  used?: Change[];
  /** Statuses that come with being unconscious and that the actor had already. */
  riders?: string[];
}

export interface Step {
  action: Action;
  rolls?: number[];
  /** Damage that temporary hit points do not soak, nor the system's lowest hit points stop. */
  skipTemp?: boolean;
  sheet?: Particulars;
  /** How far the system's maximum falls once the action has landed, as from a life drain. */
  drain?: number;
  /** Makes a `set` of stamina relative to the stamina that there is when its turn comes. */
  shift?: number;
}

/** What one power or spell has of its own, in place of the sheet's number. */
export interface Particulars {
  surgeValue?: number;
  casterLevel?: number;
}

/** A number in the system's data, on the actor or one of its items, that moved by `by`. */
export interface Change {
  item?: string;
  path: string;
  by: number;
}

export class UnreadableFlags extends Error {
  constructor(readonly reason: "damaged" | "newer") {
    super(reason);
  }
}

const NO_FLAGS: Flags = { ledgers: [], done: [], use: null, speedLost: null };

const listOf = (value: unknown, test: (item: Record<string, unknown>) => boolean): boolean =>
  Array.isArray(value) && value.every((item) => isRecord(item) && test(item));

const isCharacter = (value: unknown): boolean => isRecord(value) && isRecord(value.sheet);

/** The core checks the actions and rolls themselves. */
export const areSteps = (value: unknown): boolean =>
  listOf(value, ({ action, sheet = {}, drain = 0, shift = 0 }) => {
    if (![drain, shift].every(Number.isInteger)) return false;
    const particular = (key: string) => key === "surgeValue" || key === "casterLevel";
    return isRecord(action) && isRecord(sheet) && Object.keys(sheet).every(particular);
  });

export const areChanges = (value: unknown): boolean =>
  listOf(value, ({ item = "", path, by }) => {
    return typeof item === "string" && /^system\./.test(String(path)) && Number.isFinite(by);
  });

const isEntry = ({
  id,
  before,
  temp,
  drift,
  steps,
  used = [],
  negative,
}: Record<string, unknown>) =>
  (negative === undefined || (isRecord(negative) && Number.isInteger(negative.hp))) &&
  typeof id === "string" &&
  isCharacter(before) &&
  [temp, drift].every(Number.isInteger) &&
  areSteps(steps) &&
  areChanges(used);

const isLedger = ({ form, character, storedHp, drift, log }: Record<string, unknown>) =>
  typeof form === "string" &&
  isCharacter(character) &&
  [storedHp, drift].every(Number.isInteger) &&
  listOf(log, isEntry);

/** The flags as they are stored, readable or not. */
export const rawFlags = (document: { flags: object }): unknown => (document.flags as Changes)[ID];

export function readFlags(actor: Actor): Flags {
  const raw = rawFlags(actor) ?? {};
  if (!isRecord(raw)) throw new UnreadableFlags("damaged");
  if (Object.keys(raw).length === 0) return NO_FLAGS;
  if (typeof raw.version === "number" && raw.version > VERSION) throw new UnreadableFlags("newer");
  const flags = { ...NO_FLAGS, ...raw };
  const sound =
    raw.version === VERSION &&
    listOf(flags.ledgers, isLedger) &&
    Array.isArray(flags.done) &&
    isRecord(flags.typed ?? {}) &&
    (flags.use === null || MONSTER_USES.includes(flags.use)) &&
    (flags.speedLost === null || (Number.isInteger(flags.speedLost) && flags.speedLost >= 0));
  if (!sound) throw new UnreadableFlags("damaged");
  return flags;
}

export function flagChanges(flags: Partial<Flags>): Changes {
  const entries = Object.entries({ version: VERSION, ...flags });
  return Object.fromEntries(entries.map(([key, value]) => [`${FLAGS_PATH}.${key}`, value]));
}

export const clearedFlags = (): Changes => flagChanges(NO_FLAGS);

export const isFor = (ledger: Ledger, ruleset: string, form: string): boolean =>
  ledger.character.sheet.ruleset === ruleset && ledger.form === form;

/** The changes that save a ledger, and the id of the request that made it. */
export function ledgerChanges(flags: Flags, ledger: Ledger, id?: string): Changes {
  const { form, character, log } = ledger;
  const others = flags.ledgers.filter(
    (other) => !isFor(other, character.sheet.ruleset, form) && ["", form].includes(other.form),
  );
  return flagChanges({
    ledgers: [{ ...ledger, log: log.slice(-LOG_LENGTH) }, ...others],
    done: id ? [...flags.done, id].slice(-REMEMBERED_IDS) : flags.done,
  });
}
