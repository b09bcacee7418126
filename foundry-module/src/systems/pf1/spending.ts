// Spending stamina on checks, attacks, damage and spontaneous spells.

import type { Action } from "stamina-engine/slim";
import type { AugmentOffer, Toolkit } from "../../toolkit.js";
import { type ActionUse, asPF, type CheckOptions, type ItemAction } from "./types.js";

const CHECKED_HOOKS = ["pf1ActorRollSkill", "pf1ActorRollAbility", "pf1ActorRollSave"] as const;
export const OPTION_KEYS = { attack: "staminaOnAttack", damage: "staminaOnDamage" } as const;
export type RollPart = keyof typeof OPTION_KEYS;

/** The stamina dice that are in each actor's checks and not yet paid for. */
const unpaid = new WeakMap<Actor, [AugmentOffer, foundry.dice.terms.Die][]>();
/** Each action's latest use, and the dice that have gone into it. */
const uses = new WeakMap<ItemAction, { use: ActionUse; added: Map<RollPart, AugmentOffer> }>();

/**
 * Adds stamina dice to pf1's rolls, and charges for dice and spells. `augmented` holds the rolls
 * whose dialog has the stamina checkbox ticked.
 */
export function installSpending(kit: Toolkit, augmented: WeakSet<Roll>): void {
  Hooks.on("pf1PreD20Roll", (roll, options) => {
    const offer = (options.spendStamina || augmented.has(roll)) && checkOffer(kit, options);
    if (!offer) return;
    const earlier = unpaid.get(offer.actor) ?? [];
    unpaid.set(offer.actor, [...earlier, [offer, kit.addStaminaDie(roll, offer)]]);
  });
  for (const hook of CHECKED_HOOKS) {
    Hooks.on(hook, (actor) => {
      const dice = unpaid.get(actor) ?? [];
      const waiting = dice.filter(([, die]) => !die.total);
      unpaid.set(actor, waiting);
      for (const spent of dice) kit.payFor(...spent);
    });
  }

  Hooks.on("pf1CreateActionUse", (use) => {
    use.shared.useOptions ??= {};
    uses.set(use.action, { use, added: new Map() });
    if (use.shared.useOptions.castWithStamina && castOffer(kit, use)) use.shared.cost = 0;
  });
  Hooks.on("pf1PreAttackRoll", (action, _config, _data, _options, parts) => {
    parts.push(...dieFor(kit, action, "attack"));
  });
  Hooks.on("pf1PreDamageRoll", (action, _data, [first]) => {
    first?.extra.push(...dieFor(kit, action, "damage"));
  });
  Hooks.on("pf1PreActionUse", (use) => {
    const cast = use.shared.useOptions.castWithStamina && castOffer(kit, use);
    const refusal = cast && kit.refusalOf(cast.state, cast.action);
    if (refusal) kit.warnOf(cast.actor, refusal);
    else if (cast)
      kit.markPaid(use.shared.chatAttacks.flatMap(({ damage }) => damage?.rolls ?? []));
    return !refusal;
  });
  Hooks.on("pf1PostActionUse", (use) => charge(kit, use));
}

/**
 * The stamina die to add to an attack or damage formula, if one was chosen. Only the first roll
 * gets it: not later attacks, nor a critical hit's extra rolls.
 */
function dieFor(kit: Toolkit, action: ItemAction, part: RollPart): string[] {
  const { use, added } = uses.get(action) ?? {};
  const offer =
    use?.shared.useOptions[OPTION_KEYS[part]] && !added?.has(part) && useOffer(kit, use, part);
  if (!offer) return [];
  added?.set(part, offer);
  return [`1d${offer.sides}[${kit.t("title")}]`];
}

function charge(kit: Toolkit, use: ActionUse): void {
  const { actor, item, action, shared } = use;
  const cast = shared.useOptions.castWithStamina && castOffer(kit, use);
  if (cast) kit.perform(cast.actor, { steps: [{ action: cast.action }], note: item.name });
  for (const [part, offer] of uses.get(action)?.added ?? []) {
    const rolls = shared.chatAttacks.flatMap((made) =>
      part === "attack" ? (made.attack ?? []) : (made.damage?.rolls ?? []),
    );
    const dice = rolls.flatMap((roll) => roll.dice);
    const ours = dice.find(({ options }) => options.flavor === kit.t("title"));
    kit.payFor(offer, ours);
  }
  uses.delete(action);
  if (actor && !action.isHealing) kit.drinkIfVigor(actor, item);
}

export function checkOffer(kit: Toolkit, { speaker, subject = {} }: CheckOptions) {
  const actor = speaker && ChatMessage.getSpeakerActor(speaker);
  if (!actor) return undefined;
  const { save, skill, ability = skill && asPF(actor).getSkillInfo(skill).ability } = subject;
  return kit.augmentOffer(actor, save ? "save" : kit.isPhysical(ability) ? "skill" : undefined);
}

export function useOffer(kit: Toolkit, { actor, action }: ActionUse, part: RollPart) {
  const rolled = part === "attack" ? action.hasAttack : action.hasDamage && !action.isHealing;
  return rolled ? kit.augmentOffer(actor, part) : undefined;
}

/** The offer to cast a spontaneous spell with stamina, at the caster level of its own spellbook. */
export function castOffer(kit: Toolkit, { actor, item, shared }: ActionUse) {
  const known = item.spellbook?.spontaneous && item.canUse && !item.system.atWill;
  const state = known && actor ? kit.standingOf(actor) : null;
  if (!actor || !state || !kit.has(state.status).soaks) return undefined;
  const action: Action = {
    type: "cast",
    level: item.system.level ?? 0,
    metamagic: shared.useOptions.castWithStamina?.metamagic,
    casterLevel: Math.max(0, Math.floor(item.casterLevel ?? 0)),
  };
  return { actor, state, action };
}
