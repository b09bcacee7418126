import type { Toolkit } from "../../toolkit.js";

/** The system has no hook for a consumable. This method gives `false` if its dialog was cancelled. */
const CONSUME = "CONFIG.Item.documentClass.prototype._rollConsumable";

export function installPotions(kit: Toolkit): void {
  kit.wrap<Item, unknown[], Promise<boolean>>(CONSUME, async function (wrapped, ...args) {
    const { actor } = this;
    // With none left the system only warns.
    const inStock = Number(kit.valueAt(this, "system.quantity")) > 0;
    const used = await wrapped(...args);
    if (used && inStock && actor && !kit.valueAt(this, "hasHealing")) kit.drinkIfVigor(actor, this);
    return used;
  });
}
