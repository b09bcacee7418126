// All that an adapter may use of the module. Built-in adapters and other modules' get this same
// object. docs/foundry-macros.md says which members keep their name and meaning between releases.

import { describeError, parseWhole } from "stamina-ui/text";
import { lentTo } from "./actor/condition-effect.js";
import { forget, stateOf } from "./actor/state.js";
import { showsCondition } from "./actor/statuses.js";
import { actorMethod } from "./adapter/adapter.js";
import {
  asHitDie,
  DEFAULT_HIT_DIE,
  oneOf,
  overlayAtPaths,
  rationsAt,
  saysRation,
  splitHp,
  writeAtPaths,
} from "./adapter/defaults.js";
import { allActors } from "./foundry/actors.js";
import { attempt } from "./foundry/attempt.js";
import { drop, numberAt, put, storedValue, update, valueAt, writtenAt } from "./foundry/changes.js";
import { asClicked, clickedRoll, watchChatClicks } from "./foundry/clicked-card.js";
import { ID } from "./foundry/id.js";
import { withSystemNumbers } from "./foundry/overlay.js";
import { tellOnce } from "./foundry/problems.js";
import { warnOf } from "./foundry/refusal.js";
import { counted, t, warn } from "./foundry/text.js";
import { type Wrapper, wrap } from "./foundry/wrap.js";
import { rulesChanged } from "./hooks/actor-changes.js";
import { editHitPointBar } from "./hooks/token-bars.js";
import { riseOfMaximum } from "./intercept/written-maximum.js";
import { additionOf, isDead, numberOf, shareOf } from "./log/hit-points.js";
import { has, kills } from "./log/traits.js";
import { allowDeathSave, changeBy, refusalOf, typedHp } from "./write/actions.js";
import { carryOver } from "./write/carry-over.js";
import { diceIn, fromHitDice, healing, markPaid, wasPaid } from "./write/healing.js";
import { performOrWarn } from "./write/perform.js";
import { markUpdate, record } from "./write/record.js";
import { choicesOf, saveChoice } from "./write/save-choice.js";
import { addStaminaDie, augmentOffer, drinkIfVigor, isPhysical, payFor } from "./write/spending.js";
import { oneUseOf } from "./write/supplies.js";
import { longRestFor, refill, refilledBy, restFor } from "./write/system-rests.js";

export type { ActorState } from "./actor/state.js";
export type {
  Arms,
  Creature,
  FighterReading,
  FighterState,
  GivenAdapter,
  Rations,
  SpeedLoss,
  SystemAdapter,
  UpdateKind,
} from "./adapter/adapter.js";
export type { Routes } from "./adapter/routes.js";
export type { Changes } from "./foundry/changes.js";
export type { RecordedAction, ResourceChange, Step } from "./log/entry.js";
export type { Plan } from "./write/plan.js";
export type { AugmentOffer } from "./write/spending.js";
export type { ItemUpdate } from "./write/system-rests.js";

export const toolkit = Object.freeze({
  id: ID,

  // Asking the rules.
  standingOf: stateOf,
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
  rationsAt,
  saysRation,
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
  controls: async () => (await import("./interface/adapter-controls.js")).controls,
});

export type Toolkit = typeof toolkit;
export type Controls = Awaited<ReturnType<Toolkit["controls"]>>;
