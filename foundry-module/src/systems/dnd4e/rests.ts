// Rests and the second wind, which update an actor with no hook.

import type { Step } from "../../actor/ledger.js";
import { type Standing, standingOf } from "../../actor/standing.js";
import type { Changes } from "../../foundry/changes.js";
import { t } from "../../foundry/text.js";
import { actorMethod, wrap } from "../../foundry/wrap.js";
import { warnOf } from "../../play/perform.js";
import { markRecovery, refill, restFor } from "../../play/rests.js";
import { markSurgeAfterHealing } from "./damage.js";
import { surgeSteps } from "./surges.js";
import { as4e, type RestOptions, SURGES, TEMP, VALUE } from "./types.js";

interface Recovery {
  /** A key that the system's update for it always holds, and a hit's never does. */
  sign: string;
  /** What each surge that it spends restores, before any bonus. */
  values(actor: Actor, options: RestOptions): number[];
  plan(standing: Standing, surges: Step[], updates: Changes): { steps: Step[]; note?: string };
}

const RESTED = "system.actionpoints.encounteruse";

const RECOVERIES = {
  secondWind: {
    sign: "system.details.secondwind",
    values(actor) {
      const { secondWindValue, surgeValue } = as4e(actor).system.details;
      return [secondWindValue ?? surgeValue];
    },
    plan: (_standing, steps) => ({ steps }),
  },
  shortRest: {
    sign: RESTED,
    values(actor, { surge }) {
      const { surges, surgeValue } = as4e(actor).system.details;
      return Array.from({ length: Math.min(Number(surge) || 0, surges.value) }, () => surgeValue);
    },
    plan: (_standing, surges) => ({
      steps: [{ action: restFor(0) }, ...surges],
      note: t("rest.short"),
    }),
  },
  longRest: {
    sign: RESTED,
    values: () => [],
    plan(standing, _surges, updates) {
      const steps: Step[] = [{ action: { type: "sleep" } }, ...refill(standing, updates[VALUE])];
      // A night in a hostile place gives fewer surges back.
      const surges = Number(updates[SURGES]);
      if (surges < (standing.status.maxSurges ?? 0))
        steps.push({ action: { type: "set", surges } });
      return { steps, note: t("rest.long") };
    },
  },
} satisfies Record<string, Recovery>;

type Name = keyof typeof RECOVERIES;

const underWay = new WeakMap<Actor, { name: Name; values: number[] }>();

export function installRests(): void {
  for (const name of Object.keys(RECOVERIES) as Name[]) {
    wrap<Actor, [event: unknown, options?: RestOptions], Promise<unknown>>(
      actorMethod(name),
      async function (wrapped, event, options = {}) {
        const standing = standingOf(this);
        if (!standing) return wrapped(event, options);
        const { values, bonus } = await withBonus(RECOVERIES[name].values(this, options), options);
        // The system would give a second wind's defences before its update could be refused.
        const spends = name === "secondWind" && standing.status.surges;
        const refusal = spends && surgeSteps(standing, values, t("dnd4e.secondWind")).refusal;
        if (refusal) return warnOf(this, refusal);
        underWay.set(this, { name, values });
        return wrapped(event, { ...options, bonus }).finally(() => underWay.delete(this));
      },
    );
  }

  wrap<Actor, [changes?: Changes, ...rest: unknown[]], Promise<unknown>>(
    actorMethod("update"),
    function (wrapped, changes, ...rest) {
      if (!changes) return wrapped(changes, ...rest);
      const updates = { ...changes };
      markRest(this, updates);
      markSurgeAfterHealing(this, updates);
      return wrapped(updates, ...rest);
    },
  );
}

/** The system would roll the bonus and then clamp it away, so it is rolled here and handed on. */
async function withBonus(values: number[], { bonus }: RestOptions) {
  // The system has its own words for a formula that it cannot read.
  if (!bonus || values.length === 0 || !Roll.validate(bonus)) return { values, bonus };
  const rolls = await Promise.all(values.map(() => new Roll(bonus).evaluate()));
  const totals = rolls.map(({ total }) => Math.floor(total));
  const mean = totals.reduce((sum, total) => sum + total) / totals.length;
  return { values: values.map((v, i) => v + (totals[i] ?? 0)), bonus: String(Math.round(mean)) };
}

function markRest(actor: Actor, updates: Changes): void {
  const { name, values = [] } = underWay.get(actor) ?? {};
  const standing = name && RECOVERIES[name].sign in updates && standingOf(actor);
  if (!standing) return;
  const counted = standing.status.surges !== null;
  const surges = healingBy(
    actor,
    standing,
    values,
    t(`dnd4e.${name}`),
    counted && SURGES in updates,
  );
  const plan = RECOVERIES[name].plan(standing, surges, updates);
  delete updates[VALUE];
  if (counted) delete updates[SURGES];
  if (updates[TEMP] === "") updates[TEMP] = 0;
  markRecovery(actor, updates, plan);
}

function healingBy(actor: Actor, standing: Standing, values: number[], by: string, spent: boolean) {
  if (values.length === 0) return [];
  if (!spent) {
    const amount = Math.max(
      0,
      values.reduce((sum, value) => sum + value),
    );
    return [{ action: { type: "heal", amount } as const }];
  }
  const { steps, refusal } = surgeSteps(standing, values, by);
  if (refusal) warnOf(actor, refusal);
  return steps;
}
