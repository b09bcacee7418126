import type { Toolkit } from "../../toolkit.js";

/**
 * The method that uses a consumable, for which dnd4e has no hook. It resolves to `false` if its
 * dialog is cancelled.
 */
const CONSUME = "CONFIG.Item.documentClass.prototype._rollConsumable";

/** Applies a potion of vigor when it is used. One that rolls healing is applied from its card. */
export function installPotions(kit: Toolkit): void {
  kit.wrap<Item, unknown[], Promise<boolean>>(CONSUME, async function (wrapped, ...args) {
    const { actor } = this;
    // With an empty stack dnd4e only warns, and nothing is drunk.
    const inStock = Number(kit.valueAt(this, "system.quantity")) > 0;
    const used = await wrapped(...args);
    if (used && inStock && actor && !kit.valueAt(this, "hasHealing")) kit.drinkIfVigor(actor, this);
    return used;
  });
}
