// Damage, healing and the surges that powers spend.

import { showWholeHits } from "../../actor/floating.js";
import { markUpdate } from "../../actor/intercept.js";
import { type Standing, standingOf } from "../../actor/standing.js";
import { editHitPointBar } from "../../actor/token-bar.js";
import { clickedRoll, watchChatClicks } from "../../chat/source.js";
import type { Changes } from "../../foundry/changes.js";
import { t } from "../../foundry/text.js";
import { actorMethod, wrap } from "../../foundry/wrap.js";
import { countDice, healing, healingKind } from "../../play/actions.js";
import { allowDeathSave } from "../../play/dying.js";
import { warnOf } from "../../play/perform.js";
import type { Plan } from "../../play/request.js";
import { surgeSteps } from "./surges.js";
import { as4e, HP, SURGES, type SurgeUse, TEMP } from "./types.js";

/** The longest name of a power that is quoted. */
const NAME_LENGTH = 200;

/** A call of `applyDamage`. Its hook names no actor, but fires before the call first waits. */
interface Call {
  actor: Actor;
  standing: Standing;
  /** The total that was rolled. */
  total: number;
  surges: number;
}

let current: Call | undefined;
/** Healing that has this instant ended, and what the cap kept back of it. */
let justHealed: { actor: Actor; restored: number; withheld: number } | undefined;

type Damage = [amount?: number, multiplier?: number, surges?: SurgeUse | 0];

export function installDamage(): void {
  wrap<Actor, Damage, Promise<unknown>>(actorMethod("applyDamage"), applyDamage);
  Hooks.on("modifyTokenAttribute", ({ value }, updates) => {
    const call = current;
    current = undefined;
    if (call) mark(call, value, updates);
    return true;
  });
  editHitPointBar({ signed: false });
  showWholeHits("dnd4e.hp.hp", [HP, "system.attributes.temphp"]);
  watchChatClicks();
  wrap<Actor, unknown[], Promise<unknown>>(
    actorMethod("rollDeathSave"),
    async function (wrapped, ...args) {
      return allowDeathSave(this) ? wrapped(...args) : undefined;
    },
  );
}

async function applyDamage(
  this: Actor,
  wrapped: (...args: Damage) => Promise<unknown>,
  ...args: Damage
) {
  const [amount = 0, multiplier = 1, use] = args;
  const { surgeAmount = 0, surgeValueAmount = 0 } = use || {};
  const standing = standingOf(this);
  // The system has its own words for having too few surges.
  if (!standing || surgeAmount > as4e(this).system.details.surges.value) return wrapped(...args);

  const surges = multiplier < 0 ? surgeAmount : 0;
  current = { actor: this, standing, total: Number(amount), surges };
  // It would refuse to spend a surge at full hit points, so it is not told of any.
  const applied = wrapped(amount, multiplier, { surgeValueAmount });
  current = undefined;
  const result = await applied;

  if (multiplier < 0 && !surges) {
    const restored = (standingOf(this)?.status.hp ?? 0) - standing.status.hp;
    justHealed = { actor: this, restored, withheld: Math.floor(-amount * multiplier) - restored };
    setTimeout(() => {
      justHealed = undefined;
    });
  }
  return result;
}

/** `amount` is after resistances and temporary hit points, and is not yet clamped. */
function mark(call: Call, amount: number, updates: Changes): void {
  const { actor, standing, surges } = call;
  if (amount >= 0 && !surges) {
    // The writer takes temporary hit points off again, as they are by then.
    const whole = amount + Math.max(0, standing.creature.temp - Number(updates[TEMP]));
    const steps = whole > 0 ? [{ action: { type: "damage", amount: whole } as const }] : [];
    markUpdate(updates, { steps, group: clickedRoll(call.total)?.group }, [TEMP]);
    return;
  }
  const plan = healingPlan(call, Math.max(0, Math.floor(-amount)));
  if (surges && standing.status.ruleset === "buffer") {
    updates[SURGES] = as4e(actor).system.details.surges.value - surges;
    plan.used = [{ path: SURGES, by: -surges }];
  }
  markUpdate(updates, plan, [TEMP]);
}

function healingPlan({ actor, standing, total, surges }: Call, amount: number): Plan {
  const { message, roll, group } = clickedRoll(total) ?? {};
  // A card is headed with the power's name, a dash and the kind of roll.
  const name = message?.flavor
    ?.replace(/ - (?!.* - ).*/, "")
    .slice(0, NAME_LENGTH)
    .trim();

  if (!surges || standing.status.ruleset === "buffer") {
    const power = game.actors.get(message?.speaker.actor ?? "")?.items.find((i) => i.name === name);
    const cure = { kind: healingKind(power), amount, dice: countDice(roll && [roll]) };
    return { steps: [{ action: healing(standing.status, { ...cure, casterLevel: 0 }) }], group };
  }
  const shares = Array.from({ length: surges }, (_, i) => Math.floor((amount + i) / surges));
  const { steps, refusal } = surgeSteps(standing, shares, name || t("dnd4e.surge"));
  if (refusal) warnOf(actor, refusal);
  return { steps, group };
}

/**
 * The sheet's healing dialog heals first, and takes its surge off in the same instant. A surge that
 * goes at any other time was lost, and restores nothing.
 */
export function markSurgeAfterHealing(actor: Actor, updates: Changes): void {
  const standing = justHealed?.actor === actor && standingOf(actor);
  if (!justHealed || !standing || standing.status.surges === null) return;
  const surges = standing.status.surges - 1;
  if (updates[SURGES] !== surges) return;
  const note = t("dnd4e.surge");
  const { steps, refusal } = surgeSteps(standing, [justHealed.withheld], note);
  // The healing has done all that the surge could. It is logged, so that it can be undone.
  const paid = refusal && justHealed.restored > 0;
  if (refusal && !paid) warnOf(actor, refusal);
  const plan: Plan = paid ? { steps: [{ action: { type: "set", surges } }], note } : { steps };
  markUpdate(updates, plan, [SURGES]);
}
