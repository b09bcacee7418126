// The part of the API that gives actors as fighters. It checks a macro's arguments.

import type { Fighter } from "stamina-engine/slim";
import { fighterOf } from "./actor/fighter.js";
import { hasSystem } from "./adapter/adapter.js";
import { isRecord } from "./foundry/changes.js";
import { Refusal } from "./foundry/refusal.js";
import { t } from "./foundry/text.js";

function read(actor: Actor, options: { rested?: boolean }) {
  if (actor?.documentName !== "Actor") throw new Refusal("invalid-input", t("input.actor"));
  const { rested = false, ...unknown } = { ...options };
  if (!isRecord(options) || typeof rested !== "boolean" || Object.keys(unknown).length > 0)
    throw new Refusal("invalid-input", t("input.fighterOptions"));
  if (!hasSystem()) throw new Refusal("no-fighters");
  return fighterOf(actor, { rest: rested ? "long" : "none" });
}

export const fighterApi = {
  /** The actor as `simulate` takes it, or `null` if it takes no part in a fight. */
  fighter: (actor: Actor, options: { rested?: boolean } = {}): Fighter | null =>
    read(actor, options)?.fighter ?? null,

  /** What matters in a fight and is not in the actor's `fighter`. */
  unread: (actor: Actor, options: { rested?: boolean } = {}): string[] =>
    read(actor, options)?.unread ?? [],
};
