// Recognises the scratch copies that **Check this world** plays on. Each has rules of its own.

import type { HouseRules, Ruleset } from "stamina-engine/slim";
import { isRecord } from "../foundry/changes.js";
import { rawFlags } from "../foundry/id.js";
import type { Attachments } from "./attachments.js";

/** The flag on a scratch copy, and on each chat message about one. */
export interface Scratch {
  /** The id of the check that made the copy. */
  run: string;
  /** When that check began, by the server's clock. */
  since: number;
  ruleset?: Ruleset;
  houseRules?: HouseRules;
  /** What is attached to the copy's conditions, in place of the world's setting. */
  attached?: Attachments;
}

export function scratchOf(document: { flags?: object }): Scratch | undefined {
  const flags = rawFlags(document);
  const scratch = isRecord(flags) && flags.scratch;
  return isRecord(scratch) && typeof scratch.run === "string"
    ? (scratch as unknown as Scratch)
    : undefined;
}
