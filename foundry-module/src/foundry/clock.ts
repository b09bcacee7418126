// World time, which timed actions move if the world has chosen that.

import type { Event, TimeUnit } from "stamina-engine/slim";
import { ID } from "./id.js";

/** An exploration turn is ten minutes in the games that have one. */
export const SECONDS: Record<TimeUnit, number> = {
  turn: 600,
  minute: 60,
  hour: 3600,
  day: 86_400,
};

/** Only a game master's actions move the clock, or four players asleep would take 32 hours. */
export const movesClock = (): boolean => game.user.isGM && game.settings.get(ID, "advanceTime");

export async function passSeconds(seconds: number): Promise<void> {
  if (seconds !== 0 && movesClock()) await game.time.advance(seconds);
}

/** The longest span among events that happened side by side. */
export const secondsIn = (events: Event[]): number =>
  Math.max(0, ...events.map((e) => (e.type === "timePassed" ? e.count * SECONDS[e.unit] : 0)));

export const passTime = (events: Event[]): Promise<void> => passSeconds(secondsIn(events));
