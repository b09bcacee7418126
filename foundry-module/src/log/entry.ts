// What an actor's log is made of.

import type { Action, Character, Sheet } from "stamina-engine/slim";
import type { MarchUnit } from "stamina-ui/text";

/** An action of the core, with all that is needed to play it again. */
export interface RecordedAction {
  action: Action;
  rolls?: number[];
  /** How far the system's maximum falls once the action has landed, as from a life drain. */
  drain?: number;
  /** How far the system's maximum then moves, and the hit points with it, as with a level. */
  grows?: number;
  /** Makes a `set` of stamina, hit points or surges relative to what there is when its turn comes. */
  shift?: number;
}

/**
 * Who wrote a number:
 * - `code`: a macro or a module.
 * - `person`: somebody who typed it.
 * - `hook`: another module, in place of the number that the rules gave.
 * - `level`: the system, along with a new maximum.
 */
export type Writer = "code" | "person" | "hook" | "level";

/** A number written as the system's hit points, as its writer meant it. Only code's is healing, and the others' are literal. */
export interface WrittenHp {
  to: number;
  by: Writer;
  /** It was written as the maximum, and asks for a full heal. */
  full?: boolean;
}

export type Step = RecordedAction | WrittenHp;

export const isAction = (step: Step): step is RecordedAction => "action" in step;

/** A deed that only moves the maximum, and the hit points with it. */
export const growing = (grows: number): RecordedAction => ({ action: { type: "set" }, grows });

export const drainOf = (steps: Step[] = []): number =>
  steps.reduce((sum, step) => sum + ((isAction(step) && step.drain) || 0), 0);

/** A number in the system's data, on the actor or one of its items, that moves by `by`. */
export interface ResourceChange {
  item?: string;
  path: string;
  by: number;
  /** Where it stood before. */
  from?: number;
}

/** The numbers that the system stores and the rules move. */
export interface SystemValues {
  hp: number;
  temp: number;
  /** Only where the system counts surges. */
  surges?: number;
}

/** A passing state in which the maximums are not the creature's own: it is in another shape, and has kept its hit points. */
export type TemporaryMaximum = "shaped";

/** The march that an entry's steps were taken on. It is the same for all who marched. */
export interface Marched {
  unit: MarchUnit;
  /** How many legs were begun, and how many were meant. */
  legs: number;
  planned: number;
  /** How far it moved the clock. */
  seconds?: number | undefined;
}

/** One thing that happened to an actor. Entries count in the order of `seq`, then of `id`. */
export interface LogEntry {
  id: string;
  seq: number;
  /** The sheet that it was made with, if that had changed since the entry before. */
  sheet?: Sheet | undefined;
  /** Goes with the sheet. */
  passing?: TemporaryMaximum | undefined;
  /** A character that takes the place of all that went before. */
  start?: Character;
  steps?: Step[];
  /** The id of the entry that this one takes back. */
  undoes?: string;
  /** It keeps the books: it has no card and cannot be undone. */
  silent?: boolean;
  /** Several clients may write it, since its id comes from an event that they all heard. */
  once?: boolean;
  /** It lifts a dead status that the rules did not give. */
  revives?: boolean;
  /** What follows a hit, such as a concentration check, has been seen to. */
  quiet?: boolean;
  /** What it came from, such as the name of a spell. */
  note?: string;
  march?: Marched;
  /** What the system used up or refilled for it, which an undo reverses. */
  used?: ResourceChange[];
  /** What must still be done to the actor's items for it, such as eating a ration. */
  owes?: ResourceChange[];
  /** Statuses that come with being unconscious and that the actor had already. */
  riders?: string[];
  /** For a drain or a written number, the last sequence number that its writer had seen. */
  saw?: number;
  /** For a written number, the number that its writer had seen. */
  from?: number;
  /** For a hit, when it was written, in seconds by the server's clock. */
  at?: number | undefined;
  /** For a hit in combat, a digest of whose turn it was. */
  turn?: string | undefined;
  /** The numbers that were written with it. */
  left?: SystemValues;
}

/** A character, and what the next change of its sheet needs to know. */
export interface LogState {
  character: Character;
  /** The character as it was before a change of rules, while nothing has happened since. Changing back restores it. */
  unconverted?: Character;
  passing?: TemporaryMaximum | undefined;
  /** The system stores how many hit points are lost, so they move with their maximum. */
  keepsLoss?: boolean;
}

export type Position = Pick<LogEntry, "seq" | "id">;

export const inOrder = (a: Position, b: Position): number =>
  a.seq - b.seq || (a.id < b.id ? -1 : Number(a.id > b.id));

/** The state that the first `count` entries led to, which are no longer stored. */
export interface Checkpoint {
  count: number;
  last: Position;
  state: LogState;
}

export interface Log {
  checkpoint: Checkpoint;
  /** In order. */
  entries: LogEntry[];
}

export const beginLog = (character: Character, passing?: TemporaryMaximum): Log => ({
  checkpoint: {
    count: 0,
    last: { seq: 0, id: "" },
    state: { character, ...(passing && { passing }) },
  },
  entries: [],
});
