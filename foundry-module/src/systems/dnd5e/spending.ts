// Spending stamina on rolls and spells.

import type { Action, AugmentedRoll } from "stamina-engine/slim";
import type { AugmentOffer, Toolkit } from "../../toolkit.js";
import type { Activity, RollConfig, UsageConfig } from "./types.js";

const ROLLED_HOOKS = [
  "dnd5e.rollAttack",
  "dnd5e.rollDamage",
  "dnd5e.rollSkill",
  "dnd5e.rollToolCheck",
  "dnd5e.rollAbilityCheck",
  "dnd5e.rollSavingThrow",
] as const;

/** Stamina dice that are in a roll and not yet paid for. */
const unpaid = new WeakMap<Roll, [AugmentOffer, foundry.dice.terms.Die]>();

export function installSpending(kit: Toolkit): void {
  // By this hook the dialog has closed and a critical hit has doubled its dice, so the stamina die
  // is not doubled.
  Hooks.on("dnd5e.postRollConfiguration", ([roll], config) => {
    const offer = config.spendStamina && roll && rollOffer(kit, config);
    if (offer) unpaid.set(roll, [offer, kit.addStaminaDie(roll, offer)]);
    return true;
  });

  for (const hook of ROLLED_HOOKS) {
    Hooks.on(hook, ([roll]) => {
      const spent = roll && unpaid.get(roll);
      if (spent && unpaid.delete(roll)) kit.payFor(...spent);
    });
  }

  Hooks.on("dnd5e.preActivityConsumption", (activity, config) => {
    const cast = config.castWithStamina && castOffer(kit, activity, config);
    if (!cast) return true;
    const refusal = kit.refusalOf(cast.state, cast.action);
    if (refusal) kit.warnOf(cast.actor, refusal);
    else spareTheSlot(config, true);
    return !refusal;
  });

  Hooks.on("dnd5e.postUseActivity", (activity, config) => {
    const cast = config.castWithStamina && castOffer(kit, activity, config);
    if (!cast) return;
    kit.perform(cast.actor, { steps: [{ action: cast.action }], note: activity.item.name });
  });
}

function kindOfRoll(
  kit: Toolkit,
  { hookNames, ability, subject }: RollConfig,
): AugmentedRoll | undefined {
  const is = (name: string) => hookNames.includes(name);
  if (is("attack")) return "attack";
  if (is("damage")) return (subject as Activity).type === "heal" ? undefined : "damage";
  if (is("SavingThrow")) return is("deathSave") ? undefined : "save";
  // `abilityCheck` in lower case would match initiative too, and no hook fires after that roll to
  // charge for the die.
  return ["skill", "tool", "AbilityCheck"].some(is) && kit.isPhysical(ability)
    ? "skill"
    : undefined;
}

export function rollOffer(kit: Toolkit, config: RollConfig) {
  const { subject } = config;
  if (!subject) return undefined;
  return kit.augmentOffer(
    "requiresSpellSlot" in subject ? subject.actor : subject,
    kindOfRoll(kit, config),
  );
}

/**
 * The offer to cast a spell with stamina, if the rules have one. A spell that comes from an item
 * such as a wand (`config.cause`) is not one that the caster knows, and gets none.
 */
export function castOffer(
  kit: Toolkit,
  { actor, item, requiresSpellSlot }: Activity,
  config: UsageConfig,
) {
  if (!actor || !requiresSpellSlot || config.cause) return undefined;
  const state = kit.standingOf(actor);
  if (!state || !kit.has(state.status).soaks) return undefined;
  const level = (item.system.level ?? 0) + (config.scaling || 0);
  const action: Action = { type: "cast", level, metamagic: config.castWithStamina?.metamagic };
  return { actor, state, action };
}

export function spareTheSlot(config: UsageConfig, spared: boolean): void {
  if (config.consume === true) config.consume = { action: true, resources: true };
  if (config.consume) config.consume.spellSlot = !spared;
}
