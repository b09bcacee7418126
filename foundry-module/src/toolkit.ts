// All that an adapter may use of the module. Built-in adapters and other modules' get this same object.

import { describeError, parseWhole } from "stamina-ui/text";
import {
  allowDeathSave,
  changeBy,
  diceIn,
  fromHitDice,
  healing,
  longRestFor,
  markPaid,
  refill,
  refilledBy,
  refusalOf,
  restFor,
  typedHp,
  wasPaid,
} from "./commands/actions.js";
import { actorMethod } from "./commands/adapter.js";
import { lentTo } from "./commands/attached.js";
import { carryOver } from "./commands/carry-over.js";
import { performOrWarn } from "./commands/perform.js";
import { tellOnce } from "./commands/problems.js";
import { markUpdate, record } from "./commands/record.js";
import { warnOf } from "./commands/refusal.js";
import { choicesOf, saveChoice } from "./commands/save-choice.js";
import {
  addStaminaDie,
  augmentOffer,
  drinkIfVigor,
  isPhysical,
  payFor,
} from "./commands/spending.js";
import { forget, standingOf } from "./commands/standing.js";
import { showsCondition } from "./commands/statuses.js";
import {
  asHitDie,
  DEFAULT_HIT_DIE,
  oneOf,
  overlayAtPaths,
  splitHp,
  writeAtPaths,
} from "./commands/storage.js";
import { oneUseOf } from "./commands/supplies.js";
import { riseOfMaximum } from "./commands/written-maximum.js";
import { rulesChanged } from "./hooks/changes.js";
import { editHitPointBar } from "./hooks/token-bars.js";
import { allActors } from "./host/actors.js";
import { drop, numberAt, put, storedValue, update, valueAt, writtenAt } from "./host/changes.js";
import { asClicked, clickedRoll, watchChatClicks } from "./host/clicked-card.js";
import { ID } from "./host/id.js";
import { withSystemNumbers } from "./host/overlay.js";
import { attempt, counted, t, warn } from "./host/text.js";
import { type Wrapper, wrap } from "./host/wrap.js";
import { additionOf, has, isDead, kills, numberOf, shareOf } from "./model/number.js";

export type { ItemUpdate } from "./commands/actions.js";
export type {
  Creature,
  GivenAdapter,
  SpeedLoss,
  SystemAdapter,
  UpdateKind,
} from "./commands/adapter.js";
export type { Plan } from "./commands/draft.js";
export type { Routes } from "./commands/routes.js";
export type { AugmentOffer } from "./commands/spending.js";
export type { Standing } from "./commands/standing.js";
export type { Changes } from "./host/changes.js";
export type { Change, Deed, Move } from "./model/entry.js";

export const toolkit = Object.freeze({
  id: ID,

  // Asking the rules.
  standingOf,
  has,
  kills,
  isDead,
  refusalOf,
  showsCondition,
  lentTo,
  allowDeathSave,
  numberOf,
  additionOf,
  shareOf,

  // Saying what happened.
  record,
  markUpdate,
  perform: performOrWarn,
  carryOver,
  changeBy,
  typedHp,
  healing,
  fromHitDice,
  diceIn,
  restFor,
  longRestFor,
  refill,
  refilledBy,

  // Spending stamina.
  augmentOffer,
  addStaminaDie,
  payFor,
  markPaid,
  wasPaid,
  isPhysical,
  drinkIfVigor,

  // Reading and writing the system's data.
  withSystemNumbers,
  riseOfMaximum,
  valueAt,
  storedValue,
  splitHp,
  asHitDie,
  defaultHitDie: DEFAULT_HIT_DIE,
  oneOf,
  oneUseOf,
  writeAtPaths,
  overlayAtPaths,
  choicesOf,
  saveChoice,
  update,

  // Reading and editing an update, whether its keys are dotted or nested.
  writtenAt,
  numberAt,
  put,
  drop,

  // Joining in with the system.
  wrap,
  wrapActor: <Args extends unknown[], Result>(
    method: string,
    wrapper: Wrapper<Actor, Args, Result>,
  ): void => wrap(actorMethod(method), wrapper),
  editHitPointBar,
  watchChatClicks,
  clickedRoll,
  asClicked,
  rulesChanged,
  allActors,
  forget,

  // Telling the user.
  t,
  counted,
  warn,
  warnOf,
  tellOnce,
  attempt,
  parseWhole,
  describeError,

  /** Windows and controls, which load only where there is a DOM. */
  controls: async () => (await import("./interface/toolkit.js")).controls,
});

export type Toolkit = typeof toolkit;
export type Controls = Awaited<ReturnType<Toolkit["controls"]>>;
