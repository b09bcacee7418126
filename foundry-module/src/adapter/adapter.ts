// What the module needs to know about a game system, and the adapter in use.

import type { TemplateResult } from "lit";
import type { Event, MetamagicFeat, Preset, Ruleset, Sheet, Status } from "stamina-engine/slim";
import type { SpeedLoss } from "stamina-ui";
import type { Changes } from "../foundry/changes.js";
import type { ResourceChange, TemporaryMaximum } from "../log/entry.js";
import type { Attachments } from "./attachments.js";
import type { BonusKey } from "./bonuses.js";
import type { Routes } from "./routes.js";

export type { SpeedLoss };

/**
 * An adapter reads the system's data, and says what the system's events stand for: with the
 * toolkit's `record` where the system is about to write an update, and `perform` where it is not.
 * Numbers that are written directly need no code in it.
 */
export interface SystemAdapter {
  /** Update paths. Each is also the `name` of its input on a sheet. */
  paths: {
    hp: string;
    temp?: string | undefined;
    /** The maximum, if it can be stored. */
    max?: string | undefined;
    /** Hit points as their distance from the maximum, if the system stores them that way. */
    offset?: string;
    /** The surges left, if the system counts them. */
    surges?: string;
  };
  /** The global path of the class that creatures are made from, if it is not the configured one. */
  actorClass?: string;
  /** Ids of the system's own statuses. `riders` are those that come with being unconscious. */
  statuses: { unconscious?: string; dead?: string; riders?: string[] };
  /** Where the compact bar goes on a sheet: after the first of these selectors that matches. */
  barAnchors: string[];
  /** It sees the system's own cures and rests, so that a write of the maximum is a full heal. */
  seesHealing?: boolean;
  /** Options for an update that is no hit, so that nobody asks for a concentration check. */
  notAHit?: Changes;
  /**
   * Where in an update's options the system notes the numbers from before it, to float the change.
   * With `asChange` it notes the change itself.
   */
  noted?: { hp: string; temp?: string; asChange?: boolean };
  /** The system's own buttons, which the check of a world presses. */
  routes?: Routes;
  /** What the first run proposes. */
  recommended: { ruleset: Ruleset; preset: Preset };
  /** How the game ranks its monsters, so that the lesser ones can be left alone. */
  rank?: { by: "challenge" | "level" | "hitDice"; of(actor: Actor): number };
  /** What the game has that a game master can attach to the conditions. */
  conditions?: {
    /** The choices that one click gives. */
    ready: Attachments;
    /** Its exhaustion, if that has levels. The adapter adds those of the toolkit's `lentTo` at `path`. */
    levels?: { status: string; path: string; most: number };
    /** The adapter adds the statuses of `lentTo`, because its system needs them before effects are done. */
    lendsStatuses?: boolean;
    immune?(actor: Actor, status: string): boolean;
  };

  /** The actor by the system's own numbers, or `null` if it is not a creature. It must be cheap. */
  read(actor: Actor): Creature | null;
  /** The update that stores an outcome. It never holds the maximum. */
  write(actor: Actor, outcome: Outcome): { changes: Changes; options?: Changes };
  /** The prepared fields to replace. The `hp` and `maxHp` of `shown` are the one number and its maximum. */
  overlay(
    actor: Actor,
    shown: Status,
  ): { target: object; values: Record<string, number | boolean> };
  /** What armour and load cost in speed. */
  speedLost(actor: Actor): SpeedLoss[];
  /** The bonus on a save against collapse. */
  saveBonus(actor: Actor): number;
  /** What one action fewer means in this game, as a sentence for the reminder. */
  actionLost(): string;

  /** What the system's own kind of effect adds to that of active effects. */
  bonus?(actor: Actor, key: BonusKey): number;
  /** Tells special updates, given expanded, from plain changes of hit points. */
  classify?(actor: Actor, changes: Changes, options: Changes): UpdateKind | undefined;
  /** How far an update raises the maximum by other paths than `paths.max`. */
  raises?(actor: Actor, changes: Changes): number;
  /** Runs while an actor is prepared that has more hit points than its maximum, all of which it keeps. */
  onExcess?(actor: Actor): void;
  /** The food or water that a surge would use up, if the actor carries any. */
  ration?(actor: Actor): { name: string; change: ResourceChange } | undefined;
  /** What one use takes from a healer's kit, if the actor carries one that is not empty. */
  healersKit?(actor: Actor): { name: string; changes: ResourceChange[] } | undefined;
  /** The metamagic feats that the actor has. Without this, all are offered. */
  feats?(actor: Actor): MetamagicFeat[];
  /** The members of an actor that is a group, such as a party. Nothing for any other. */
  members?(actor: Actor): Actor[] | undefined;
  /** Where the system copies an actor to change its shape, the copy or the original that is in play now. */
  presentShape?(actor: Actor): Actor;
  /** Takes the system's own rest with no dialog, and leaves the clock alone. Resolves to whether it did. */
  rest?(actor: Actor, kind: "short" | "long", hours: number): Promise<boolean>;
  /** Runs once for each hit, on the client that wrote it, with the whole amount. */
  afterHit?(actor: Actor, amount: number): unknown;
  /** Whether the options of an update ask that `afterHit` be skipped. */
  isQuiet?(options: Changes): boolean;
  /** Does what the system does after a hit, when the client that wrote it has dropped out first. */
  finishHit?(actor: Actor, amount: number): unknown;
  /** Registers the system's hooks and wrappers. Runs during `init`, with or without a DOM. */
  install(): void;
  /** Adds controls to the system's dialogs. Import them here, so that they load only with a DOM. */
  installInterface?(): Promise<void>;
  /** What the system adds to an actor's panel, if anything. */
  section?(actor: Actor): (() => TemplateResult) | undefined;
  /** What the game master does on the first run, before `next` asks them for a ruleset. */
  setUp?(next: () => unknown): unknown;
}

/** An adapter as it is written. All that it leaves out has a default. */
export type GivenAdapter = Pick<SystemAdapter, "paths"> &
  Partial<Omit<SystemAdapter, "read">> & {
    read(actor: Actor): (Pick<Creature, "sheet" | "hp"> & Partial<Creature>) | null;
  };

export interface Creature {
  sheet: Omit<Sheet, "ruleset" | "houseRules">;
  /** Current hit points, from 0 to `sheet.hitPoints`. */
  hp: number;
  /** The system shows more hit points than its maximum, as one that does not cut them down can. The module fills this in. */
  exceeds?: boolean;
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
  passing?: TemporaryMaximum | undefined;
}

export interface Negative {
  /** 0, or the hit points below it. */
  hp: number;
  /** The lowest that the system's own damage goes, if it stops at all. */
  floor?: number;
  /** The floor is death. Rules that have a death of their own keep the living above it. */
  fatal?: boolean;
  /** Only damage stops at the floor. A number that is written below it is kept. */
  soft?: boolean;
  /** Healing starts from 0, and does not have to climb there first. */
  healsFromZero?: boolean;
}

export interface Outcome {
  /** The one number, for the system to store. It may be above the system's own maximum. */
  hp: number;
  /** The system's own maximum. */
  max: number;
  temp: number;
  status: Status;
  events: Event[];
}

/**
 * - `replace`: the actor's data is replaced whole, and the rules keep out of it.
 * - `resize`: the maximum changes, so hit points that move with it are neither damage nor healing.
 * - `form`: a form that shows stored values was saved, so a changed number was typed.
 */
export type UpdateKind = "replace" | "resize" | "form";

let inUse: SystemAdapter | undefined;

/** Sets this world's adapter, once, during `init`. */
export function useSystem(adapter: SystemAdapter): void {
  inUse ??= adapter;
}

/** Without an adapter the rules are always off. */
export const hasSystem = (): boolean => inUse !== undefined;

export function system(): SystemAdapter {
  if (!inUse) throw new Error("No adapter is in use.");
  return inUse;
}

/** The path of a method of the system's actor class, for `wrap`. */
export const actorMethod = (name: string): string =>
  `${system().actorClass ?? "CONFIG.Actor.documentClass"}.prototype.${name}`;
