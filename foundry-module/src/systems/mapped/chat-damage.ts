// Replaces the `applyDamage` of a system that only works out new hit points and writes them. That
// write would lose a cure's dice, any damage beyond a clamp, and one of two hits that overlap.

import type { ActorState, Toolkit } from "../../toolkit.js";
import { PRESETS } from "./mapping.js";

type Args = [total?: number | string, multiplier?: number];

/**
 * Makes `applyDamage` perform the hit or the cure through the rules, without calling the system's
 * method. `afterHit` does whatever else that method would have done.
 */
export function takeOverDamage(
  kit: Toolkit,
  afterHit?: (actor: Actor, multiplier: number) => unknown,
): void {
  kit.watchChatClicks();
  kit.wrapActor<Args, Promise<unknown>>(
    "applyDamage",
    async function (wrapped, total = 0, multiplier = 1) {
      const rolled = Number.parseInt(String(total), 10);
      const amount = -Math.floor(rolled * multiplier);
      const state = kit.standingOf(this);
      if (!state || !amount || staysAboveMaximum(kit, this, state, amount))
        return wrapped(total, multiplier);
      const { status } = state;
      const { roll, group } = kit.clickedRoll(Math.abs(rolled)) ?? {};
      const action =
        amount > 0 ? kit.healing(status, { amount, rolls: roll && [roll] }) : kit.changeBy(amount);
      const result = await kit.perform(this, { steps: [{ action }], group });
      if (result && amount < 0) await afterHit?.(this, multiplier);
      return this;
    },
  );
}

/**
 * Whether the total is above the maximum both before and after a change. Such a change is left to
 * the system, which decides whether to clamp it. A wrongly mapped maximum does not count.
 */
function staysAboveMaximum(kit: Toolkit, actor: Actor, state: ActorState, amount: number): boolean {
  const { creature, shown } = state;
  const max = creature.sheet.hitPoints + kit.additionOf(state);
  const isSystemMax = max === kit.valueAt(actor, PRESETS[game.system.id]?.max ?? "");
  return isSystemMax && Math.min(shown.value, shown.value + amount) > max;
}
