// Removes what a check has made, even if its page was closed first.

import { scratchOf } from "../adapter/scratch.js";
import { attempt } from "../foundry/attempt.js";
import { idleFor, pause } from "./waiting.js";

/** A check that is running writes to one of its copies more often than this. */
const SILENCE_MS = 20_000;
/** No check runs for this long. */
const STALE_MS = 600_000;

const madeBy = (run: string) => (document: Actor | ChatMessage) => scratchOf(document)?.run === run;
const idsOf = (documents: { id: string | null }[]) => documents.flatMap(({ id }) => id ?? []);

export const countLeftovers = (run: string): number =>
  game.actors.filter(madeBy(run)).length + game.messages.filter(madeBy(run)).length;

/** The actors go first, so that any message that was on its way has landed by its turn. */
export async function removeLeftovers(run: string): Promise<void> {
  try {
    const actors = idsOf(game.actors.filter(madeBy(run)));
    if (actors.length > 0) await CONFIG.Actor.documentClass.deleteDocuments(actors);
  } finally {
    const messages = idsOf(game.messages.filter(madeBy(run)));
    if (messages.length > 0) await CONFIG.ChatMessage.documentClass.deleteDocuments(messages);
  }
}

/** A recent check may still be running in another tab, so it must first have fallen silent. */
async function removeIfAbandoned(run: string, since: number): Promise<void> {
  const from = Date.now();
  const mayBeRunning = () =>
    game.time.serverTime - since < STALE_MS &&
    idleFor(game.actors.filter(madeBy(run)), from) < SILENCE_MS;
  while (countLeftovers(run) > 0 && mayBeRunning()) await pause(1000);
  // Another game master's page may get there first.
  await removeLeftovers(run).catch((error) => countLeftovers(run) > 0 && Promise.reject(error));
}

export function removeAbandoned(): void {
  if (!game.user.isGM) return;
  const leftovers = [...game.actors, ...game.messages].flatMap((one) => scratchOf(one) ?? []);
  const runs = new Map(leftovers.map(({ run, since }) => [run, since]));
  for (const [run, since] of runs) attempt(() => removeIfAbandoned(run, since));
}
