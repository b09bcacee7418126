// What adapters need to spend stamina on a roll.

import { type Action, type AugmentedRoll, diceFor } from "stamina-engine/slim";
import { stateOf } from "../actor/state.js";
import { t } from "../foundry/text.js";
import { has } from "../log/traits.js";
import { refusalOf } from "./actions.js";
import { healingKind } from "./healing.js";
import { performOrWarn } from "./perform.js";

export const isPhysical = (ability = ""): boolean => ["str", "dex", "con"].includes(ability);

/**
 * The action and the die for spending stamina on a roll, if this user may and the rules allow it.
 */
export function augmentOffer(actor: Actor | null | undefined, roll: AugmentedRoll | undefined) {
  const state = roll && actor?.isOwner && stateOf(actor);
  if (!state) return undefined;
  const action: Action = { type: "augment", roll };
  if (refusalOf(state, action)) return undefined;
  const [dice] = diceFor(state.character, action);
  return dice && { actor, state, action, sides: dice.sides };
}

export type AugmentOffer = NonNullable<ReturnType<typeof augmentOffer>>;

/** Adds an offer's die to a roll that has not been evaluated yet. */
export function addStaminaDie(roll: Roll, { sides }: AugmentOffer): foundry.dice.terms.Die {
  const { Die, OperatorTerm } = foundry.dice.terms;
  const die = new Die({ number: 1, faces: sides, options: { flavor: t("title") } });
  roll.terms.push(new OperatorTerm({ operator: "+" }), die);
  roll.resetFormula();
  return die;
}

/** Takes from stamina what an offer's die shows. A die that was never rolled costs nothing. */
export function payFor(
  { actor, action }: AugmentOffer,
  die: { total?: number | undefined } | undefined,
): void {
  if (die?.total) performOrWarn(actor, { steps: [{ action, rolls: [die.total] }] });
}

/**
 * Performs `vigor` if an item that was used is a potion of vigor, which has no healing roll to
 * apply.
 */
export function drinkIfVigor(actor: Actor, item: Parameters<typeof healingKind>[0]): void {
  const status = healingKind(item) === "vigor" && stateOf(actor)?.status;
  if (!status || !has(status).soaks) return;
  performOrWarn(actor, { steps: [{ action: { type: "vigor" } }], note: item?.name });
}
