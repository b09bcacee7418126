// How Check this world applies damage and healing in a system with quirks: as its chat menu does.
// In any other mapped system the check uses the token bar.

import type { Routes, Toolkit } from "../../toolkit.js";

interface WithChatMenu {
  applyDamage(total: string, multiplier: number): Promise<unknown>;
}

const fromChatMenu = (actor: Actor, total: number, multiplier: number) =>
  (actor as unknown as WithChatMenu).applyDamage(String(total), multiplier);

export function routes(kit: Toolkit): Routes {
  return {
    hit: (actor, amount) => fromChatMenu(actor, amount, 1),
    cure: (actor, total, card) => kit.asClicked(card, () => fromChatMenu(actor, total, -1)),
  };
}
