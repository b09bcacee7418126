// Returns an actor to the game system when the rules stop applying to it.

import { status } from "stamina-engine/slim";
import { findLog, logKey, logPath, migratedLog } from "../actor/find-log.js";
import { setStatus, showIcon } from "../actor/statuses.js";
import { system } from "../adapter/adapter.js";
import { creatureOf, originOf, storedHp } from "../adapter/creature.js";
import { wasSwitched } from "../adapter/settings.js";
import { hasModuleStatus } from "../foundry/actors.js";
import { rawFlags } from "../foundry/id.js";
import { now } from "../foundry/moment.js";
import { writeOwn } from "../foundry/own-updates.js";
import { readFlags } from "../log/flags.js";
import { numberOf, shareOf } from "../log/hit-points.js";
import { underSheet } from "../log/maximum.js";
import { replay } from "../log/replay.js";
import { changesToStore } from "./store.js";

/**
 * Removes an actor's condition icon, and turns a total under a raised maximum into the same share
 * of the system's. The log is kept and marked `wrote.off`, in case the rules return.
 */
export async function handBack(actor: Actor): Promise<void> {
  const creature = rawFlags(actor) ? creatureOf(actor) : null;
  if (!creature) return;
  await showIcon(actor, undefined);
  // A character that collapsed is woken, since nothing but the rules would ever wake it.
  const { unconscious } = system().statuses;
  if (unconscious && creature.hp > 0 && hasModuleStatus(actor, unconscious))
    await setStatus(actor, unconscious, false);
  const flags = readFlags(rawFlags(actor));
  const found = findLog(actor, creature, flags);
  const max = creature.sheet.hitPoints;
  const path = logPath(logKey(actor, creature));
  if (found?.inherited || found?.stored.wrote.off) return;
  const old =
    !found && wasSwitched(creature.monster) && migratedLog(actor, creature, flags, creature.sheet);
  const history = found?.history ?? (old && replay(old));
  if (!history) return;

  const off = { [`${path}.wrote.off`]: now().at };
  const untouched = found?.stored.wrote.hp === storedHp(actor, creature) - originOf(max);
  if (found && !(untouched && found.stored.wrote.raised)) return void (await writeOwn(actor, off));

  const sheet = { ...history.state.character.sheet, ...creature.sheet };
  const { character } = underSheet(history.state, sheet, creature.passing);
  const hp = shareOf(numberOf(character), max);
  const unstored = { creature, flags, stored: undefined, markedDead: creature.dead };
  const stored = found ? {} : changesToStore(actor, unstored, history, sheet).changes;
  const outcome = { hp, max, temp: creature.temp, status: status(character), events: [] };
  const { changes, options = {} } = system().write(actor, outcome);
  const wrote = { [`${path}.wrote.hp`]: hp - originOf(max), [`${path}.wrote.raised`]: false };
  await writeOwn(
    actor,
    { ...stored, ...changes, ...wrote, ...off },
    { ...options, ...foundry.utils.expandObject(system().notAHit ?? {}) },
  );
}
