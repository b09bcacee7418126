// Damage and healing. Before 11.8 no hook tells of them, and later the hook comes before the system's sums.

import type { ActorState, Changes, Plan, Toolkit } from "../../toolkit.js";
import { type DamageOptions, TEMP, VALUE } from "./types.js";

type DamageArgs = [value: number, options?: DamageOptions];
type UpdateArgs = [changes?: Changes, ...rest: unknown[]];

export function installDamage(kit: Toolkit): void {
  /** `applyDamage` starts its update before it first waits. */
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
    // Nonlethal damage stays the system's own count, and an undo moves it back.
    kit.record(this, updates, { ...plan, used: kit.refilledBy(this, updates) });
    return wrapped(updates, ...rest);
  });

  kit.editHitPointBar({ showsTemp: true });
}

/** The amount is read from the update, which has had reductions and other modules' changes. */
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

  // What the maximum cut off still counts if a hit overlaps it.
  const whole = hp >= shown.max ? -Math.floor(value * ratio) - reduction : 0;
  const action = kit.healing(status, {
    amount: Math.max(change, whole),
    rolls: rollsOf(options),
    item,
    casterLevel: item?.casterLevel ?? item?.system.cl ?? 0,
  });
  return { steps: [{ action }], group };
}

/** A cure comes from a link that holds its formula, from an action's card, or from a `/heal` card. */
function rollsOf({ message, element, attackIndex }: DamageOptions): Roll[] | undefined {
  const formula = element?.dataset.formula;
  if (formula) return Roll.validate(formula) ? [new Roll(formula)] : undefined;
  const index = attackIndex ?? element?.closest<HTMLElement>("[data-index]")?.dataset.index ?? 0;
  return message?.systemRolls?.attacks?.[Number(index)]?.damage ?? message?.rolls;
}
