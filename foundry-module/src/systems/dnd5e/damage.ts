// Damage and healing, and what dnd5e does about them.

import type { Action } from "stamina-engine/slim";
import { type Moved, showWholeHits } from "../../actor/floating.js";
import { showsCondition } from "../../actor/icons.js";
import { markUpdate } from "../../actor/intercept.js";
import { type Standing, standingOf } from "../../actor/standing.js";
import { type Changes, clamp, storedValue, valueAt } from "../../foundry/changes.js";
import { attempt, t } from "../../foundry/text.js";
import { countDice, healing, healingKind, setTo } from "../../play/actions.js";
import { allowDeathSave } from "../../play/dying.js";
import { drinkIfVigor } from "../../play/spending.js";
import { casterLevel } from "./creature.js";
import { as5e, type DamageOptions, HP, type Item5e, type RollMessage, TEMPMAX } from "./types.js";

const [VALUE, TEMP] = [`${HP}.value`, `${HP}.temp`];
const BLOODIED_EFFECT = "dnd5ebloodied000";

export function installDamage(): void {
  Hooks.on("dnd5e.preApplyDamage", onPreApplyDamage);
  showWholeHits("dnd5e.hp.value", [HP], afterOverlookedUpdate);
  Hooks.on("dnd5e.postUseActivity", ({ type, actor, item }) => {
    if (type !== "heal" && actor) drinkIfVigor(actor, item);
  });
  Hooks.on("dnd5e.preRollDeathSave", ({ subject }) => allowDeathSave(subject as Actor));

  // The bands have a bloodied of their own, and one icon shows them. A monster keeps the system's,
  // which knows whom to hide from.
  Hooks.on("preCreateActiveEffect", ({ id, parent }) => {
    if (id !== BLOODIED_EFFECT || parent?.documentName !== "Actor") return true;
    return !(showsCondition(parent) && standingOf(parent)?.status.hpBands);
  });
}

function afterOverlookedUpdate(actor: Actor, moved: Moved, changes: Changes, userId: string): void {
  if (userId === game.user.id) attempt(() => as5e(actor).updateBloodied?.({}));
  if (moved.total === 0) return;
  const hook = moved.total > 0 ? "dnd5e.healActor" : "dnd5e.damageActor";
  Hooks.callAll(hook, actor, moved, changes, userId);
}

/** `amount` is after resistances and before temporary hit points, and is not yet clamped. */
function onPreApplyDamage(actor: Actor, amount: number, updates: Changes, options?: DamageOptions) {
  const standing = standingOf(actor);
  if (!standing) return;
  const { status, creature } = standing;
  const stored = Number(storedValue(actor, TEMPMAX) ?? 0);
  const raised = Number(updates[TEMPMAX] ?? stored) - stored;
  // With no maximum left the rules have no creature, and the system takes over.
  const drain = raised < 0 && -raised < creature.sheet.hitPoints ? -raised : 0;
  const covers = raised === 0 || drain ? [TEMPMAX] : [];

  // A plain number typed in the token bar. The system has shared it with the temporary hit points.
  if (options?.isDelta === false) {
    const hp = Number(updates[VALUE]);
    const steps = hp === status.hp ? [] : [{ action: setTo(status, "hp", hp) }];
    if (updates[TEMP] === creature.temp) covers.push(TEMP);
    return markUpdate(updates, { steps }, covers);
  }

  // The writer takes temporary hit points off again, as they are by then. New ones are kept.
  const granted = Number(updates[TEMP]) > creature.temp - clamp(amount, 0, creature.temp);
  if (!granted) covers.push(TEMP);
  const message = options?.origin ?? options?.originatingMessage;
  // The system pairs a raised maximum with healing, but stamina rises with its maximum.
  const buffer = status.ruleset === "buffer";
  const byEffect = buffer ? clamp(-amount, 0, raisedByEffect(message)) : 0;
  const net = Math.trunc(amount + byEffect + (buffer ? Math.max(raised, 0) : 0));
  const action: Action =
    net < 0 || byEffect
      ? healingFrom(standing, Math.max(0, -net), message, message?.getAssociatedItem?.())
      : { type: "damage", amount: net };
  const steps = net || drain || byEffect ? [{ action, drain }] : [];
  const note = byEffect ? t("dnd5e.comesWithEffect") : undefined;
  markUpdate(updates, { steps, note, group: message?.id }, covers);
}

/** What the effect that goes with a roll adds to the maximum, as that of the 2024 Aid does. */
function raisedByEffect(message?: RollMessage): number {
  const effects = message?.getAssociatedActivity?.()?.applicableEffects ?? [];
  const changes = effects.flatMap((effect) => effect.changes ?? []);
  const raises = changes.filter(({ key }) => [TEMPMAX, `${HP}.bonuses.overall`].includes(key));
  return Math.max(0, ...raises.map(({ value }) => Number(value) || 0));
}

function healingFrom({ status }: Standing, amount: number, message?: RollMessage, item?: Item5e) {
  const rolls = message?.rolls?.filter((roll) => valueAt(roll.options ?? {}, "type") !== "temphp");
  return healing(status, {
    kind: healingKind(item),
    amount,
    dice: countDice(rolls),
    casterLevel: item?.actor ? casterLevel(item.actor) : 0,
  });
}

export const isQuiet = (options: Changes): boolean =>
  valueAt(options, "dnd5e.concentrationCheck") === false;

export function afterHit(actor: Actor, amount: number): unknown {
  if (game.settings.get("dnd5e", "disableConcentration")) return;
  const hit = as5e(actor);
  return hit.challengeConcentration({ dc: hit.getConcentrationDC(amount) });
}
