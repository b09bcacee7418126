// Damage and healing, and what dnd5e does about them.

import type { Action } from "stamina-engine/slim";
import { markUpdate } from "../../actor/intercept.js";
import { type Standing, standingOf } from "../../actor/standing.js";
import { type Changes, clamp, valueAt } from "../../foundry/changes.js";
import { ID } from "../../foundry/id.js";
import { t, warn } from "../../foundry/text.js";
import { type HealingKind, healing, markedKind, setTo } from "../../play/actions.js";
import { performOrWarn } from "../../play/perform.js";
import type { WriteOptions } from "../../play/writer.js";
import { casterLevel, storedValue } from "./creature.js";
import { as5e, type DamageOptions, HP, type Item5e, type RollMessage } from "./types.js";

const [VALUE, TEMP, TEMPMAX] = [`${HP}.value`, `${HP}.temp`, `${HP}.tempmax`];
const BLOODIED_EFFECT = "dnd5ebloodied000";

export function installDamage(): void {
  Hooks.on("dnd5e.preApplyDamage", onPreApplyDamage);
  showWholeHits();

  // A potion of vigor has no amount to roll, so drinking it is enough.
  Hooks.on("dnd5e.postUseActivity", ({ type, actor, item }) => {
    if (type === "heal" || !actor || kindOf(item) !== "vigor") return;
    if (standingOf(actor)?.status.ruleset !== "buffer") return;
    performOrWarn(actor, { steps: [{ action: { type: "vigor" } }], note: item.name });
  });

  Hooks.on("dnd5e.preRollDeathSave", ({ subject }) => {
    const status = standingOf(subject as Actor)?.status;
    if (status?.ruleset !== "buffer" && status?.downBy !== "hardship") return true;
    warn(t(status.ruleset === "buffer" ? "dnd5e.noDeathSaves" : "dnd5e.stable"));
    return false;
  });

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

function kindOf(item: Item5e): HealingKind {
  const { identifier, type } = item;
  const heal = type === "spell" && ["heal", "mass-heal"].includes(identifier);
  const vigor = /^potion-of-vigou?r$/.test(identifier);
  return markedKind(item) ?? (heal ? "healSpell" : vigor ? "vigor" : "cure");
}

function healingFrom({ status }: Standing, amount: number, message?: RollMessage, item?: Item5e) {
  const rolls = message?.rolls?.filter((roll) => valueAt(roll.options ?? {}, "type") !== "temphp");
  const dice = (rolls ?? []).flatMap((roll) => roll.dice);
  return healing(status, {
    kind: item ? kindOf(item) : "cure",
    amount,
    dice: dice.reduce((count, die) => count + (die.number ?? 0), 0),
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

/**
 * The floating number and `dnd5e.damageActor` go by the hit points before an update, which the system
 * notes in its options. Under `buffer` that note is moved, so that they count what stamina took.
 */
function showWholeHits(): void {
  const ours = (actor: Actor, options: object): WriteOptions => {
    const written = (options as Changes)[ID] as WriteOptions | undefined;
    return written?.moved && standingOf(actor)?.status.ruleset === "buffer" ? written : {};
  };
  Hooks.on("preUpdateActor", (actor, _changes, options) => {
    const { shown = 0, moved } = ours(actor, options);
    if (moved) foundry.utils.setProperty(options, "dnd5e.hp.value", shown - moved);
  });
  // The system shows nothing when the stored hit points stay as they were.
  Hooks.on("updateActor", (actor, changes, options) => {
    const { moved } = ours(actor, options);
    if (!moved || valueAt(changes, HP)) return;
    as5e(actor)._displayTokenEffect?.({ hp: moved, temp: 0, total: moved });
  });
}
