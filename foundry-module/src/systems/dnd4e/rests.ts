// Records dnd4e's rests and second wind. They fire no hook, so their methods are wrapped.

import { type Action, apply } from "stamina-engine/slim";
import type { ActorState, Changes, Plan, RecordedAction, Toolkit } from "../../toolkit.js";
import { correctCard } from "./rest-cards.js";
import { surgeSteps } from "./surges.js";
import { as4e, HP, type RestOptions, SURGES, type UpdateArgs, VALUE } from "./types.js";

const RESTED = "system.actionpoints.encounteruse";

/**
 * For each method, a key that its update always holds. It tells that update from a hit that is
 * written while the method runs.
 */
const SIGNATURE_KEYS = {
  secondWind: "system.details.secondwind",
  shortRest: RESTED,
  longRest: RESTED,
};

type Recovery = keyof typeof SIGNATURE_KEYS;

interface RecoveryCall {
  name: Recovery;
  /** The hit points that each surge spent in this call restores. */
  values: number[];
  /** Runs when the call has ended. */
  finish?: (() => void) | undefined;
}

export function installRests(kit: Toolkit): void {
  const underWay = new WeakMap<Actor, RecoveryCall>();

  for (const name of Object.keys(SIGNATURE_KEYS) as Recovery[]) {
    kit.wrapActor<[event: unknown, options?: RestOptions], Promise<unknown>>(
      name,
      async function (wrapped, event, options = {}) {
        const state = kit.standingOf(this);
        if (!state) return wrapped(event, options);
        const { values, bonus } = await rollBonus(surgeValues(this, name, options), options);
        // A second wind is refused here, because dnd4e grants its bonus to defences before the
        // update.
        const spends = name === "secondWind" && state.status.surges;
        const by = kit.t("dnd4e.secondWind");
        const refusal = spends && surgeSteps(kit, state.character, values, by).refusal;
        if (refusal) return kit.warnOf(this, refusal);
        const call: RecoveryCall = { name, values };
        underWay.set(this, call);
        return wrapped(event, { ...options, bonus }).finally(() => {
          underWay.delete(this);
          call.finish?.();
        });
      },
    );
  }

  kit.wrapActor<UpdateArgs, Promise<unknown>>("update", function (wrapped, changes, ...rest) {
    const call = underWay.get(this);
    const state = call && changes && SIGNATURE_KEYS[call.name] in changes && kit.standingOf(this);
    if (!state) return wrapped(changes, ...rest);
    const updates = { ...changes };
    const counted = kit.has(state.status).surges;
    const used = kit.refilledBy(this, updates).filter(({ path }) => !counted || path !== SURGES);
    const planFor = call.name === "longRest" ? longRestPlan : shortRecoveryPlan;
    const plan = planFor(kit, this, state, updates, call);
    const played = kit.record(this, updates, { ...plan, used, counted });
    call.finish = correctCard(kit, this, call.name, {
      state,
      offered: changes,
      updates,
      played,
    });
    return wrapped(updates, ...rest);
  });
}

/** Takes dnd4e's own rest with no dialog, as in a safe place, and spends no surge. */
export async function takeRest(actor: Actor, kind: "short" | "long"): Promise<boolean> {
  if (kind === "long") await as4e(actor).longRest(null, { envi: "true" });
  else await as4e(actor).shortRest(null, { surge: 0, bonus: "" });
  return true;
}

function surgeValues(actor: Actor, name: Recovery, { surge }: RestOptions): number[] {
  const { surges, surgeValue, secondWindValue = surgeValue } = as4e(actor).system.details;
  if (name === "secondWind") return [secondWindValue];
  const length = name === "shortRest" ? Math.min(Number(surge) || 0, surges.value) : 0;
  return Array.from({ length }, () => surgeValue);
}

/**
 * Rolls the healing bonus for each surge and adds it to `values`. dnd4e's own roll would be lost
 * where it clamps the hit points, so it is handed the mean as a fixed bonus.
 */
async function rollBonus(values: number[], { bonus = "" }: RestOptions) {
  // An invalid formula is left to dnd4e, which shows its own error.
  if (!bonus || values.length === 0 || !Roll.validate(bonus)) return { values, bonus };
  const rolls = await Promise.all(values.map(() => new Roll(bonus).evaluate()));
  const totals = rolls.map(({ total }) => Math.floor(total));
  const mean = totals.reduce((sum, total) => sum + total) / totals.length;
  return { values: values.map((v, i) => v + (totals[i] ?? 0)), bonus: String(Math.round(mean)) };
}

/** The plan for a second wind or a short rest, with the surges that it spends. */
function shortRecoveryPlan(
  kit: Toolkit,
  actor: Actor,
  state: ActorState,
  updates: Changes,
  { name, values }: RecoveryCall,
): Plan {
  const hour = name === "shortRest" ? kit.restFor(0) : undefined;
  const plan: Plan = hour
    ? { steps: [{ action: hour }], note: kit.t("rest.short") }
    : { steps: [] };
  if (values.length === 0) return plan;
  const by = kit.t(`dnd4e.${name}`);
  if (!kit.has(state.status).surges || !(SURGES in updates)) {
    const amount = Math.max(
      0,
      values.reduce((sum, value) => sum + value),
    );
    // Under a ruleset without surges, each of the system's surges counts as a hit die.
    const action = kit.fromHitDice(state.sheet, amount, values.length);
    return { note: by, ...plan, steps: [...plan.steps, { action }] };
  }
  const rests = hour && !kit.refusalOf(state, hour);
  const { character } = rests ? apply(state.character, hour) : state;
  const { steps, refusal } = surgeSteps(kit, character, values, by);
  if (refusal) kit.warnOf(actor, refusal);
  return { ...plan, steps: [...plan.steps, ...steps] };
}

/**
 * The plan for a long rest. A night in a hostile place costs surges, and a surge's worth of hit
 * points for each one that the actor lacks.
 */
function longRestPlan(kit: Toolkit, actor: Actor, state: ActorState, updates: Changes): Plan {
  const { status, shown, creature, character } = state;
  const { soaks } = kit.has(status);
  // The night heals by the whole maximum, so that it still refills the hit points if an earlier
  // cure is undone.
  const steps: RecordedAction[] = [{ action: { type: "sleep" } }];
  if (!soaks) steps.push({ action: kit.changeBy(shown.max) });
  const surges = Number(updates[SURGES]);
  if (surges < (status.maxSurges ?? 0)) steps.push({ action: { type: "set", surges } });

  const hp = Number(updates[VALUE]);
  const { surges: daily, surgeEnv } = as4e(actor).system.details;
  const lacking =
    hp < Number(kit.valueAt(actor, `${HP}.max`)) ? (surgeEnv?.value ?? 0) - daily.max : 0;
  const sleep: Action = { type: "sleep", hp: shown.max };
  const rested = kit.refusalOf(state, sleep) ? character : apply(character, sleep).character;
  const amount = soaks
    ? lacking * Math.floor(creature.sheet.hitPoints / 4)
    : kit.numberOf(rested).value - hp;
  if (amount > 0) steps.push({ action: { type: "lose", amount } });
  return { steps, note: kit.t("rest.long") };
}
