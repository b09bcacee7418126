// Advances world time for actions that take time, if the setting `advanceTime` is on.

import type { Event, TimeUnit } from "stamina-engine/slim";
import { ID } from "./id.js";

/** The length of each of the core's units of time. A turn is the ten-minute exploration turn. */
export const SECONDS: Record<TimeUnit, number> = {
  turn: 600,
  minute: 60,
  hour: 3600,
  day: 86_400,
};

/**
 * Whether this user's actions advance time. A player's do not, or four players asleep would take 32
 * hours.
 */
export const movesClock = (): boolean => game.user.isGM && game.settings.get(ID, "advanceTime");

export async function passSeconds(seconds: number): Promise<void> {
  if (seconds !== 0 && movesClock()) await game.time.advance(seconds);
}

/** Advances world time to a moment, unless it is there already. Doing so twice is harmless. */
export async function passUntil(time: number): Promise<void> {
  if (time > game.time.worldTime && movesClock()) await game.time.set(time);
}

/**
 * The longest time that passed in any of the events, which are taken to have happened side by side.
 */
export const secondsIn = (events: Event[]): number =>
  Math.max(0, ...events.map((e) => (e.type === "timePassed" ? e.count * SECONDS[e.unit] : 0)));

export const passTime = (events: Event[]): Promise<void> => passSeconds(secondsIn(events));
