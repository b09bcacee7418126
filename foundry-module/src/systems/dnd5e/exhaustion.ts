// Adds the exhaustion levels that are attached to a condition (the lent levels, from `kit.lentTo`)
// to prepared data. dnd5e shows and applies the sum, and only the actor's own levels are stored.

import type { Changes, FighterState, SystemAdapter, Toolkit } from "../../toolkit.js";
import { as5e } from "./types.js";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "dnd5e.rulesVersion": "modern" | "legacy";
  }
}

const LEVEL = "system.attributes.exhaustion";
/** Lent levels never take the sum above this, because the sixth level kills. */
const MOST_LEVELS = 5;
/**
 * Under the 2014 rules this level halves maximum hit points. Lent levels stop short of it, or the
 * actor could never heal out of the condition.
 */
const HALVING_LEVEL = 4;

const isModern = (): boolean => game.settings.get("dnd5e", "rulesVersion") === "modern";

interface Creature5e {
  parent: Actor;
  attributes: { exhaustion: number };
  /** Where dnd5e 6 keeps the levels. */
  conditions?: Record<string, number>;
}

const immune = (actor: Actor, id: string): boolean =>
  as5e(actor).system.traits?.ci?.value.has(id) ?? false;

export const conditions: SystemAdapter["conditions"] = {
  ready: { bloodied: { levels: 1 }, weary: { levels: 2 }, spent: { levels: 1 } },
  levels: { status: "exhaustion", path: LEVEL, most: MOST_LEVELS },
  immune,
};

/** Whether an update leaves too few levels to halve the maximum. */
export const endsHalving = ({ numberAt }: Toolkit, changes: Changes): boolean =>
  (numberAt(changes, LEVEL) ?? HALVING_LEVEL) < HALVING_LEVEL;

/** What exhaustion takes off a d20 roll. Under the 2014 rules it takes nothing. */
function rollPenalty({ valueAt }: Toolkit, actor: Actor): number {
  if (!isModern() || immune(actor, "exhaustion")) return 0;
  const each = valueAt(CONFIG, "DND5E.conditionTypes.exhaustion.reduction.rolls");
  return Number(valueAt(actor, LEVEL)) * Number(each) || 0;
}

/**
 * What to add to prepared bonuses, so that exhaustion counts once, or not at all for the rested.
 * dnd5e takes it off an attack's bonus, but off the totals of saves and initiative only from 6.0.
 */
export function rollShifts(kit: Toolkit, actor: Actor, when?: FighterState) {
  const penalty = rollPenalty(kit, actor);
  const attacks = when?.rest === "long" ? penalty : 0;
  return { attacks, totals: "conditionRollReduction" in actor ? attacks : attacks - penalty };
}

export function installExhaustion(kit: Toolkit): void {
  const sums = new WeakMap<Actor, { own: number; lent: number }>();

  kit.wrap<Creature5e, [], void>(
    "dnd5e.dataModels.actor.AttributesFields.prepareExhaustionLevel",
    function (wrapped) {
      wrapped();
      const { parent: actor, attributes } = this;
      const own = attributes.exhaustion;
      const most = own < HALVING_LEVEL && !isModern() ? HALVING_LEVEL - 1 : MOST_LEVELS;
      const lent = Math.min(kit.lentTo(actor).levels, most - own);
      sums.delete(actor);
      if (lent <= 0) return;
      sums.set(actor, { own, lent });
      attributes.exhaustion += lent;
      if (this.conditions) this.conditions.exhaustion = attributes.exhaustion;
      actor.statuses.add("exhaustion");
    },
  );

  /**
   * Whether the level in an update is the actor's own, with no lent levels in it. Most writers (the
   * actor sheet, the token HUD, a rest, other modules) start from the prepared sum instead.
   */
  function isOwnLevel(actor: Actor, changes: Changes, options: Changes): boolean {
    if (options.isRest) return false;
    const [level, stored] = [kit.numberAt(changes, LEVEL), kit.storedValue(actor, LEVEL)];
    const undoes = kit.valueAt(options, `${kit.id}.own`) === true;
    const holds = (path: string) => kit.writtenAt(changes, path) !== undefined;
    const isOldCopy = holds(`flags.${kit.id}.logs`) && level !== kit.valueAt(actor, LEVEL);
    const sendsAllBack = holds("system.abilities") && (level === stored || isOldCopy);
    // dnd5e stores level 1 when it finds an exhaustion effect that was made by other means.
    const catchesUp =
      level === 1 && !stored && actor.effects.some(({ statuses }) => statuses.has("exhaustion"));
    return undoes || catchesUp || sendsAllBack || options.recursive === false;
  }

  /** The actor's own level of exhaustion in each update on its way out, without attached levels. */
  const ownLevels = new WeakMap<object, number | undefined>();

  /** Takes the lent levels off an update's level, unless that has been done to this value. */
  function takeOffLent(actor: Actor, changes: object): void {
    const [level, sum] = [kit.numberAt(changes as Changes, LEVEL), sums.get(actor)];
    if (level === undefined || !sum || !ownLevels.has(changes)) return;
    if (level === ownLevels.get(changes)) return;
    const own = Math.max(0, level - sum.lent);
    kit.put(changes as Changes, { [LEVEL]: own });
    ownLevels.set(changes, own);
  }

  kit.wrapActor<[Changes, Changes, unknown], Promise<unknown>>(
    "_preUpdate",
    async function (wrapped, changes, options, user) {
      const [level, sum] = [kit.numberAt(changes, LEVEL), sums.get(this)];
      if (!sum) return wrapped(changes, options, user);
      ownLevels.set(changes, isOwnLevel(this, changes, options) ? level : undefined);
      takeOffLent(this, changes);
      const allowed = await wrapped(changes, options, user);
      // dnd5e 6 changes its exhaustion effect by the difference from `originalExhaustion`.
      if (kit.numberAt(changes, LEVEL) !== undefined)
        foundry.utils.setProperty(options, "dnd5e.originalExhaustion", sum.own);
      // Any `preUpdateActor` listener may still write a level, so `takeOffLent` is moved to run
      // last.
      Hooks.off("preUpdateActor", takeOffLent);
      Hooks.on("preUpdateActor", takeOffLent);
      return allowed;
    },
  );
}
