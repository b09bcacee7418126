// Lethal damage reaches an update unclamped, so it needs no code here. Healing is cut off at the maximum.

import type { Action } from "stamina-engine/slim";
import { type Standing, standingOf } from "../../actor/standing.js";
import { type Changes, clamp, take, update } from "../../foundry/changes.js";
import { attempt, t } from "../../foundry/text.js";
import { changeBy, countDice, healing, healingKind } from "../../play/actions.js";
import { performOrWarn } from "../../play/perform.js";
import { type ItemUpdate, markRecovery, refill, restFor } from "../../play/rests.js";
import { asPF, type DamageOptions, HP, type RestOptions } from "./types.js";

const NONLETHAL = `${HP}.nonlethal`;
const HOURS = { night: 8, day: 24 };
/** Ticking long-term care says that pf1's Heal check of this DC was made. */
const CARE_DC = 15;

export function installHealing(): void {
  Hooks.on("pf1PreActorRest", onRest);

  Hooks.on("pf1ApplyDamage", (actor, options) => {
    const { value, ratio = 1, reduction = 0, asNonlethal } = options;
    const standing = actor.isOwner && standingOf(actor);
    if (!standing) return;
    const ours = asNonlethal ? value > 0 && standing.status.ruleset === "buffer" : value < 0;
    if (!ours) return;
    options.value = 0;
    const amount = Math.max(0, Math.floor(Math.abs(value) * ratio) - reduction);
    attempt(() =>
      asNonlethal ? bruise(actor, standing, amount) : heal(actor, standing, amount, options),
    );
  });
}

const nonlethalOf = (actor: Actor): number => asPF(actor).system.attributes.hp.nonlethal ?? 0;

/** Nonlethal damage turns lethal past the maximum, and the system would go by the one that is shown. */
async function bruise(actor: Actor, { creature }: Standing, amount: number): Promise<void> {
  const nonlethal = nonlethalOf(actor);
  const taken = clamp(creature.sheet.hitPoints - nonlethal, 0, amount);
  await update(actor, { [NONLETHAL]: nonlethal + taken });
  if (taken === amount) return;
  const steps = [{ action: changeBy(taken - amount) }];
  await performOrWarn(actor, { steps, used: [{ path: NONLETHAL, by: taken }] });
}

async function heal(actor: Actor, { status }: Standing, amount: number, options: DamageOptions) {
  const { message, element, attackIndex, dualHeal } = options;
  const index = attackIndex ?? element?.closest<HTMLElement>("[data-index]")?.dataset.index ?? 0;
  const item = message?.itemSource;
  const action = healing(status, {
    kind: healingKind(item),
    amount,
    dice: countDice(message?.systemRolls?.attacks?.[Number(index)]?.damage),
    casterLevel: item?.casterLevel ?? item?.system.cl ?? 0,
  });
  const nonlethal = nonlethalOf(actor);
  const cured = dualHeal ? Math.min(nonlethal, amount) : 0;
  const used = cured > 0 ? [{ path: NONLETHAL, by: -cured }] : [];
  const done = await performOrWarn(actor, { steps: [{ action }], used, group: message?.id });
  if (done && cured > 0) await update(actor, { [NONLETHAL]: nonlethal - cured });
}

function onRest(actor: Actor, options: RestOptions, updates: Changes, items: ItemUpdate[]): void {
  const standing = options.restoreHealth && standingOf(actor);
  if (!standing) return;
  const actions = restActions(options, standing.status.ruleset === "buffer");
  const refilled = refill(standing, take(updates, `${HP}.value`));
  const steps = [...actions.map((action) => ({ action })), ...refilled];
  markRecovery(actor, updates, { steps, note: t("pf1.rest") }, items);
}

function restActions({ hours, longTermCare }: RestOptions, buffer: boolean): Action[] {
  if (hours < HOURS.night) return [restFor(hours)];
  const days = Math.floor(hours / HOURS.day);
  if (!buffer || days === 0) return [{ type: "sleep" }];
  if (!longTermCare) return [{ type: "bedRest", days }];
  // One check covers one day.
  const care: Action = { type: "medicalCare", check: CARE_DC };
  return days > 1 ? [care, { type: "bedRest", days: days - 1 }] : [care];
}
