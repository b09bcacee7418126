// What the module needs to know about a game system, and the adapter in use.

import type { TemplateResult } from "lit";
import type {
  Event,
  Fighter,
  MetamagicFeat,
  Preset,
  Ruleset,
  Sheet,
  SpentLoses,
  Status,
} from "stamina-engine/slim";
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
 * Hit points that are written directly need no code in the adapter.
 */
export interface SystemAdapter {
  /**
   * Where the system keeps its values, as update paths. Each is also the `name` of its input on an
   * actor sheet.
   */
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
  /**
   * CSS selectors, in order of preference. The module's bar goes on an actor sheet after the
   * element of the first selector that matches.
   */
  barAnchors: string[];
  /**
   * The adapter reports the system's cures and rests, so a direct write of the maximum is a full
   * heal.
   */
  seesHealing?: boolean;
  /**
   * Update options that stop the system from treating a loss of hit points as a hit, and so from
   * asking for a concentration check.
   */
  notAHit?: Changes;
  /**
   * The paths in an update's options at which the system notes the values from before it, to float
   * the change over the token. With `asChange` it notes the change itself.
   */
  noted?: { hp: string; temp?: string; asChange?: boolean };
  /** The system's own buttons, for **Check this world** to press. */
  routes?: Routes;
  /** What the first run proposes. */
  recommended: { ruleset: Ruleset; preset: Preset };
  /** How the game ranks its monsters, so that the game master can leave the lesser ones alone. */
  rank?: { by: "challenge" | "level" | "hitDice"; of(actor: Actor): number };
  /** What the game has that a game master can attach to the conditions. */
  conditions?: {
    /** A ready-made set of attachments, which the game master can choose with one click. */
    ready: Attachments;
    /**
     * The game's exhaustion, if that has levels. The adapter adds the levels of the toolkit's
     * `lentTo` at `path`.
     */
    levels?: { status: string; path: string; most: number };
    /**
     * The adapter itself adds the statuses of `lentTo`, because the system reads them before
     * effects are applied.
     */
    lendsStatuses?: boolean;
    immune?(actor: Actor, status: string): boolean;
  };

  /**
   * The actor's values without the rules, or `null` if it is not a creature. Every preparation
   * calls this, so it must be cheap.
   */
  read(actor: Actor): Creature | null;
  /** The update that stores an outcome in the system's fields. It must never hold the maximum. */
  write(actor: Actor, outcome: Outcome): { changes: Changes; options?: Changes };
  /**
   * The fields of prepared data to replace. The `hp` and `maxHp` of `shown` are the total and its
   * maximum.
   */
  overlay(
    actor: Actor,
    shown: Status,
  ): { target: object; values: Record<string, number | boolean> };
  /** What armour and load cost in speed. */
  speedLost(actor: Actor): SpeedLoss[];
  /** The bonus on a save against collapse, by default as the actor is now. */
  saveBonus(actor: Actor, when?: FighterState): number;
  /** What one action fewer means in this game, as a sentence for the reminder. */
  actionLost(): string;

  /** What one action fewer costs in a simulated fight. By default, all attacks but the first. */
  spentLoses?: SpentLoses;
  /** How a creature fights, for `simulate`. Many are read at once, so it must be cheap. */
  fighter?(actor: Actor, when: FighterState): FighterReading;
  /** A bonus from the system's own kind of effect, which is added to that from active effects. */
  bonus?(actor: Actor, key: BonusKey): number;
  /** Tells a special update from a plain change of hit points. `changes` is expanded. */
  classify?(actor: Actor, changes: Changes, options: Changes): UpdateKind | undefined;
  /** How far an update raises the maximum by other paths than `paths.max`. */
  raises?(actor: Actor, changes: Changes): number;
  /**
   * Runs whenever the module works out the state of an actor with more hit points than its maximum,
   * which may be during `prepareData`. The rules let the actor keep them all.
   */
  onExcess?(actor: Actor): void;
  /**
   * What keeps `read` from reading an actor, and how to supply it, as a sentence. An actor that is
   * not meant to be a creature lacks nothing.
   */
  lacks?(actor: Actor): string | undefined;
  /** The food or water that a surge would use up, if the actor carries any. */
  ration?(actor: Actor): { name: string; change: ResourceChange } | undefined;
  /** The actor's items that hold rations for a camp, even empty ones, in the order to eat them. */
  rations?(actor: Actor): Rations[];
  /** What one use takes from a healer's kit, if the actor carries one that is not empty. */
  healersKit?(actor: Actor): { name: string; changes: ResourceChange[] } | undefined;
  /** The metamagic feats that the actor has. Without this, all are offered. */
  feats?(actor: Actor): MetamagicFeat[];
  /** The members of an actor that is a group, such as a party, and nothing for any other actor. */
  members?(actor: Actor): Actor[] | undefined;
  /**
   * The actor that is in play now, the copy or the original, where the system copies an actor to
   * change its shape.
   */
  presentShape?(actor: Actor): Actor;
  /**
   * Takes the system's own rest, with no dialog and without advancing time. Resolves to whether the
   * actor rested.
   */
  rest?(actor: Actor, kind: "short" | "long", hours: number): Promise<boolean>;
  /**
   * Runs once for each hit, on the client that wrote it. `amount` includes what stamina and
   * temporary hit points took.
   */
  afterHit?(actor: Actor, amount: number): unknown;
  /** Whether the options of an update ask that `afterHit` be skipped. */
  isQuiet?(options: Changes): boolean;
  /**
   * Does what the system does after a hit, on another client, when the writer has disconnected
   * first. By default, `afterHit`.
   */
  finishHit?(actor: Actor, amount: number): unknown;
  /** Registers the system's hooks and wrappers. Runs during `init`, with or without a DOM. */
  install(): void;
  /** Adds controls to the system's dialogs. Import them here, so that they load only with a DOM. */
  installInterface?(): Promise<void>;
  /** What the system adds to an actor's panel, if anything. */
  section?(actor: Actor): (() => TemplateResult) | undefined;
  /**
   * Asks the game master what the adapter needs on the first run, and then calls `next`, which asks
   * for a ruleset.
   */
  setUp?(next: () => unknown): unknown;
}

/** An adapter as its author writes it. All that it leaves out has a default. */
export type GivenAdapter = Pick<SystemAdapter, "paths"> &
  Partial<Omit<SystemAdapter, "read">> & {
    read(actor: Actor): (Pick<Creature, "sheet" | "hp"> & Partial<Creature>) | null;
  };

/** An actor as the system has it, without the rules. */
export interface Creature {
  sheet: Omit<Sheet, "ruleset" | "houseRules">;
  /** Current hit points, from 0 to `sheet.hitPoints`. */
  hp: number;
  /**
   * The system shows more hit points than its maximum, and does not cut them down. The module fills
   * this in.
   */
  exceeds?: boolean;
  /** The hit points below 0, in a system that has them. */
  negative?: Negative;
  /** The surges left, if the system counts them. The system's count then wins over the log's. */
  surges?: number;
  temp: number;
  dead: boolean;
  /** Monsters are left alone unless the game master opts them in. */
  monster: boolean;
  /**
   * A name for the present shape, if it is borrowed and has hit points of its own. Empty for the
   * actor's own shape.
   */
  form: string;
  passing?: TemporaryMaximum | undefined;
}

export interface FighterState {
  /** Reads the actor with the slots, uses and exhaustion that it would have after this rest. */
  rest: "none" | "short" | "long";
}

/** The part of a fighter that is about fighting. The module adds its body. */
export type Arms = Pick<
  Fighter,
  "armorClass" | "initiative" | "attacks" | "options" | "slots" | "saves" | "cures"
>;

export interface FighterReading {
  arms: Arms;
  /** Short texts, such as items' names, for what matters in a fight and is not in `arms`. */
  unread: string[];
  /** What each hit die that is left would heal on average, in the order of spending them. */
  hitDice?: number[];
}

/** An item that holds rations, each of which is a day's food. */
export interface Rations {
  name: string;
  count: number;
  /** What eating one takes from the item. */
  changes: ResourceChange[];
}

/** How a system treats hit points below 0. */
export interface Negative {
  /** 0, or the hit points below it. */
  hp: number;
  /** The lowest that the system's own damage goes, if it stops at all. */
  floor?: number;
  /**
   * The system kills at the floor. Rules that have a death of their own keep the living above it.
   */
  fatal?: boolean;
  /** Only damage stops at the floor. Hit points that are written below it are kept. */
  soft?: boolean;
  /** Healing starts from 0, and does not have to climb there first. */
  healsFromZero?: boolean;
}

/** What an action has led to, for the adapter to store. */
export interface Outcome {
  /** The total, for the system to store. It may be above the system's own maximum. */
  hp: number;
  /** The system's own maximum. */
  max: number;
  temp: number;
  status: Status;
  events: Event[];
}

/**
 * A special update:
 * - `replace`: the actor's data is replaced whole, and the rules keep out of it.
 * - `resize`: the maximum changes, so hit points that move with it are neither damage nor healing.
 * - `form`: a form that shows stored values was saved, so changed hit points were typed.
 */
export type UpdateKind = "replace" | "resize" | "form";

let inUse: SystemAdapter | undefined;

/** Sets this world's adapter, once, during `init`. */
export function useSystem(adapter: SystemAdapter): void {
  inUse ??= adapter;
}

/** Whether this world has an adapter. Without one the rules are always off. */
export const hasSystem = (): boolean => inUse !== undefined;

/** The adapter of this world's game system. */
export function system(): SystemAdapter {
  if (!inUse) throw new Error("No adapter is in use.");
  return inUse;
}

/** The path of a method of the system's actor class, for `wrap`. */
export const actorMethod = (name: string): string =>
  `${system().actorClass ?? "CONFIG.Actor.documentClass"}.prototype.${name}`;
