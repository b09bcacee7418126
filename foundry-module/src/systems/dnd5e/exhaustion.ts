// Levels of exhaustion that a condition lends. The system shows and applies the sum, and stores only its own.

import type { Changes, SystemAdapter, Toolkit } from "../../toolkit.js";
import { as5e } from "./types.js";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "dnd5e.rulesVersion": "modern" | "legacy";
  }
}

const LEVEL = "system.attributes.exhaustion";
/** The sixth level kills, so none that is lent goes beyond this. */
const MOST = 5;
/** Under the 2014 rules this level halves the maximum, so that nobody could heal out of the condition. */
const HALVING = 4;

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
  levels: { status: "exhaustion", path: LEVEL, most: MOST },
  immune,
};

/** What exhaustion takes off a d20 roll. Under the 2014 rules it takes nothing. */
export function rollPenalty({ valueAt }: Toolkit, actor: Actor): number {
  if (!isModern() || immune(actor, "exhaustion")) return 0;
  const each = valueAt(CONFIG, "DND5E.conditionTypes.exhaustion.reduction.rolls");
  return Number(valueAt(actor, LEVEL)) * Number(each) || 0;
}

export function installExhaustion(kit: Toolkit): void {
  const sums = new WeakMap<Actor, { own: number; lent: number }>();

  kit.wrap<Creature5e, [], void>(
    "dnd5e.dataModels.actor.AttributesFields.prepareExhaustionLevel",
    function (wrapped) {
      wrapped();
      const { parent: actor, attributes } = this;
      const own = attributes.exhaustion;
      const most = own < HALVING && !isModern() ? HALVING - 1 : MOST;
      const lent = Math.min(kit.lentTo(actor).levels, most - own);
      sums.delete(actor);
      if (lent <= 0) return;
      sums.set(actor, { own, lent });
      attributes.exhaustion += lent;
      if (this.conditions) this.conditions.exhaustion = attributes.exhaustion;
      actor.statuses.add("exhaustion");
    },
  );

  /** The sheet, the token HUD and a rest all count from the stored and lent levels together. These writers do not. */
  function isOwnLevel(actor: Actor, changes: Changes, options: Changes): boolean {
    if (options.isRest) return false;
    const [level, stored] = [kit.numberAt(changes, LEVEL), kit.storedValue(actor, LEVEL)];
    const undoes = kit.writtenAt(changes, `flags.${kit.id}.logs`) !== undefined;
    const sendsAllBack = level === stored && kit.writtenAt(changes, "system.abilities");
    // The system stores a 1 when its effect has been made by other means.
    const catchesUp =
      level === 1 && !stored && actor.effects.some(({ statuses }) => statuses.has("exhaustion"));
    return undoes || catchesUp || Boolean(sendsAllBack) || options.recursive === false;
  }

  kit.wrapActor<[Changes, Changes, unknown], Promise<unknown>>(
    "_preUpdate",
    async function (wrapped, changes, options, user) {
      const [level, sum] = [kit.numberAt(changes, LEVEL), sums.get(this)];
      if (level === undefined || !sum) return wrapped(changes, options, user);
      if (!isOwnLevel(this, changes, options))
        kit.put(changes, { [LEVEL]: Math.max(0, level - sum.lent) });
      const allowed = await wrapped(changes, options, user);
      // dnd5e 6 moves its effect by the difference from this.
      foundry.utils.setProperty(options, "dnd5e.originalExhaustion", sum.own);
      return allowed;
    },
  );
}
