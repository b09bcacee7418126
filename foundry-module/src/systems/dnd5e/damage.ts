// Records dnd5e's damage, healing and death saves.

import type { ActorState, Plan, Step, Toolkit } from "../../toolkit.js";
import { casterLevel } from "./creature.js";
import { type Cure, watchCures } from "./cures.js";
import { tempmaxMove } from "./hp-fields.js";
import { midiCure, midiRewritesHit, watchMidi } from "./midi.js";
import { as5e, type DamageOptions, TEMP, TEMPMAX, VALUE } from "./types.js";

const BLOODIED_EFFECT = "dnd5ebloodied000";
const NO_DEATH_SAVES = { "system.attributes.death": { success: 0, failure: 0 } };

export function installDamage(kit: Toolkit): void {
  const cureOf = watchCures();
  watchMidi(kit);

  // `amount` is after resistances and before temporary hit points, and is not yet clamped.
  Hooks.on("dnd5e.preApplyDamage", (actor, amount, updates, options) => {
    const state = kit.standingOf(actor);
    if (!state) return;
    const { from, raises } = tempmaxMove(kit, actor, updates);
    // The rules cannot play an actor whose maximum is drained to 0, so that hit is left to dnd5e.
    if (state.sheet.hitPoints + raises < 1) return;
    const message = options?.origin ?? options?.originatingMessage;
    const to = kit.numberAt(updates, VALUE);
    const meant = intendedAmount(actor, { amount, raises, to });
    // Nothing is recorded here, so the update is later read as written hit points.
    if (meant === undefined || midiRewritesHit(amount, options)) return;
    const hit = { amount: meant, raises, temp: kit.numberAt(updates, TEMP) };

    const plan: Plan = isTyped(options)
      ? { steps: [kit.typedHp(to ?? state.shown.value)] }
      : planFor(
          kit,
          state,
          hit,
          meant < 0 ? (midiCure(options) ?? cureOf(actor, -meant, message)) : undefined,
        );
    if (raises < 0 && to === -raises) plan.steps = cappedDrainSteps(to, state, plan.steps);
    // dnd5e clears the death saves of an actor who is healed from 0. They go into `used`, so that
    // an undo restores them.
    const rises = state.shown.value <= 0 && Number(to) > 0;
    plan.used = rises ? kit.refilledBy(actor, NO_DEATH_SAVES) : [];
    if (raises) plan.used.push({ path: TEMPMAX, by: raises, from });
    kit.record(actor, updates, { group: message?.id, ...plan });
  });

  Hooks.on("dnd5e.postUseActivity", ({ type, actor, item }) => {
    if (type !== "heal" && actor) kit.drinkIfVigor(actor, item);
  });
  Hooks.on("dnd5e.preRollDeathSave", ({ subject }) => kit.allowDeathSave(subject as Actor));
  // A natural 20 on a death save writes 1 hit point. It is recorded as healing, or it could be read
  // as the undo of a hit that was taken at 1 hit point.
  Hooks.on("dnd5e.rollDeathSave", (_rolls, { subject, updates = {} }) => {
    const amount = kit.numberAt(updates, VALUE);
    if (!amount) return;
    const steps = [{ action: kit.changeBy(amount) }];
    const used = kit.refilledBy(subject, updates);
    kit.record(subject, updates, { steps, used, note: kit.t("dnd5e.deathSave") });
  });

  // Rulesets with hit point bands have a bloodied condition of their own. Where the module shows
  // its icon, dnd5e's effect is vetoed. A monster keeps dnd5e's, which can hide from players.
  Hooks.on("preCreateActiveEffect", ({ id, parent }) => {
    if (id !== BLOODIED_EFFECT || parent?.documentName !== "Actor") return true;
    return !(kit.showsCondition(parent) && kit.standingOf(parent)?.status.hpBands);
  });
}

/**
 * Whether `applyDamage` was called for an unsigned number that was typed in the token bar. dnd5e
 * has already split that number between hit points and temporary hit points.
 */
const isTyped = (options?: DamageOptions): boolean => options?.isDelta === false;

/**
 * The damage that an update stands for (negative for healing), or `undefined` if it must be read as
 * written hit points. An earlier listener, or a module that fires `dnd5e.preApplyDamage` itself,
 * may have put hit points in the update that do not follow from `amount`.
 */
function intendedAmount(
  actor: Actor,
  { amount, raises, to }: { amount: number; raises: number; to: number | undefined },
): number | undefined {
  const { value, temp, damage } = as5e(actor).system.attributes.hp;
  const through = amount > 0 ? Math.max(0, amount - (temp ?? 0)) : amount;
  const expected = Math.max(0, Math.min(value - through, value + damage + raises));
  if (to === undefined || Math.abs(to - expected) < 1) return Math.trunc(amount);
  // dnd5e never lets a drain leave fewer hit points than the amount drained, so the hit stops
  // there.
  if (to === -raises && raises < 0) return Math.trunc(amount) - through + Math.max(0, value - to);
  return to > value ? value - to : undefined;
}

/**
 * Adds to a drain's steps so that they end on `to`, the hit points at which dnd5e stopped the hit.
 * That may be more than the actor had before, and more than the new maximum.
 */
function cappedDrainSteps(to: number, { shown }: ActorState, steps: Step[]): Step[] {
  const above = to - (shown.max - to);
  return [
    ...(to > shown.value ? [{ to, by: "hook" } as const] : []),
    ...steps,
    ...(to > 0 && above > 0 ? [{ action: { type: "set" } as const, grows: above }] : []),
  ];
}

interface Hit {
  /** The damage, or a negative number for healing. */
  amount: number;
  /** How far the update moves the maximum. Negative for a drain. */
  raises: number;
  /** The temporary hit points that the system means to leave. */
  temp: number | undefined;
}

function planFor(
  kit: Toolkit,
  { status }: ActorState,
  { amount, raises, temp = 0 }: Hit,
  cure?: Cure,
): Plan {
  const drain = raises < 0 ? { drain: -raises } : undefined;
  const steps: Step[] = [];
  if (cure) {
    const level = cure.item?.actor ? casterLevel(cure.item.actor) : 0;
    const action = kit.healing(status, { ...cure, amount: -amount, casterLevel: level });
    steps.push({ action, ...drain });
  } else if (amount > 0 || drain) {
    steps.push({ action: { type: "damage", amount }, ...drain });
    const granted = temp > Math.max(0, status.tempHp - amount);
    if (granted) steps.push({ action: { type: "set", tempHp: temp } });
  }
  return { steps, raises: Math.max(raises, 0), ...(cure?.group && { group: cure.group }) };
}

export function challengeConcentration(actor: Actor, amount: number): unknown {
  if (game.settings.get("dnd5e", "disableConcentration")) return;
  const hit = as5e(actor);
  return hit.challengeConcentration({ dc: hit.getConcentrationDC(amount) });
}
