// Spending stamina on rolls and spells.

import { type Action, type AugmentedRoll, diceFor } from "stamina-engine/slim";
import { standingOf } from "../../actor/standing.js";
import { t } from "../../foundry/text.js";
import { refusalOf } from "../../play/actions.js";
import { performOrWarn, warnOf } from "../../play/perform.js";
import type { Activity, RollConfig, UsageConfig } from "./types.js";

const PHYSICAL = ["str", "dex", "con"];
const ROLLED_HOOKS = [
  "dnd5e.rollAttack",
  "dnd5e.rollDamage",
  "dnd5e.rollSkill",
  "dnd5e.rollAbilityCheck",
  "dnd5e.rollSavingThrow",
] as const;

/** Stamina dice that are in a roll and not yet paid for. */
const unpaid = new WeakMap<Roll, { actor: Actor; action: Action; die: foundry.dice.terms.Die }>();

export function installSpending(): void {
  // By now the dialog is closed and a critical hit has doubled its dice, so ours stays single.
  Hooks.on("dnd5e.postRollConfiguration", ([roll], config) => {
    const offer = config.spendStamina && roll && augmentOffer(config);
    if (!offer) return true;
    const { Die, OperatorTerm } = foundry.dice.terms;
    const die = new Die({ number: 1, faces: offer.sides, options: { flavor: t("title") } });
    roll.terms.push(new OperatorTerm({ operator: "+" }), die);
    roll.resetFormula();
    unpaid.set(roll, { ...offer, die });
    return true;
  });

  for (const hook of ROLLED_HOOKS) {
    Hooks.on(hook, ([roll]) => {
      const spent = roll && unpaid.get(roll);
      const face = spent?.die.total;
      if (!roll || !spent || !face) return;
      unpaid.delete(roll);
      performOrWarn(spent.actor, { steps: [{ action: spent.action, rolls: [face] }] });
    });
  }

  Hooks.on("dnd5e.preActivityConsumption", (activity, config) => {
    const cast = config.castWithStamina && castOffer(activity, config);
    if (!cast) return true;
    const refusal = refusalOf(cast.standing, cast.action);
    if (refusal) warnOf(cast.actor, refusal);
    else spareTheSlot(config, true);
    return !refusal;
  });

  Hooks.on("dnd5e.postUseActivity", (activity, config) => {
    const cast = config.castWithStamina && castOffer(activity, config);
    if (!cast) return;
    performOrWarn(cast.actor, { steps: [{ action: cast.action }], note: activity.item.name });
  });
}

function kindOfRoll({ hookNames, ability = "", subject }: RollConfig): AugmentedRoll | undefined {
  const is = (name: string) => hookNames.includes(name);
  if (is("attack")) return "attack";
  if (is("damage")) return (subject as Activity).type === "heal" ? undefined : "damage";
  if (is("SavingThrow")) return is("deathSave") ? undefined : "save";
  return (is("skill") || is("AbilityCheck")) && PHYSICAL.includes(ability) ? "skill" : undefined;
}

/** What spending stamina on this roll would be, if the rules allow it. */
export function augmentOffer(config: RollConfig) {
  const { subject } = config;
  const roll = subject && kindOfRoll(config);
  const actor = subject && ("requiresSpellSlot" in subject ? subject.actor : subject);
  const standing = roll && actor?.isOwner && standingOf(actor);
  if (!standing) return undefined;
  const action: Action = { type: "augment", roll };
  if (refusalOf(standing, action)) return undefined;
  const [dice] = diceFor(standing.ledger.character, action);
  return dice && { actor, standing, action, sides: dice.sides };
}

/** What casting this spell with stamina would be. A spell from a wand or a scroll is not known. */
export function castOffer({ actor, item, requiresSpellSlot }: Activity, config: UsageConfig) {
  if (!actor || !requiresSpellSlot || config.cause) return undefined;
  const standing = standingOf(actor);
  if (standing?.status.ruleset !== "buffer") return undefined;
  const level = (item.system.level ?? 0) + (config.scaling || 0);
  const action: Action = { type: "cast", level, metamagic: config.castWithStamina?.metamagic };
  return { actor, standing, action };
}

export function spareTheSlot(config: UsageConfig, spared: boolean): void {
  if (config.consume === true) config.consume = { action: true, resources: true };
  if (config.consume) config.consume.spellSlot = !spared;
}
