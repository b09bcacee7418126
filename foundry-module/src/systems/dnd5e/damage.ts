// Damage and healing, and what dnd5e does about them.

import type { Action } from "stamina-engine/slim";
import { showWholeHits } from "../../actor/floating.js";
import { markUpdate } from "../../actor/intercept.js";
import { type Standing, standingOf } from "../../actor/standing.js";
import { type Changes, clamp, valueAt } from "../../foundry/changes.js";
import { countDice, healing, healingKind, setTo } from "../../play/actions.js";
import { allowDeathSave } from "../../play/dying.js";
import { drinkIfVigor } from "../../play/spending.js";
import { casterLevel, storedValue } from "./creature.js";
import { as5e, type DamageOptions, HP, type Item5e, type RollMessage } from "./types.js";

const [VALUE, TEMP, TEMPMAX] = [`${HP}.value`, `${HP}.temp`, `${HP}.tempmax`];
const BLOODIED_EFFECT = "dnd5ebloodied000";

export function installDamage(): void {
  Hooks.on("dnd5e.preApplyDamage", onPreApplyDamage);
  showWholeHits("dnd5e.hp.value", [HP]);
  Hooks.on("dnd5e.postUseActivity", ({ type, actor, item }) => {
    if (type !== "heal" && actor) drinkIfVigor(actor, item);
  });
  Hooks.on("dnd5e.preRollDeathSave", ({ subject }) => allowDeathSave(subject as Actor));

  // The bands have a bloodied of their own, and one icon shows them.
  Hooks.on("preCreateActiveEffect", ({ id, parent }) => {
    if (id !== BLOODIED_EFFECT || parent?.documentName !== "Actor") return true;
    return !standingOf(parent)?.status.hpBands;
  });
}

/** `amount` is after resistances and before temporary hit points, and is not yet clamped. */
function onPreApplyDamage(actor: Actor, amount: number, updates: Changes, options?: DamageOptions) {
  const standing = standingOf(actor);
  if (!standing) return;
  const { status, creature } = standing;
  const stored = Number(storedValue(actor, TEMPMAX) ?? 0);
  const raised = Number(updates[TEMPMAX] ?? stored) - stored;
  const covers = raised === 0 ? [TEMPMAX] : [];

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
  // The system counts a raised maximum as healing too, but stamina rises with its maximum.
  const net = Math.trunc(status.ruleset === "buffer" ? amount + Math.max(raised, 0) : amount);
  const message = options?.origin ?? options?.originatingMessage;
  const item = message?.getAssociatedItem?.();
  const action: Action =
    net < 0 ? healingFrom(standing, -net, message, item) : { type: "damage", amount: net };
  markUpdate(updates, { steps: net === 0 ? [] : [{ action }], group: message?.id }, covers);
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
