// An actor's history: from its stored log, from an older format, or begun from the system's numbers.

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

/** How this client last saw an actor, which tells what was done before its eyes from what was not. */
export interface Sighting {
  form: string;
  sheet: Sheet;
  /** Its stored number was made without the rules, and no write has taken that in yet. */
  foreign: boolean;
  /** How far the log had come when the system first said that it is dead. */
  markedAt?: number | undefined;
  /** For an actor without a log, the one that it would begin, and the stored number that this is for. */
  joined?: { log: Log; hp: number };
}

export interface Subject {
  actor: Actor;
  creature: Creature;
  flags: Flags;
  sheet: Sheet;
}

/** `switching` is set for the preview of another ruleset. */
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
  // A token whose number happens to be its base actor's does not store it.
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

/** The character that the system's numbers make. Hit points that it stores above its maximum are kept. */
function afresh({ creature, sheet }: Subject, hp: number): Character {
  // Where the rules raise the maximum, such a number is more likely one that they left behind.
  const above =
    !system().paths.offset && hp > sheet.hitPoints && (creature.exceeds || !isRaised(sheet));
  const held = above ? raisedBy(sheet, hp - sheet.hitPoints) : sheet;
  const value = above ? held.hitPoints : ownHp(creature);
  return characterAtShare(held, { value, max: held.hitPoints }, creature.temp);
}

/** The log that an actor without one begins. A raised one is kept, so that its number stays if the maximum moves. */
function join(subject: Subject, hp: number, seen: Sighting | undefined, switching: boolean): Log {
  const { creature, sheet } = subject;
  const kept = seen?.joined?.hp === hp && sameRules(seen.sheet, sheet) && seen.joined.log;
  if (kept && [kept.checkpoint.state.character.sheet, sheet].some(isRaised)) return kept;
  const { temp, passing } = creature;
  const isOld = !switching && !wasSwitched(creature.monster);
  const before = isOld && joinAsBefore({ sheet, hp: ownHp(creature), temp });
  return beginLog(before || afresh(subject, hp), passing);
}
