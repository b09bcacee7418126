// Reads and checks the module's flags on an actor: the choices made for it, and its logs.

import { type Changes, isRecord } from "../foundry/changes.js";
import { FLAGS_PATH } from "../foundry/id.js";

/** The format of the flags and logs that this release writes. */
export const VERSION = 3;

/** Whether a monster plays by the rules, and if so what its stamina is under `buffer`. */
export const MONSTER_USES = ["off", "keepTotal", "stamina", "noStamina"] as const;
export type MonsterUse = (typeof MONSTER_USES)[number];

export interface Choices {
  /** The game master's choice for this actor, in place of the world's. */
  use: MonsterUse | null;
  /** Feet of speed lost, in place of what armour and load give. */
  speedLost: number | null;
  /**
   * Values that a mapped system lacks, typed in by hand, by their name in the mapping. `null`
   * clears one.
   */
  typed?: Record<string, number | null>;
  /** The borrowed shape that a disguise was put on top of. */
  shapeBeneath?: string;
}

export interface Flags extends Choices {
  /** The stored logs. An unlinked token and each borrowed shape have their own. */
  logs: Record<string, unknown>;
  /** What format 1 stored in place of logs. */
  ledgers: unknown[];
}

export class UnreadableFlags extends Error {
  constructor(readonly reason: "damaged" | "newer") {
    super(reason);
  }
}

/** Throws `UnreadableFlags` unless a condition on stored data holds. */
export function check(sound: unknown): asserts sound {
  if (!sound) throw new UnreadableFlags("damaged");
}

const NO_FLAGS: Flags = { use: null, speedLost: null, logs: {}, ledgers: [] };

export function readFlags(raw: unknown): Flags {
  const stored = raw ?? {};
  check(isRecord(stored));
  if (Object.keys(stored).length === 0) return NO_FLAGS;
  const { version } = stored;
  if (typeof version === "number" && version > VERSION) throw new UnreadableFlags("newer");
  const flags = { ...NO_FLAGS, ...stored };
  check(version === 1 || version === 2 || version === VERSION);
  check(isRecord(flags.logs) && Array.isArray(flags.ledgers) && isRecord(flags.typed ?? {}));
  check(flags.use === null || MONSTER_USES.includes(flags.use));
  check(flags.speedLost === null || (Number.isInteger(flags.speedLost) && flags.speedLost >= 0));
  return flags;
}

export function flagChanges(flags: Partial<Flags>): Changes {
  const entries = Object.entries({ version: VERSION, ...flags });
  return Object.fromEntries(entries.map(([key, value]) => [`${FLAGS_PATH}.${key}`, value]));
}
