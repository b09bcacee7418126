// dnd4e's own buttons, for the check of a world.

import type { Routes, Toolkit } from "../../toolkit.js";
import type { DamageArgs } from "./types.js";

/** The system has taken resistances off before it calls this. */
const applyDamage = (actor: Actor, ...args: DamageArgs) =>
  (actor as unknown as { applyDamage(...args: DamageArgs): Promise<unknown> }).applyDamage(...args);

export const routes = (kit: Toolkit): Routes => ({
  hit: (actor, amount) => applyDamage(actor, amount, 1),
  cure: (actor, total, card) => kit.asClicked(card, () => applyDamage(actor, total, -1)),
});
