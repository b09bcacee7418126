// Damage reaches an update unclamped, so it needs no code here. Healing is cut off at the maximum.

import type { Action } from "stamina-engine/slim";
import { standingOf } from "../../actor/standing.js";
import { type Changes, take, update } from "../../foundry/changes.js";
import { t } from "../../foundry/text.js";
import { wrap } from "../../foundry/wrap.js";
import { countDice, healing, healingKind } from "../../play/actions.js";
import { performOrWarn } from "../../play/perform.js";
import { type ItemUpdate, markRecovery, refill, restFor } from "../../play/rests.js";
import { ACTOR_CLASS, asPF, type DamageOptions, HP, type RestOptions } from "./types.js";

const HOURS = { night: 8, day: 24 };
/** Ticking long-term care says that pf1's Heal check of this DC was made. */
const CARE_DC = 15;

export function installHealing(): void {
  Hooks.on("pf1PreActorRest", onRest);

  Hooks.on("pf1ApplyDamage", (actor, options) => {
    const { value, ratio = 1, reduction = 0 } = options;
    if (!isCure(value, options) || !isOurs(actor)) return;
    options.value = 0;
    heal(actor, Math.max(0, Math.floor(-value * ratio) - reduction), options);
  });

  // That hook came with version 11. Before it, one call heals all the targets.
  if (Number.parseInt(game.system.version, 10) >= 11) return;
  wrap<unknown, [value: number, options?: DamageOptions], Promise<unknown>>(
    `${ACTOR_CLASS}.applyDamage`,
    async (wrapped, value, options = {}) => {
      if (!isCure(value, options)) return wrapped(value, options);
      const targets = options.targets ?? canvas?.tokens?.controlled ?? [];
      const actors = targets.flatMap(
        (target) => ("system" in target ? target : target.actor) ?? [],
      );
      const others = actors.filter((actor) => !isOurs(actor));
      return Promise.all([
        ...actors.filter(isOurs).map((actor) => heal(actor, Math.floor(-value), options)),
        others.length > 0 && wrapped(value, { ...options, targets: others }),
      ]);
    },
  );
}

const isCure = (value: number, { asNonlethal }: DamageOptions) => value < 0 && !asNonlethal;
const isOurs = (actor: Actor) => actor.isOwner && standingOf(actor) !== null;

async function heal(actor: Actor, amount: number, options: DamageOptions): Promise<void> {
  const status = standingOf(actor)?.status;
  if (!status) return;
  const { message, element, attackIndex, dualHeal } = options;
  const index = attackIndex ?? element?.closest<HTMLElement>("[data-index]")?.dataset.index ?? 0;
  const item = message?.itemSource;
  const action = healing(status, {
    kind: healingKind(item),
    amount,
    dice: countDice(message?.systemRolls?.attacks?.[Number(index)]?.damage),
    casterLevel: item?.casterLevel ?? item?.system.cl ?? 0,
  });
  const nonlethal = asPF(actor).system.attributes.hp.nonlethal ?? 0;
  const cured = dualHeal ? Math.min(nonlethal, amount) : 0;
  const path = `${HP}.nonlethal`;
  const used = cured > 0 ? [{ path, by: -cured }] : [];
  const done = await performOrWarn(actor, { steps: [{ action }], used, group: message?.id });
  if (done && cured > 0) await update(actor, { [path]: nonlethal - cured });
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
