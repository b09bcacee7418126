// Spending stamina on checks, attacks, damage and spontaneous spells.

import type { Action } from "stamina-engine/slim";
import { standingOf } from "../../actor/standing.js";
import { t } from "../../foundry/text.js";
import { refusalOf } from "../../play/actions.js";
import { withParticulars } from "../../play/history.js";
import { performOrWarn, warnOf } from "../../play/perform.js";
import {
  type AugmentOffer,
  addStaminaDie,
  augmentOffer,
  drinkIfVigor,
  isPhysical,
  payFor,
} from "../../play/spending.js";
import { type ActionUse, asPF, type CheckOptions, type ItemAction } from "./types.js";

const CHECKED_HOOKS = ["pf1ActorRollSkill", "pf1ActorRollAbility", "pf1ActorRollSave"] as const;
export const CHOICES = { attack: "staminaOnAttack", damage: "staminaOnDamage" } as const;
export type Part = keyof typeof CHOICES;

/** Checks whose dialog has its box ticked. */
export const augmented = new WeakSet<Roll>();
const unpaid = new WeakMap<Actor, [AugmentOffer, foundry.dice.terms.Die][]>();
/** Each action's latest use, and the dice that have gone into it. */
const uses = new WeakMap<ItemAction, { use: ActionUse; added: Map<Part, AugmentOffer> }>();

export function installSpending(): void {
  Hooks.on("pf1PreD20Roll", (roll, options) => {
    const offer = (options.spendStamina || augmented.has(roll)) && checkOffer(options);
    if (!offer) return;
    const earlier = unpaid.get(offer.actor) ?? [];
    unpaid.set(offer.actor, [...earlier, [offer, addStaminaDie(roll, offer)]]);
  });
  for (const hook of CHECKED_HOOKS) {
    Hooks.on(hook, (actor) => {
      const dice = unpaid.get(actor) ?? [];
      const waiting = dice.filter(([, die]) => !die.total);
      unpaid.set(actor, waiting);
      for (const spent of dice) payFor(...spent);
    });
  }

  Hooks.on("pf1CreateActionUse", (use) => {
    use.shared.useOptions ??= {};
    uses.set(use.action, { use, added: new Map() });
    if (use.shared.useOptions.castWithStamina && castOffer(use)) use.shared.cost = 0;
  });
  Hooks.on("pf1PreAttackRoll", (action, _config, _data, _options, parts) => {
    parts.push(...dieFor(action, "attack"));
  });
  Hooks.on("pf1PreDamageRoll", (action, _data, [first]) => {
    first?.extra.push(...dieFor(action, "damage"));
  });
  Hooks.on("pf1PreActionUse", (use) => {
    const cast = use.shared.useOptions.castWithStamina && castOffer(use);
    const refusal = cast && refusalOf(cast.standing, cast.action);
    if (refusal) warnOf(cast.actor, refusal);
    return !refusal;
  });
  Hooks.on("pf1PostActionUse", charge);
}

/** The die goes into the first roll only: not into later attacks, nor a critical hit's extra rolls. */
function dieFor(action: ItemAction, part: Part): string[] {
  const { use, added } = uses.get(action) ?? {};
  const offer = use?.shared.useOptions[CHOICES[part]] && !added?.has(part) && useOffer(use, part);
  if (!offer) return [];
  added?.set(part, offer);
  return [`1d${offer.sides}[${t("title")}]`];
}

function charge(use: ActionUse): void {
  const { actor, item, action, shared } = use;
  const cast = shared.useOptions.castWithStamina && castOffer(use);
  if (cast) {
    const steps = [{ action: cast.action, sheet: cast.sheet }];
    performOrWarn(cast.actor, { steps, note: item.name });
  }
  for (const [part, offer] of uses.get(action)?.added ?? []) {
    const rolls = shared.chatAttacks.flatMap((made) =>
      part === "attack" ? (made.attack ?? []) : (made.damage?.rolls ?? []),
    );
    const dice = rolls.flatMap((roll) => roll.dice);
    const ours = dice.find(({ options }) => options.flavor === t("title"));
    payFor(offer, ours);
  }
  uses.delete(action);
  if (actor && !action.isHealing) drinkIfVigor(actor, item);
}

export function checkOffer({ speaker, subject = {} }: CheckOptions) {
  const actor = speaker && ChatMessage.getSpeakerActor(speaker);
  if (!actor) return undefined;
  const { save, skill, ability = skill && asPF(actor).getSkillInfo(skill).ability } = subject;
  return augmentOffer(actor, save ? "save" : isPhysical(ability) ? "skill" : undefined);
}

export function useOffer({ actor, action }: ActionUse, part: Part) {
  const rolled = part === "attack" ? action.hasAttack : action.hasDamage && !action.isHealing;
  return rolled ? augmentOffer(actor, part) : undefined;
}

/** What casting with stamina would be, at the caster level of this spell from its own spellbook. */
export function castOffer({ actor, item, shared }: ActionUse) {
  const known = item.spellbook?.spontaneous && item.canUse && !item.system.atWill;
  const found = known && actor ? standingOf(actor) : null;
  if (!actor || found?.status.ruleset !== "buffer") return undefined;
  const sheet = { casterLevel: Math.max(0, Math.floor(item.casterLevel ?? 0)) };
  const character = withParticulars(found.ledger.character, sheet);
  const standing = { ...found, ledger: { ...found.ledger, character } };
  const metamagic = shared.useOptions.castWithStamina?.metamagic;
  const action: Action = { type: "cast", level: item.system.level ?? 0, metamagic };
  return { actor, standing, action, sheet };
}
