// A log stops counting once the actor has been played without it. A changed number shows that by itself.
// The notes here show it where the number has come back to what it was.

import { system } from "../adapter/adapter.js";
import { creatureOf } from "../adapter/creature.js";
import { worldRules } from "../adapter/settings.js";
import { type Changes, put, valueAt, writtenAt } from "../foundry/changes.js";
import { FLAGS_PATH, rawFlags } from "../foundry/id.js";
import { now } from "../foundry/moment.js";
import { writeOwn } from "../foundry/own-updates.js";
import type { StoredLog } from "../log/encoding.js";
import { isDead } from "../log/hit-points.js";
import { unstoredEntries } from "./derive-state.js";
import { logKey, logPath } from "./find-log.js";
import type { ActorState } from "./state.js";

/** A log outlasts a switch to Off and back on the same evening. */
const KEPT_SECONDS = 12 * 3600;
const LONG_AGO = 1;

const hasDeadStatus = (actor: Actor): boolean =>
  actor.effects.some(({ statuses }) => statuses.has(system().statuses.dead ?? ""));

/** Whether the rules have left the actor alone through a change of its hit points, or for long. */
export const hasLapsed = ({ off }: StoredLog["wrote"]): boolean =>
  Boolean(off) && now().at - Number(off) > KEPT_SECONDS;

/** Whether one whom the rules killed has lost the system's dead status where no page saw it. */
export const wasRaised = (actor: Actor, { dead }: StoredLog["wrote"]): boolean =>
  Boolean(dead) && !hasDeadStatus(actor);

/** The change that notes whether the dead have the system's status, if the log says otherwise. */
export function deathNote(actor: Actor, state: ActorState) {
  const { stored, history, creature } = state;
  const dead = isDead(history.state.character) && hasDeadStatus(actor);
  // Until a new start is stored, the note is all that tells of it.
  const awaitsWrite = unstoredEntries(state).some(({ start }) => start);
  if (!stored || awaitsWrite || dead === Boolean(stored.wrote.dead)) return undefined;
  return { [`${logPath(logKey(actor, creature))}.wrote.dead`]: dead };
}

/** Notes that the dead status has gone from an actor that the rules cannot read just now, so that this raises nobody. */
export async function clearDeathNotes(actor: Actor): Promise<void> {
  if (worldRules().ruleset === "off" || hasDeadStatus(actor) || creatureOf(actor)) return;
  const noted = Object.keys(Object(valueAt(actor, `${FLAGS_PATH}.logs`)))
    .map((key) => `${logPath(key)}.wrote.dead`)
    .filter((path) => valueAt(actor, path));
  if (noted.length > 0)
    await writeOwn(actor, Object.fromEntries(noted.map((path) => [path, false])));
}

/** Ends the waiting log of an actor that is left alone, in any update that writes its hit points. */
export function noteWriteWhileOff(actor: Actor, changes: Changes): void {
  const { hp, offset } = system().paths;
  const writes = [hp, offset].some((path) => writtenAt(changes, path) !== undefined);
  const creature = writes && rawFlags(actor) ? creatureOf(actor) : null;
  if (!creature) return;
  const path = `${logPath(logKey(actor, creature))}.wrote.off`;
  if (Number(valueAt(actor, path)) > LONG_AGO) put(changes, { [path]: LONG_AGO });
}
