// What Old-School Essentials needs besides its preset.

import type { Toolkit } from "../../toolkit.js";

export const isOse = (): boolean => game.system.id === "ose";

/** The stored speed is that of the unburdened, in feet a turn: three times that of a round. */
export const oseFullSpeed = (kit: Toolkit, actor: Actor): number | undefined =>
  Math.floor(Number(kit.storedValue(actor, "system.movement.base")) / 3) || undefined;

/** Runs `work`, during which a maximum that is written is the system's own. */
export type Resize = <T>(actor: Actor, work: () => Promise<T>) => Promise<T>;

export function installOse(kit: Toolkit, resize: Resize): void {
  kit.wrapActor<unknown[], Promise<unknown>>("rollHP", function (wrapped, ...args) {
    return resize(this, () => wrapped(...args));
  });

  // Its chat menu only clamps and updates, which would lose a cure's dice and all damage past 0.
  kit.watchChatClicks();
  kit.wrapActor<[total?: number | string, multiplier?: number], Promise<unknown>>(
    "applyDamage",
    async function (wrapped, total = 0, multiplier = 1) {
      const rolled = Number.parseInt(String(total), 10);
      const amount = -Math.floor(rolled * multiplier);
      const status = kit.standingOf(this)?.status;
      if (!status || !amount) return wrapped(total, multiplier);
      const { roll, group } = kit.clickedRoll(rolled) ?? {};
      const action =
        amount > 0 ? kit.healing(status, { amount, rolls: roll && [roll] }) : kit.changeBy(amount);
      await kit.perform(this, { steps: [{ action }], group });
      return this;
    },
  );
}
