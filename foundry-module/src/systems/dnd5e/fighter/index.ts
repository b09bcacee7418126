// Reads how a dnd5e actor fights, from its prepared data.

import type { FighterReading, FighterState, Toolkit } from "../../../toolkit.js";
import { rollShifts } from "../exhaustion.js";
import { formulaOf, mean, parseAmount } from "./amount.js";
import { ABILITIES, activitiesOf, type Combatant } from "./types.js";

export function readFighter(kit: Toolkit, given: Actor, when: FighterState): FighterReading {
  const actor = given as unknown as Combatant;
  const { abilities, attributes } = actor.system;
  const shifts = rollShifts(kit, given, when);
  const attacks = actor.items.contents
    .filter(({ type }) => type === "weapon")
    .flatMap(activitiesOf)
    .flatMap(({ labels: { toHit = "", damages = [] } }) => {
      const bonus = parseAmount(toHit);
      const damage = parseAmount(damages.map(({ formula }) => formula).join("+"));
      return bonus && damage ? { bonus: Math.floor(mean(bonus)) + shifts.attacks, damage } : [];
    })
    .sort((a, b) => mean(b.damage) - mean(a.damage))
    .slice(0, 1)
    .map(({ bonus, damage }) => ({ bonus, damage: formulaOf(damage) }));
  const saves = Object.entries(ABILITIES).map(([key, name]) => [
    name,
    (abilities[key]?.save.value ?? 0) + shifts.totals,
  ]);
  return {
    arms: {
      armorClass: attributes.ac.value,
      initiative: attributes.init.total + shifts.totals,
      saves: Object.fromEntries(saves),
      attacks,
    },
    unread: [],
  };
}
