// Works out an actor's state from the system's data and the module's flags. This writes nothing.

import { type Character, type Sheet, StaminaError, type Status, status } from "stamina-engine/slim";
import { type Creature, system } from "../adapter/adapter.js";
import { withBonuses } from "../adapter/bonuses.js";
import { creatureOf, isFatal, sheetFor } from "../adapter/creature.js";
import { monsterUse, type Rules } from "../adapter/settings.js";
import { hasModuleStatus } from "../foundry/actors.js";
import { rawFlags } from "../foundry/id.js";
import type { Problem } from "../foundry/problems.js";
import type { StoredLog } from "../log/encoding.js";
import { type Flags, readFlags, UnreadableFlags } from "../log/flags.js";
import { type History, lastSeq, revivedSince } from "../log/history.js";
import { type Gauge, isDead, numberOf, withValues } from "../log/hit-points.js";
import { raisedBy, surplusOver, underSheet } from "../log/maximum.js";
import { loadHistory, type Sighting, type Subject } from "./load-history.js";

/** An actor as the rules see it now. */
export interface ActorState {
  creature: Creature;
  flags: Flags;
  sheet: Sheet;
  /** The actor's own stored log. It has none until its first write. */
  stored: StoredLog | undefined;
  /** The replayed log, with any entries that the next write has yet to store. */
  history: History;
  character: Character;
  status: Status;
  /** The total and its maximum, which the system shows as hit points. */
  shown: Gauge;
  /**
   * The system says that the actor is dead, and the rules did not kill it. It cannot act, but keeps
   * its total.
   */
  markedDead: boolean;
  /** The actor is `markedDead` because its hit points have fallen to where the system kills. */
  slain: boolean;
}

export interface Derived {
  /** `null` for an actor that the rules leave alone. */
  state: ActorState | Problem | null;
  /** What to pass as `seen` the next time. */
  sighting?: Sighting | undefined;
  /** The actor keeps hit points above the system's maximum. */
  hasExcess?: boolean;
}

interface Options {
  /** How this client last saw the actor. */
  seen?: Sighting | undefined;
  /** The rules are a preview of another ruleset than the world's. */
  switching?: boolean;
}

/** An actor's state under the given rules. Stored data that cannot be read gives a `Problem`. */
export function deriveState(actor: Actor, rules: Rules, options: Options): Derived {
  const { ruleset, houseRules } = rules;
  const creature = ruleset !== "off" && creatureOf(actor);
  if (!creature) return { state: null };
  // Each shape has a log of its own, so a sighting of another shape says nothing about this one.
  const seen = options.seen?.form === creature.form ? options.seen : undefined;
  // An actor whose log is sound stays in sight, even if the core then refuses its sheet.
  let sighting: Sighting | undefined;
  try {
    const flags = readFlags(rawFlags(actor));
    const use = flags.use ?? (creature.monster ? monsterUse(actor, rules) : "stamina");
    if (use === "off") return { state: null };
    const sheet = withBonuses(actor, sheetFor(creature, { ruleset, houseRules, use }));
    const subject = { actor, creature, flags, sheet };
    const { stored, history, ...origin } = loadHistory(subject, seen, options.switching ?? false);
    const markedAt = creature.dead ? (seen?.markedAt ?? lastSeq(history)) : undefined;
    sighting = { form: creature.form, sheet, markedAt, ...origin };
    const state = presentState(subject, { stored, history }, sighting);
    return { state, sighting, hasExcess: state.sheet.hitPoints > sheet.hitPoints };
  } catch (error) {
    return { state: problemOf(error), sighting };
  }
}

/** The problem that an error stands for. Any other error is a fault, and is thrown again. */
function problemOf(error: unknown): Problem {
  if (error instanceof UnreadableFlags) return { problem: error.reason };
  if (!(error instanceof StaminaError)) throw error;
  return { problem: error.code === "unsupported-version" ? "newer" : "invalid", cause: error };
}

/** Brings a history to the actor's present sheet, and to the system's word on whether it is dead. */
function presentState(
  { actor, creature, flags, sheet: given }: Subject,
  { stored, history }: Pick<ActorState, "stored" | "history">,
  { foreign, markedAt }: Sighting,
): ActorState {
  // Where the system shows more hit points than its maximum, the rules must not cut them down.
  const sheet = raisedBy(given, creature.exceeds ? surplusOver(history.state, given) : 0);
  const { character: played } = underSheet(history.state, sheet, creature.passing);

  // A dead status that the module added follows from the log, and so tells nothing new.
  const isModules = stored && !foreign && hasModuleStatus(actor, system().statuses.dead);
  // An entry that revives is saved a moment before the dead status is removed.
  const marked = markedAt !== undefined && !isModules && !revivedSince(history, markedAt);
  const slain = !isDead(played) && isFatal(creature, played);
  const markedDead = slain || (marked && !isDead(played));
  const character = markedDead ? withValues(played, { dead: true }) : played;
  return {
    creature,
    flags,
    sheet,
    stored,
    history,
    character,
    status: status(character),
    shown: numberOf(played),
    markedDead,
    slain,
  };
}
