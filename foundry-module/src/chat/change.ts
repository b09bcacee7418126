// What an entry changed, and the small picture of that on its card.

import { type Character, type Status, status } from "stamina-engine/slim";
import type { ActorState } from "../actor/derive-state.js";
import { isFatal } from "../adapter/creature.js";
import { clamp } from "../foundry/changes.js";
import type { PlayedEntry } from "../log/history.js";
import { has } from "../log/traits.js";

/** An actor's status on either side of an entry. */
interface Change {
  was: Status;
  now: Status;
  /** The entry killed the actor by the system's rule, and not by the core's. */
  slain: boolean;
}

/** What an entry changed. Where the system kills at some hit points, that counts as dead here too. */
export function changeOf({ creature }: ActorState, played: PlayedEntry): Change {
  const { from, to } = played.restored ?? {
    from: played.before.character,
    to: played.after.character,
  };
  const statusOf = (character: Character): Status => ({
    ...status(character),
    ...(isFatal(creature, character) && { condition: "dead" }),
  });
  const slain = isFatal(creature, to) && !isFatal(creature, from);
  return { was: statusOf(from), now: statusOf(to), slain };
}

type Pool = "stamina" | "hp";

export interface Picture {
  /** How full each pool was before and after, in percent. */
  bars: { pool: Pool; from: number; to: number }[];
  /** How far the gauge that `of` names has moved. */
  by: number;
  of: Pool | "marks";
}

const percent = (value: number, max: number): number =>
  clamp(Math.round((100 * value) / Math.max(max, 1)), 0, 100);

/**
 * The picture of a change, or nothing if no pool has moved. A march is told in stamina where that
 * is apart from hit points, so that the rows of one card can be compared.
 */
export function pictureOf(was: Status, now: Status, isMarch = false): Picture | undefined {
  const bar = (pool: Pool, max: "maxStamina" | "maxHp") => ({
    pool,
    from: percent(was[pool] ?? 0, was[max] ?? 0),
    to: percent(now[pool] ?? 0, now[max] ?? 0),
  });
  const bars = [...(now.maxStamina ? [bar("stamina", "maxStamina")] : []), bar("hp", "maxHp")];
  const moved = (gauge: Pool | "marks" | "total" | "tempHp") =>
    (now[gauge] ?? 0) - (was[gauge] ?? 0);

  if (isMarch && has(now).caps && moved("stamina"))
    return { bars, by: moved("stamina"), of: "stamina" };
  // Temporary hit points count, so that a hit's number is the damage that was rolled. Those that
  // a rest ends do not take away from its healing.
  const hp = moved("total") + (moved("total") > 0 ? 0 : moved("tempHp"));
  if (hp) return { bars, by: hp, of: "hp" };
  const of = (["stamina", "marks"] as const).find(moved);
  return of && { bars, by: moved(of), of };
}
