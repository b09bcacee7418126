// Records dnd4e's damage and healing, and the surges that powers spend.

import type { ActorState, Changes, Plan, Toolkit } from "../../toolkit.js";
import { spendsSurge } from "./healing-dialog.js";
import { surgeSteps } from "./surges.js";
import { as4e, type DamageArgs, TEMP } from "./types.js";

/** A power's name is cut to this length before it is stored in the log. */
const NAME_LENGTH = 200;

/**
 * A call of `applyDamage` that is under way. Its `modifyTokenAttribute` hook names no actor, but
 * fires before the call's first `await`, so the hook belongs to the current call.
 */
interface DamageCall {
  actor: Actor;
  state: ActorState;
  /** The amount that was rolled, before any multiplier. */
  total: number;
  /** Surges that the rules spend in place of the system. */
  surges: number;
  /** Surges that the system spends, under a ruleset without surges. Each counts as a hit die. */
  hitDice: number;
}

export function installDamage(kit: Toolkit): void {
  let current: DamageCall | undefined;

  kit.wrapActor<DamageArgs, Promise<unknown>>("applyDamage", function (wrapped, ...args) {
    const [amount = 0, multiplier = 1, use] = args;
    const { surgeAmount = 0, surgeValueAmount = 0 } = use || {};
    const state = kit.standingOf(this);
    // A call that asks for too many surges is left to dnd4e, which shows its own error.
    if (!state || surgeAmount > as4e(this).system.details.surges.value) return wrapped(...args);

    const spent = multiplier < 0 ? surgeAmount : 0;
    const hasSurges = kit.has(state.status).surges;
    const surges = hasSurges ? spent : 0;
    const hitDice = hasSurges ? 0 : spent || Number(spendsSurge(this));
    current = { actor: this, state, total: Number(amount), surges, hitDice };
    try {
      // dnd4e refuses a surge at full hit points, though under the rules it still restores stamina.
      // So `surgeAmount` is withheld from the system, and the rules spend the surges.
      return surges ? wrapped(amount, multiplier, { surgeValueAmount }) : wrapped(...args);
    } finally {
      current = undefined;
    }
  });

  // `value` is after resistances and temporary hit points, and is not yet clamped.
  Hooks.on("modifyTokenAttribute", ({ value }, updates) => {
    const call = current;
    current = undefined;
    if (!call || (!call.surges && systemWillClamp(call.actor, value))) return true;
    const plan = (value >= 0 && !call.surges ? hitPlan : healingPlan)(kit, call, value, updates);
    kit.record(call.actor, updates, plan);
    return true;
  });

  kit.editHitPointBar({ signed: false });
  kit.watchChatClicks();
  kit.wrapActor<unknown[], Promise<unknown>>("rollDeathSave", async function (wrapped, ...args) {
    return kit.allowDeathSave(this) ? wrapped(...args) : undefined;
  });
}

/**
 * Whether the hit points are outside dnd4e's limits, as after their maximum has fallen, so that
 * `applyDamage` will clamp them. The result is then read as written hit points.
 */
function systemWillClamp(actor: Actor, damage: number): boolean {
  const { attributes, details } = as4e(actor).system;
  const { value, max } = attributes.hp;
  if (damage > 0 && value < -details.bloodied) return true;
  return damage !== 0 && Math.min(value, value - damage) > max;
}

function hitPlan(
  kit: Toolkit,
  { state, total }: DamageCall,
  value: number,
  updates: Changes,
): Plan {
  // dnd4e has taken the temporary hit points out of `value`. They are added back, because the
  // replay takes off whatever the actor has at that point in the log.
  const amount = value + Math.max(0, state.creature.temp - (kit.numberAt(updates, TEMP) ?? 0));
  const steps = amount > 0 ? [{ action: kit.changeBy(-amount) }] : [];
  return { steps, group: kit.clickedRoll(total)?.group };
}

function healingPlan(kit: Toolkit, call: DamageCall, value: number, updates: Changes): Plan {
  const { actor, state, total, surges, hitDice } = call;
  const amount = Math.max(0, Math.floor(-value));
  const { message, roll, group } = kit.clickedRoll(total) ?? {};
  // A card's `flavor` is the power's name, a dash and the kind of roll.
  const name = message?.flavor
    ?.replace(/ - (?!.* - ).*/, "")
    .slice(0, NAME_LENGTH)
    .trim();

  if (!surges) {
    const item = game.actors.get(message?.speaker.actor ?? "")?.items.find((i) => i.name === name);
    const cure = kit.healing(state.status, { amount, rolls: roll && [roll], item });
    const action =
      cure.type === "heal" ? { ...kit.fromHitDice(state.sheet, amount, hitDice), ...cure } : cure;
    return { steps: [{ action }], group, used: kit.refilledBy(actor, updates) };
  }
  const shares = Array.from({ length: surges }, (_, i) => Math.floor((amount + i) / surges));
  const by = name || kit.t("dnd4e.surge");
  const { steps, refusal } = surgeSteps(kit, state.character, shares, by);
  if (refusal) kit.warnOf(actor, refusal);
  return { steps, group };
}
