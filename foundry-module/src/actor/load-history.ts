// Gets an actor's history: from its stored log, from an older format, or begun from the system's
// hit points.

import { type Character, type Sheet, status } from "stamina-engine/slim";
import { type Creature, system } from "../adapter/adapter.js";
import { originOf, ownHp, storedHp, storedPath } from "../adapter/creature.js";
import { wasSwitched } from "../adapter/settings.js";
import { beginLog, type Log } from "../log/entry.js";
import { type Flags, VERSION } from "../log/flags.js";
import type { History } from "../log/history.js";
import { characterAtShare, isRaised } from "../log/hit-points.js";
import { raisedBy, sameRules } from "../log/maximum.js";
import { joinAsBefore } from "../log/migrations/format1.js";
import { withLastNumber } from "../log/migrations/format2.js";
import { withOutsideWrites } from "../log/outside-writes.js";
import { replay } from "../log/replay.js";
import { findLog, isOwn, migratedLog } from "./find-log.js";
import { hasLapsed, wasRaised } from "./lapse.js";

/**
 * How this client last saw an actor. It tells changes made under the rules from those made without
 * them.
 */
export interface Sighting {
  form: string;
  sheet: Sheet;
  /**
   * The stored hit points were written without the rules, and no entry for that has been stored
   * yet.
   */
  foreign: boolean;
  /** The log's last `seq` when the system first said that the actor is dead. */
  markedAt?: number | undefined;
  /**
   * For an actor without a log, the log that it would begin, and the stored hit points that this is
   * for.
   */
  joined?: { log: Log; hp: number };
}

/** An actor, with what has been read of it so far. */
export interface Subject {
  actor: Actor;
  creature: Creature;
  flags: Flags;
  sheet: Sheet;
}

/**
 * An actor's stored log and history, with an entry for any values that were written without one.
 * `switching` is set for the preview of another ruleset.
 */
export function loadHistory(subject: Subject, seen: Sighting | undefined, switching: boolean) {
  const { actor, creature, flags, sheet } = subject;
  const hp = storedHp(actor, creature);
  const { temp, surges, passing } = creature;
  const held = { hp, temp, surges, passing, afresh: () => afresh(subject, hp) };
  const found = findLog(actor, creature, flags);

  if (!found) {
    const log = migratedLog(actor, creature, flags, sheet);
    const joined = log ? undefined : { log: join(subject, hp, seen, switching), hp };
    const begun = begin(log ?? (joined?.log as Log));
    const wrote = { hp, temp: status(begun.state.character).tempHp };
    const history = withOutsideWrites(begun, wrote, sheet, { ...held, watched: false });
    return { stored: undefined, history, foreign: false, joined };
  }

  const { stored, inherited } = found;
  // An unlinked token's delta omits hit points that equal its base actor's, so they cannot be
  // compared.
  const follows = !inherited && !isOwn(actor, storedPath());
  const wrote = {
    ...stored.wrote,
    hp: follows ? hp : Number(stored.wrote.hp) + originOf(sheet.hitPoints),
  };
  const last =
    stored.format === VERSION ? found.history : withLastNumber(found.history, wrote, sheet);
  const inSight = seen?.foreign === false;
  const lapsed = !inSight && (hasLapsed(wrote) || wasRaised(actor, wrote));
  const watched = inSight || (wrote.hp === hp && !lapsed);
  const history = withOutsideWrites(last, lapsed ? {} : wrote, sheet, { ...held, watched });
  if (!inherited) return { stored, history, foreign: !watched };
  return {
    stored: undefined,
    history: begin(beginLog(history.state.character, history.state.passing)),
    foreign: !watched,
  };
}

/** The history of a log that is not stored yet. */
function begin({ checkpoint, entries }: Log): History {
  const state = { ...checkpoint.state, ...(system().paths.offset && { keepsLoss: true }) };
  return replay({ checkpoint: { ...checkpoint, state }, entries });
}

/**
 * A new character at the system's hit points. Any that the system stores above its maximum are
 * kept.
 */
function afresh({ creature, sheet }: Subject, hp: number): Character {
  // Where the rules raise the maximum, a value above the system's is more likely left over from
  // them.
  const above =
    !system().paths.offset && hp > sheet.hitPoints && (creature.exceeds || !isRaised(sheet));
  const held = above ? raisedBy(sheet, hp - sheet.hitPoints) : sheet;
  const value = above ? held.hitPoints : ownHp(creature);
  return characterAtShare(held, { value, max: held.hitPoints }, creature.temp);
}

/**
 * The log that an actor without one begins. Under a raised maximum the log from the last sighting
 * is kept, so that the total stays if the maximum moves.
 */
function join(subject: Subject, hp: number, seen: Sighting | undefined, switching: boolean): Log {
  const { creature, sheet } = subject;
  const kept = seen?.joined?.hp === hp && sameRules(seen.sheet, sheet) && seen.joined.log;
  if (kept && [kept.checkpoint.state.character.sheet, sheet].some(isRaised)) return kept;
  const { temp, passing } = creature;
  const isOld = !switching && !wasSwitched(creature.monster);
  const before = isOld && joinAsBefore({ sheet, hp: ownHp(creature), temp });
  return beginLog(before || afresh(subject, hp), passing);
}
