// A log stops counting once the actor has been played without it. Changed hit points show that by
// themselves. The notes `wrote.off` and `wrote.dead` show it where the hit points have come back to
// what they were.

import { system } from "../adapter/adapter.js";
import { creatureOf } from "../adapter/creature.js";
import { worldRules } from "../adapter/settings.js";
import { type Changes, put, valueAt, writtenAt } from "../foundry/changes.js";
import { FLAGS_PATH, rawFlags } from "../foundry/id.js";
import { now } from "../foundry/moment.js";
import { writeOwn } from "../foundry/own-updates.js";
import type { StoredLog } from "../log/encoding.js";
import { isDead } from "../log/hit-points.js";
import { logKey, logPath, unstoredEntries } from "./find-log.js";
import type { ActorState } from "./state.js";

/**
 * How long a log counts after the rules are switched off, so that they can return on the same
 * evening.
 */
const KEPT_SECONDS = 12 * 3600;
/** A value for `wrote.off` that has always expired. */
const LONG_AGO = 1;

const hasDeadStatus = (actor: Actor): boolean =>
  actor.effects.some(({ statuses }) => statuses.has(system().statuses.dead ?? ""));

/**
 * Whether a log has expired, because the rules were off for long or hit points were written
 * meanwhile.
 */
export const hasLapsed = ({ off }: StoredLog["wrote"]): boolean =>
  Boolean(off) && now().at - Number(off) > KEPT_SECONDS;

/**
 * Whether an actor that the rules killed has lost the system's dead status without the module
 * seeing it.
 */
export const wasRaised = (actor: Actor, { dead }: StoredLog["wrote"]): boolean =>
  Boolean(dead) && !hasDeadStatus(actor);

/**
 * The update that corrects `wrote.dead`, if it is out of date. That note is true while the log ends
 * in death and the actor has the system's dead status.
 */
export function deathNote(actor: Actor, state: ActorState) {
  const { stored, history, creature } = state;
  const dead = isDead(history.state.character) && hasDeadStatus(actor);
  // Until the entry that restarts the character is stored, the old note is what causes that
  // restart.
  const awaitsWrite = unstoredEntries(state).some(({ start }) => start);
  if (!stored || awaitsWrite || dead === Boolean(stored.wrote.dead)) return undefined;
  return { [`${logPath(logKey(actor, creature))}.wrote.dead`]: dead };
}

/**
 * Clears `wrote.dead` when the dead status is removed from an actor that the adapter cannot read
 * just now. `wasRaised` would otherwise take that for a revival.
 */
export async function clearDeathNotes(actor: Actor): Promise<void> {
  if (worldRules().ruleset === "off" || hasDeadStatus(actor) || creatureOf(actor)) return;
  const noted = Object.keys(Object(valueAt(actor, `${FLAGS_PATH}.logs`)))
    .map((key) => `${logPath(key)}.wrote.dead`)
    .filter((path) => valueAt(actor, path));
  if (noted.length > 0)
    await writeOwn(actor, Object.fromEntries(noted.map((path) => [path, false])));
}

/**
 * Expires the log of an actor that is left alone, as part of any update that writes its hit points.
 */
export function noteWriteWhileOff(actor: Actor, changes: Changes): void {
  const { hp, offset } = system().paths;
  const writes = [hp, offset].some((path) => writtenAt(changes, path) !== undefined);
  const creature = writes && rawFlags(actor) ? creatureOf(actor) : null;
  if (!creature) return;
  const path = `${logPath(logKey(actor, creature))}.wrote.off`;
  if (Number(valueAt(actor, path)) > LONG_AGO) put(changes, { [path]: LONG_AGO });
}
