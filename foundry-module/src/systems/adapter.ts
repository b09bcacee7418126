import type { Event, MetamagicFeat, Sheet, Status } from "stamina-engine/slim";
import type { Change } from "../actor/ledger.js";
import type { Changes } from "../foundry/changes.js";

/**
 * Everything that the module knows about one game system. An adapter reads and writes the system's
 * data, and turns its events into actions with `markUpdate` (when the system is about to write an
 * update) or `perform` (when it is not). Direct updates of hit points need no code in it.
 */
export interface SystemAdapter {
  /** Update paths. Each is also the `name` of its input on a sheet. */
  paths: {
    hp: string;
    temp?: string | undefined;
    /** The maximum, if a sheet has a box for it. */
    max?: string | undefined;
    /** Hit points as their distance from the maximum, if updates can hold them that way. */
    offset?: string;
  };
  /** The global path of the class that creatures are made from, if it is not the configured one. */
  actorClass?: string;
  /** Ids of the system's own statuses. `riders` are those that come with being unconscious. */
  statuses: { unconscious?: string; dead?: string; riders?: string[] };
  /** Where the compact bar goes on a sheet: after the first of these selectors that matches. */
  barAnchors: string[];

  /** The actor by the system's own numbers, or `null` if it is not a creature. It must be cheap. */
  read(actor: Actor): Creature | null;
  /** The update that stores an outcome. It never holds the maximum. */
  write(actor: Actor, outcome: Outcome): { changes: Changes; options?: Changes };
  /** The prepared fields to replace so that sheets and bars show the rules' hit points. */
  overlay(
    actor: Actor,
    status: Status,
  ): { target: object; values: Record<string, number | boolean> };
  /** What armour and load cost in speed. */
  speedLost(actor: Actor): SpeedLoss[];
  /** The bonus on a save against collapse. */
  saveBonus(actor: Actor): number;

  /** Tells special updates, given expanded, from plain changes of hit points. */
  classify?(actor: Actor, changes: Changes, options: Changes): UpdateKind | undefined;
  /** The food or water that a surge would use up, if the actor carries any. */
  ration?(actor: Actor): { name: string; change: Change } | undefined;
  /** The metamagic feats that the actor has. Without this, all are offered. */
  feats?(actor: Actor): MetamagicFeat[];
  /** Runs once for each hit, on the client that wrote it, with the whole amount. */
  afterHit?(actor: Actor, amount: number): unknown;
  /** Whether the options of an update ask that `afterHit` be skipped. */
  isQuiet?(options: Changes): boolean;
  /** Registers the system's hooks and wrappers. Runs during `init`, with or without a DOM. */
  install(): void;
  /** Adds controls to the system's dialogs. Import them here, so that they load only with a DOM. */
  installInterface?(): Promise<void>;
  /** What the game master does on the first run, before `next` asks them for a ruleset. */
  setUp?(next: () => unknown): unknown;
}

export interface Creature {
  sheet: Omit<Sheet, "ruleset" | "houseRules">;
  /** Current hit points, from 0 to `sheet.hitPoints`. */
  hp: number;
  /** Only where the system's hit points can be negative. */
  negative?: Negative;
  /** The surges left, if the system counts them. Its count then wins. */
  surges?: number;
  temp: number;
  dead: boolean;
  /** Monsters are left alone unless the game master opts them in. */
  monster: boolean;
  /** Names a borrowed shape with hit points of its own. Empty for the actor's own shape. */
  form: string;
}

/** Under `pool` and `marks` the core stops at 0, and what lies below is kept for the system. */
export interface Negative {
  /** 0, or the hit points below it. */
  hp: number;
  /** The lowest that the system's own damage goes, if it stops at all. */
  floor?: number;
  /** Healing starts from 0, and does not have to climb there first. */
  healsFromZero?: boolean;
}

export interface Outcome {
  /** The hit points for the system to store: under `buffer`, its equivalent of the status. */
  hp: number;
  /** The system's own maximum. */
  max: number;
  /** How far a step's `drain` lowers that maximum in this update. An undo makes it negative. */
  drained: number;
  temp: number;
  status: Status;
  events: Event[];
}

export interface SpeedLoss {
  label: string;
  feet: number;
}

/**
 * - `replace`: the actor's data is replaced whole, and the rules keep out of it.
 * - `resize`: the maximum changes, so hit points that move with it are neither damage nor healing.
 * - `form`: a form that shows stored values was saved, so a changed number was typed.
 */
export type UpdateKind = "replace" | "resize" | "form";
