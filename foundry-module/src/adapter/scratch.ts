// The scratch copies that the check of a world plays on. Each has rules of its own.

import type { HouseRules, Ruleset } from "stamina-engine/slim";
import { isRecord } from "../foundry/changes.js";
import { rawFlags } from "../foundry/id.js";
import type { Attachments } from "./attachments.js";

/** In the flags of a scratch actor, and of each message about one. */
export interface Scratch {
  /** The check that made it. */
  run: string;
  /** When that check began, by the server's clock. */
  since: number;
  ruleset?: Ruleset;
  houseRules?: HouseRules;
  /** In place of the world's. */
  attached?: Attachments;
}

export function scratchOf(document: { flags?: object }): Scratch | undefined {
  const flags = rawFlags(document);
  const scratch = isRecord(flags) && flags.scratch;
  return isRecord(scratch) && typeof scratch.run === "string"
    ? (scratch as unknown as Scratch)
    : undefined;
}
