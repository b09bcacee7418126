// What Old-School Essentials needs besides its preset.

import type { Toolkit } from "../../toolkit.js";
import { takeOverDamage } from "./chat-damage.js";
import { asNumber } from "./lookup.js";
import { byHitDice, type Quirks, wholeHitDice } from "./quirks.js";

const HIT_DICE = "system.hp.hd";

export const ose = (kit: Toolkit): Quirks => ({
  numbers: {
    // `movement.base` is the unencumbered speed in feet a turn, which is three times that of a
    // round.
    fullSpeed: (actor) =>
      Math.floor(Number(kit.storedValue(actor, "system.movement.base")) / 3) || undefined,
    casterLevel(actor) {
      if (!kit.valueAt(actor, "system.spells.enabled")) return undefined;
      if (String(actor.type) === "monster") return wholeHitDice(kit, actor, HIT_DICE);
      return asNumber(kit, "casterLevel", kit.valueAt(actor, "system.details.level")).value;
    },
  },
  // OSE's combat tracker marks an actor as defeated at exactly 0 hit points.
  negativeHp: { floor: 0 },
  adapter: {
    rank: byHitDice(kit, HIT_DICE),
    // An item's quantity counts days, as in "Rations (iron, 7 days)".
    rations: (actor) =>
      kit.rationsAt(actor, "system.quantity.value", (item) => {
        const tags = [kit.valueAt(item, "system.tags")].flat().map((tag) => Object(tag).value);
        return String(item.type) === "item" && kit.saysRation(item.name, ...tags);
      }),
  },
  install(resize) {
    takeOverDamage(kit);
    kit.wrapActor<unknown[], Promise<unknown>>("rollHP", function (wrapped, ...args) {
      return resize(this, () => wrapped(...args));
    });
  },
});
