// Finds the dice behind an amount of healing. dnd5e's own buttons pass the roll's message. Other
// modules pass only the amount, or a card with no rolls, and then the recent healing rolls are
// searched for one of that amount.

import type { Item5e, RollMessage } from "./types.js";

/** How many of the latest messages, and of this client's own rolls, are searched. */
const RECENT = 10;

export interface Cure {
  rolls?: Roll[] | undefined;
  /** How many dice were rolled, when the rolls themselves are not available. */
  dice?: number;
  paid?: boolean;
  item?: Item5e | undefined;
  /** The id of the roll's message. Everybody healed from that message shares one card. */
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

/** Starts noting healing rolls. Returns a function that finds the cure behind an amount. */
export function watchCures(): (actor: Actor, amount: number, message?: RollMessage) => Cure {
  /** This client's latest healing rolls, newest first. Some are never posted to chat. */
  const rolledHere: Cure[] = [];
  Hooks.on("dnd5e.rollDamage", (rolls, { subject }) => {
    if (healingIn({ rolls }).length === 0) return;
    rolledHere.unshift({ rolls, item: "item" in subject ? subject.item : undefined });
    rolledHere.splice(RECENT);
  });

  /** The rolls that have healed each actor. Later healing of the same amount is another cure. */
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
