// Under `buffer` stamina follows its maximum, which takes a record of what was lost before. An actor
// with no ledger has none, so each client remembers how it stood until the writer has stored that.

import { status } from "stamina-engine/slim";
import type { Ledger } from "./ledger.js";
import { align, type Standing, standingOf } from "./standing.js";

const lastSeen = new WeakMap<Actor, Ledger>();

/** The ledger that an actor without one needs, because its maximum has moved. */
export function unrecorded(actor: Actor, standing: Standing): Ledger | undefined {
  const { saved, creature, ledger, status: joined } = standing;
  const { sheet } = ledger.character;
  const earlier = lastSeen.get(actor);
  if (saved || joined.ruleset !== "buffer" || earlier?.form !== creature.form) return undefined;
  if (earlier.character.sheet.hitPoints === sheet.hitPoints) return undefined;
  const followed = align(earlier, sheet, creature);
  const { hp, stamina } = status(followed.character);
  return hp === joined.hp && stamina === joined.stamina ? undefined : followed;
}

export function remember(actor: Actor, standing: Standing | null): void {
  if (standing?.status.ruleset !== "buffer" || standing.saved) lastSeen.delete(actor);
  else if (!unrecorded(actor, standing)) lastSeen.set(actor, standing.ledger);
}

export function needsLedger(actor: Actor): boolean {
  const standing = lastSeen.has(actor) && standingOf(actor);
  return Boolean(standing && unrecorded(actor, standing));
}
