// Records pf1's damage and healing by wrapping `applyDamage`. pf1 has no hook for them before 11.8,
// and the later hook fires before the new hit points are worked out.

import type { ActorState, Changes, Plan, Toolkit } from "../../toolkit.js";
import { type DamageOptions, TEMP, VALUE } from "./types.js";

type DamageArgs = [value: number, options?: DamageOptions];
type UpdateArgs = [changes?: Changes, ...rest: unknown[]];

export function installDamage(kit: Toolkit): void {
  /**
   * The `applyDamage` call under way for each actor. It calls `update` before its first `await`.
   */
  const calls = new WeakMap<Actor, DamageArgs>();

  kit.wrapActor<DamageArgs, Promise<unknown>>("applyDamage", function (wrapped, ...args) {
    calls.set(this, args);
    try {
      return wrapped(...args);
    } finally {
      calls.delete(this);
    }
  });

  kit.wrapActor<UpdateArgs, Promise<unknown>>("update", function (wrapped, changes, ...rest) {
    const call = calls.get(this);
    const state = call && changes && kit.standingOf(this);
    const plan = state && planFor(kit, state, changes, call);
    if (!plan) return wrapped(changes, ...rest);
    calls.delete(this);
    const updates = { ...changes };
    // pf1 keeps its own count of nonlethal damage. It goes into `used`, so that an undo reverses
    // it.
    kit.record(this, updates, { ...plan, used: kit.refilledBy(this, updates) });
    return wrapped(updates, ...rest);
  });

  kit.editHitPointBar({ showsTemp: true });
}

/**
 * The plan for an `applyDamage` call. The amount is read from the update, which already reflects
 * damage reduction and other modules' changes.
 */
function planFor(
  kit: Toolkit,
  { shown, status }: ActorState,
  changes: Changes,
  [value, options = {}]: DamageArgs,
): Plan | undefined {
  const hp = kit.numberAt(changes, VALUE) ?? shown.value;
  const temp = kit.numberAt(changes, TEMP) ?? status.tempHp;
  const change = hp - shown.value + temp - status.tempHp;
  const { message, item = message?.itemSource, ratio = 1, reduction = 0 } = options;
  const group = message?.id;
  if (change < 0) return { steps: [{ action: kit.changeBy(change) }], group };
  if (hp <= shown.value) return undefined;

  // Healing that pf1 clamped at the maximum is recorded whole, since it counts if a hit overlaps.
  const whole = hp >= shown.max ? -Math.floor(value * ratio) - reduction : 0;
  const action = kit.healing(status, {
    amount: Math.max(change, whole),
    rolls: rollsOf(options),
    item,
    casterLevel: item?.casterLevel ?? item?.system.cl ?? 0,
  });
  return { steps: [{ action }], group };
}

/**
 * The rolls behind a cure: from a link that holds its formula, an action's card or a `/heal` card.
 */
function rollsOf({ message, element, attackIndex }: DamageOptions): Roll[] | undefined {
  const formula = element?.dataset.formula;
  if (formula) return Roll.validate(formula) ? [new Roll(formula)] : undefined;
  const index = attackIndex ?? element?.closest<HTMLElement>("[data-index]")?.dataset.index ?? 0;
  return message?.systemRolls?.attacks?.[Number(index)]?.damage ?? message?.rolls;
}
