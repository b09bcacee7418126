// A preset's own buttons, for the check of a world. Other mapped systems have only the token bar.

import type { Routes, Toolkit } from "../../toolkit.js";
import { isOse } from "./ose.js";

interface OseActor {
  applyDamage(total: string, multiplier: number): Promise<unknown>;
}

const fromChatMenu = (actor: Actor, total: number, multiplier: number) =>
  (actor as unknown as OseActor).applyDamage(String(total), multiplier);

export function routes(kit: Toolkit): Routes {
  if (!isOse()) return {};
  return {
    hit: (actor, amount) => fromChatMenu(actor, amount, 1),
    cure: (actor, total, card) => kit.asClicked(card, () => fromChatMenu(actor, total, -1)),
  };
}
