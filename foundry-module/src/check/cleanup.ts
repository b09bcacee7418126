// Deletes the actors and messages that a check has made, even if its tab was closed midway.

import { scratchOf } from "../adapter/scratch.js";
import { attempt } from "../foundry/attempt.js";
import { idleFor, pause } from "./waiting.js";

/** A running check writes to one of its copies more often than this. */
const SILENCE_MS = 20_000;
/** A check that began this long ago cannot still be running. */
const STALE_MS = 600_000;

const madeBy = (run: string) => (document: Actor | ChatMessage) => scratchOf(document)?.run === run;
const idsOf = (documents: { id: string | null }[]) => documents.flatMap(({ id }) => id ?? []);

export const countLeftovers = (run: string): number =>
  game.actors.filter(madeBy(run)).length + game.messages.filter(madeBy(run)).length;

/**
 * Deletes a check's actors and then its messages. In that order, a message that was still being
 * posted has arrived by the time the messages are listed.
 */
export async function removeLeftovers(run: string): Promise<void> {
  try {
    const actors = idsOf(game.actors.filter(madeBy(run)));
    if (actors.length > 0) await CONFIG.Actor.documentClass.deleteDocuments(actors);
  } finally {
    const messages = idsOf(game.messages.filter(madeBy(run)));
    if (messages.length > 0) await CONFIG.ChatMessage.documentClass.deleteDocuments(messages);
  }
}

/**
 * Deletes an earlier check's leftovers. A recent check may still be running in another tab, so this
 * first waits for its copies to be idle.
 */
async function removeIfAbandoned(run: string, since: number): Promise<void> {
  const from = Date.now();
  const mayBeRunning = () =>
    game.time.serverTime - since < STALE_MS &&
    idleFor(game.actors.filter(madeBy(run)), from) < SILENCE_MS;
  while (countLeftovers(run) > 0 && mayBeRunning()) await pause(1000);
  // Another game master's client may delete them first, which is no error.
  await removeLeftovers(run).catch((error) => countLeftovers(run) > 0 && Promise.reject(error));
}

export function removeAbandoned(): void {
  if (!game.user.isGM) return;
  const leftovers = [...game.actors, ...game.messages].flatMap((one) => scratchOf(one) ?? []);
  const runs = new Map(leftovers.map(({ run, since }) => [run, since]));
  for (const [run, since] of runs) attempt(() => removeIfAbandoned(run, since));
}
