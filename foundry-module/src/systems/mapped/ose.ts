import { standingOf } from "../../actor/standing.js";
import { clickedRoll, watchChatClicks } from "../../chat/source.js";
import { actorMethod, wrap } from "../../foundry/wrap.js";
import { changeBy, countDice, healing } from "../../play/actions.js";
import { performOrWarn } from "../../play/perform.js";

/** Old-School Essentials' chat menu only clamps and updates, so the whole amount is taken instead. */
export function installOseDamage(): void {
  watchChatClicks();
  wrap<Actor, [total?: number | string, multiplier?: number], Promise<unknown>>(
    actorMethod("applyDamage"),
    async function (wrapped, total = 0, multiplier = 1) {
      const rolled = Number.parseInt(String(total), 10);
      const amount = -Math.floor(rolled * multiplier);
      const status = standingOf(this)?.status;
      if (!status || !amount) return wrapped(total, multiplier);
      const { roll, group } = clickedRoll(rolled) ?? {};
      const cure = {
        kind: "cure",
        amount,
        dice: countDice(roll && [roll]),
        casterLevel: 0,
      } as const;
      const action = amount > 0 ? healing(status, cure) : changeBy(amount);
      await performOrWarn(this, { steps: [{ action }], group });
      return this;
    },
  );
}
