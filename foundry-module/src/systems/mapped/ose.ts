// What Old-School Essentials needs besides its preset.

import type { Toolkit } from "../../toolkit.js";
import { takeOverDamage } from "./chat-damage.js";
import { byHitDice, type Quirks } from "./quirks.js";

export const ose = (kit: Toolkit): Quirks => ({
  numbers: {
    // The stored speed is that of the unburdened, in feet a turn: three times that of a round.
    fullSpeed: (actor) =>
      Math.floor(Number(kit.storedValue(actor, "system.movement.base")) / 3) || undefined,
  },
  // Its tracker marks the defeated at exactly 0.
  below: { floor: 0 },
  adapter: { rank: byHitDice(kit, "system.hp.hd") },
  install(resize) {
    takeOverDamage(kit);
    kit.wrapActor<unknown[], Promise<unknown>>("rollHP", function (wrapped, ...args) {
      return resize(this, () => wrapped(...args));
    });
  },
});
