// Finds the dice behind some healing. dnd5e's own buttons name the roll's message. Other modules
// give only the total, or a card with no rolls, so a recent healing roll that came to it is looked for.

import type { Item5e, RollMessage } from "./types.js";

/** How many of the latest messages, and of this page's own rolls, are looked through. */
const RECENT = 10;

export interface Cure {
  rolls?: Roll[] | undefined;
  /** How many dice there were, if the rolls are not at hand. */
  dice?: number;
  paid?: boolean;
  item?: Item5e | undefined;
  /** The id of its message. */
  group?: string;
}

const typeOf = ({ options }: Roll): unknown => (options as { type?: string } | undefined)?.type;
export const healingIn = ({ rolls = [] }: Cure): Roll[] =>
  rolls.filter((roll) => typeOf(roll) === "healing");

const cureIn = (message: RollMessage): Cure => ({
  rolls: message.rolls?.filter((roll) => typeOf(roll) !== "temphp"),
  item: message.getAssociatedItem?.(),
  group: message.id,
});

export function watchCures(): (actor: Actor, amount: number, message?: RollMessage) => Cure {
  /** A roll need not have been posted at all. */
  const rolledHere: Cure[] = [];
  Hooks.on("dnd5e.rollDamage", (rolls, { subject }) => {
    if (healingIn({ rolls }).length === 0) return;
    rolledHere.unshift({ rolls, item: "item" in subject ? subject.item : undefined });
    rolledHere.splice(RECENT);
  });

  /** A roll cures each actor once, so later healing of the same size is something else. */
  const usedRolls = new WeakMap<Actor, Set<string>>();
  const fingerprint = (cure: Cure): string =>
    JSON.stringify(
      healingIn(cure).map((roll) => [roll.total, roll.dice.map(({ results }) => results)]),
    );

  return (actor, amount, message) => {
    const used = usedRolls.get(actor) ?? new Set();
    usedRolls.set(actor, used);
    const fits = (cure: Cure) =>
      healingIn(cure).reduce((sum, { total = 0 }) => sum + total, 0) === amount &&
      !used.has(cure.group ?? fingerprint(cure));
    const recent = () =>
      (game.messages.contents.slice(-RECENT).reverse() as unknown as RollMessage[]).map(cureIn);
    const named = message && cureIn(message);
    const found = named?.rolls?.length ? undefined : [...recent(), ...rolledHere].find(fits);
    const cure = found ?? named;
    if (!cure) return {};
    used.add(fingerprint(cure)).add(cure.group ?? "");
    return found ? { ...cure, rolls: healingIn(cure) } : cure;
  };
}
