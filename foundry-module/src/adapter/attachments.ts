// What a game master has attached to each condition.

import type { Condition } from "stamina-engine/slim";
import { isRecord } from "../foundry/changes.js";

/**
 * The conditions that can have an attachment: the bands of `pool` and `marks`, and `buffer`'s
 * spent.
 */
export const ATTACHABLE = [
  "winded",
  "bloodied",
  "weary",
  "exhausted",
  "spent",
] as const satisfies Condition[];
export type Attachable = (typeof ATTACHABLE)[number];

export interface Attachment {
  /** Levels of the system's own exhaustion. */
  levels?: number;
  /** Ids of the system's statuses. */
  statuses?: string[];
  /** The uuid of an effect on one of the world's items, whose changes and statuses are copied. */
  effect?: string;
}

export type Attachments = Partial<Record<Attachable, Attachment>>;

/**
 * Reads an attachment. A macro may have written the setting, so whatever is malformed counts as
 * nothing.
 */
export function readAttachment(given: unknown): Required<Attachment> {
  const { levels, statuses, effect } = isRecord(given) ? given : ({} as Record<string, unknown>);
  return {
    levels: Math.max(0, Math.trunc(Number(levels)) || 0),
    statuses: Array.isArray(statuses) ? statuses.filter((id) => typeof id === "string") : [],
    effect: typeof effect === "string" ? effect : "",
  };
}
