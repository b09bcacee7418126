// Records the surge that dnd4e's healing dialog spends. The dialog heals first, and takes the surge
// off in a second update.

import type { ActorState, Changes, Plan, Toolkit } from "../../toolkit.js";
import { surgeSteps } from "./surges.js";
import { type DamageArgs, HEALING_DIALOG, SURGES, type UpdateArgs } from "./types.js";

/** The result of an `applyDamage` call that has just healed an actor. */
interface Healed {
  restored: number;
  /** The part of the healing that the hit point cap or the maximum kept from being restored. */
  withheld: number;
}

type Submission = [config: unknown, event?: { currentTarget?: Partial<HTMLFormElement> | null }];

const spending = new WeakSet<Actor>();

/** Whether the dialog is healing this actor now, and will take a surge for it. */
export const spendsSurge = (actor: Actor): boolean => spending.has(actor);

export function installHealingDialog(kit: Toolkit): void {
  kit.wrap<{ document: Actor }, Submission, Promise<unknown>>(
    `${HEALING_DIALOG}.prototype._onSubmitForm`,
    async function (wrapped, ...args) {
      const { document: actor } = this;
      const box = args[1]?.currentTarget?.elements?.namedItem("spend-healing-surge");
      if (Object(box).checked && Number(kit.valueAt(actor, SURGES)) > 0) spending.add(actor);
      try {
        return await wrapped(...args);
      } finally {
        spending.delete(actor);
      }
    },
  );

  const stateWithSurges = (actor: Actor): ActorState | undefined => {
    const state = kit.standingOf(actor);
    return state && kit.has(state.status).surges ? state : undefined;
  };

  // `hpMax` disables the dialog's button at full hit points, where a surge may still restore
  // stamina or erase marks.
  kit.wrap<{ document: Actor }, unknown[], object>(
    `${HEALING_DIALOG}.prototype._prepareContext`,
    function (wrapped, ...args) {
      const context = wrapped(...args);
      const state = stateWithSurges(this.document);
      const helps = state && !surgeSteps(kit, state.character, [0], kit.t("title")).refusal;
      return helps ? Object.assign(context, { hpMax: false }) : context;
    },
  );

  const justHealed = new WeakMap<Actor, Healed>();
  kit.wrapActor<DamageArgs, Promise<unknown>>("applyDamage", async function (wrapped, ...args) {
    const [amount = 0, multiplier = 1, use] = args;
    const before = multiplier < 0 && !use && stateWithSurges(this)?.status.hp;
    const result = await wrapped(...args);
    if (typeof before !== "number") return result;
    const restored = Math.max(0, stateWithSurges(this)?.status.hp ?? 0) - Math.max(0, before);
    justHealed.set(this, { restored, withheld: Math.floor(-amount * multiplier) - restored });
    setTimeout(() => justHealed.delete(this));
    return result;
  });

  // An update that takes one surge right after healing is the dialog's. A surge that is taken at
  // any other time is simply lost, and restores nothing.
  kit.wrapActor<UpdateArgs, Promise<unknown>>("update", function (wrapped, changes, ...rest) {
    const healed = justHealed.get(this);
    const state = healed && stateWithSurges(this);
    const surges = (state?.status.surges ?? 0) - 1;
    if (!state || changes?.[SURGES] !== surges) return wrapped(changes, ...rest);
    justHealed.delete(this);
    const updates: Changes = { ...changes };
    kit.record(this, updates, { ...surgePlan(kit, this, state, healed), counted: true });
    return wrapped(updates, ...rest);
  });
}

function surgePlan(kit: Toolkit, actor: Actor, state: ActorState, healed: Healed): Plan {
  const note = kit.t("dnd4e.surge");
  const { steps, refusal } = surgeSteps(kit, state.character, [healed.withheld], note);
  if (!refusal) return { steps };
  const left = state.status.surges ?? 0;
  // The healing left nothing for the surge to restore. The surge is still recorded as spent, so
  // that it can be undone.
  if (healed.restored > 0)
    return { steps: [{ action: { type: "set", surges: left - 1 }, shift: -1 }], note };
  kit.warnOf(actor, refusal);
  return { steps: [] };
}
