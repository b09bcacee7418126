// How Check this world presses dnd4e's own buttons.

import type { Routes, Toolkit } from "../../toolkit.js";
import type { DamageArgs } from "./types.js";

/** Calls the actor's `applyDamage`, which expects resistances to have been taken off already. */
const applyDamage = (actor: Actor, ...args: DamageArgs) =>
  (actor as unknown as { applyDamage(...args: DamageArgs): Promise<unknown> }).applyDamage(...args);

export const routes = (kit: Toolkit): Routes => ({
  hit: (actor, amount) => applyDamage(actor, amount, 1),
  cure: (actor, total, card) => kit.asClicked(card, () => applyDamage(actor, total, -1)),
});
