import { standingOf } from "../../actor/standing.js";
import { clickedRoll, watchChatClicks } from "../../chat/source.js";
import { storedValue } from "../../foundry/changes.js";
import { actorMethod, wrap } from "../../foundry/wrap.js";
import { changeBy, countDice, healing } from "../../play/actions.js";
import { performOrWarn } from "../../play/perform.js";

const rollingHp = new WeakSet<Actor>();

/** A rolled maximum is the system's own, even if it happens to be the one that the rules show. */
export const isRollingHp = (actor: Actor): boolean => rollingHp.has(actor);

/** The stored speed is that of the unburdened, in feet a turn: three times that of a round. */
export const oseFullSpeed = (actor: Actor): number | undefined =>
  Math.floor(Number(storedValue(actor, "system.movement.base")) / 3) || undefined;

export function installOse(): void {
  installDamage();
  wrap<Actor, unknown[], Promise<unknown>>(actorMethod("rollHP"), function (wrapped, ...args) {
    rollingHp.add(this);
    return wrapped(...args).finally(() => rollingHp.delete(this));
  });
}

/** Old-School Essentials' chat menu only clamps and updates, so the whole amount is taken instead. */
function installDamage(): void {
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
