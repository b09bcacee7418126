// When something happened: by the server's clock, and by the turns of the combats that were under
// way.

import { idFrom } from "./id.js";

const RECENT_SECONDS = 60;

export interface Moment {
  /** The server's time, in seconds. */
  at?: number | undefined;
  /** A digest of whose turn it was in every combat under way. There is none outside combat. */
  turn?: string | undefined;
}

export function now(): Moment & { at: number } {
  const turns = game.combats
    .filter(({ started }) => started)
    .map(({ id, round, turn }) => `${id} ${round} ${turn}`);
  const turn = turns.length > 0 ? idFrom(turns.sort().join()).slice(-4) : undefined;
  return { at: Math.floor(game.time.serverTime / 1000), turn };
}

/** Whether a moment was within the last minute, and in this same turn. */
export function isRecent({ at, turn }: Moment): boolean {
  const present = now();
  return at !== undefined && present.at - at <= RECENT_SECONDS && turn === present.turn;
}
