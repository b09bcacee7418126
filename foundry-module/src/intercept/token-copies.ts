// An actor that is made from an unlinked token comes with the token's log, under the token's key.
// Left there, the actor would not read it, and every token of the actor would inherit it.

import { TOKEN_KEY } from "../actor/find-log.js";
import { storedPath } from "../adapter/creature.js";
import { type Changes, isRecord, numberAt, writtenAt } from "../foundry/changes.js";
import { FLAGS_PATH } from "../foundry/id.js";

/**
 * Moves a token's logs to the actor's keys in its data, dropping any that is out of date. Returns
 * whether there were any.
 */
export function adoptTokenLogs(data: Changes): boolean {
  const logs = writtenAt(data, `${FLAGS_PATH}.logs`);
  if (!isRecord(logs)) return false;
  const keys = Object.keys(logs).filter((key) => TOKEN_KEY.test(key));
  for (const key of keys) {
    const isCurrent = numberAt(Object(logs[key]), "wrote.hp") === numberAt(data, storedPath());
    if (isCurrent) logs[key.replace(TOKEN_KEY, "actor")] = logs[key];
    delete logs[key];
  }
  return keys.length > 0;
}

export function adoptOnCreation(actor: Actor): void {
  const { system, flags } = actor._source;
  const data = { system, flags: foundry.utils.deepClone(flags) };
  if (adoptTokenLogs(data)) actor.updateSource({ flags: data.flags }, { recursive: false });
}
