// What an actor's log is made of. These fields are stored, so their names cannot change.

import type { Action, Character, Sheet } from "stamina-engine/slim";
import type { MarchUnit } from "stamina-ui/text";

/** An action of the core, with all that is needed to play it again. */
export interface RecordedAction {
  action: Action;
  rolls?: number[];
  /** How far the system's maximum falls after the action, as from a life drain. */
  drain?: number;
  /**
   * How far the system's maximum moves after the action, taking the hit points with it, as with a
   * level.
   */
  grows?: number;
  /**
   * Makes a `set` of stamina, hit points or surges add this to the value that it finds when it is
   * replayed.
   */
  shift?: number;
}

/**
 * Who wrote a value straight to the system's hit points:
 * - `code`: a macro or a module.
 * - `person`: somebody who typed it.
 * - `hook`: another module, in place of the value that the rules gave.
 * - `level`: the system, along with a new maximum.
 */
export type Writer = "code" | "person" | "hook" | "level";

/**
 * A value that was written straight to the system's hit points. A rise by `code` counts as healing,
 * and any other rise is taken literally.
 */
export interface WrittenHp {
  to: number;
  by: Writer;
  /** The value was the maximum, and asks for a full heal. */
  full?: boolean;
}

/** One step of an entry: an action, or hit points that were written directly. */
export type Step = RecordedAction | WrittenHp;

export const isAction = (step: Step): step is RecordedAction => "action" in step;

/** A step that only moves the maximum, and the hit points with it. */
export const growing = (grows: number): RecordedAction => ({ action: { type: "set" }, grows });

/** How far the steps drain the system's maximum in all. */
export const drainOf = (steps: Step[] = []): number =>
  steps.reduce((sum, step) => sum + ((isAction(step) && step.drain) || 0), 0);

/**
 * A change of `by` to a count in the system's data, such as spell slots, on the actor or one of its
 * items.
 */
export interface ResourceChange {
  item?: string;
  path: string;
  by: number;
  /** The count before the change. It is kept only for a count that was or became negative. */
  from?: number;
}

/** The values that the system stores and the rules change. */
export interface SystemValues {
  hp: number;
  temp: number;
  /** The surges left, where the system counts them. */
  surges?: number;
}

/**
 * Why an actor's maximums are not its own for now. `shaped` is another shape that has kept the
 * actor's hit points.
 */
export type TemporaryMaximum = "shaped";

/** The march that an entry's steps were taken on. Every marcher's entry holds the same. */
export interface Marched {
  unit: MarchUnit;
  /** How many of that unit were begun. `planned` is how many were meant. */
  legs: number;
  planned: number;
  /** For hours of travel across hexes, the hex that each hour was walked in, or 0 for none. */
  hexes?: number[];
  /** How far the march advanced world time. */
  seconds?: number | undefined;
}

/**
 * One thing that happened to an actor. Entries are replayed in the order of `seq`, then of `id`.
 */
export interface LogEntry {
  id: string;
  seq: number;
  /** The actor's sheet at the time, if it had changed since the entry before. */
  sheet?: Sheet | undefined;
  /** Whether `sheet` is that of a temporary shape. It is stored only along with `sheet`. */
  passing?: TemporaryMaximum | undefined;
  /** A character that replaces whatever the earlier entries led to. */
  start?: Character;
  steps?: Step[];
  /** The id of the entry that this one takes back. */
  undoes?: string;
  /** The entry is book-keeping: it has no card and cannot be undone. */
  silent?: boolean;
  /**
   * Several clients may write the entry, since its id comes from an event that they all received.
   */
  once?: boolean;
  /** The entry removes a dead status that the rules did not give. */
  revives?: boolean;
  /** The entry needs no concentration check, or whatever else the system does after a hit. */
  quiet?: boolean;
  /** A line for the card that says what the entry came from, such as the name of a spell. */
  note?: string;
  march?: Marched;
  /** What the system used up or refilled along with the entry, which an undo reverses. */
  used?: ResourceChange[];
  /**
   * Changes to the actor's items that follow the entry, such as eating a ration. `applyItemChanges`
   * makes them.
   */
  owes?: ResourceChange[];
  /**
   * The statuses that come with being unconscious and that the actor had already. An undo leaves
   * these.
   */
  riders?: string[];
  /**
   * For a drain or written hit points, the last `seq` that the writer had seen. Later entries
   * overlapped.
   */
  saw?: number;
  /** For written hit points, the total that the writer had seen. */
  from?: number;
  /** For a hit or written hit points, when the entry was made, in seconds by the server's clock. */
  at?: number | undefined;
  /** For a hit or written hit points in combat, a digest of whose turn it was. */
  turn?: string | undefined;
  /** The values that the entry's update wrote to the system's own fields. */
  left?: SystemValues;
}

/** What a log has come to: a character, and what the next change of its sheet must know. */
export interface LogState {
  character: Character;
  /**
   * The character from before a change of rules, until something else happens. Changing back
   * restores it.
   */
  unconverted?: Character;
  passing?: TemporaryMaximum | undefined;
  /** The system stores how many hit points are lost, so they move with their maximum. */
  keepsLoss?: boolean;
}

export type Position = Pick<LogEntry, "seq" | "id">;

export const inOrder = (a: Position, b: Position): number =>
  a.seq - b.seq || (a.id < b.id ? -1 : Number(a.id > b.id));

/** The state after a log's first `count` entries, which are no longer stored. */
export interface Checkpoint {
  count: number;
  last: Position;
  state: LogState;
}

export interface Log {
  checkpoint: Checkpoint;
  /** The entries since the checkpoint, sorted by `inOrder`. */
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
