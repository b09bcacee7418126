// What Shadowdark needs besides its preset.

import type { Toolkit } from "../../toolkit.js";
import { takeOverDamage } from "./chat-damage.js";
import { isLevelUp, rebaseMaximum } from "./level-up.js";
import { asNumber } from "./lookup.js";
import type { Quirks } from "./quirks.js";

const LEVEL = "system.level.value";

interface ActorSD {
  /** Marks a combatant as defeated: a monster as dead, and a character as prone and unconscious. */
  _setDefeated?(): Promise<void>;
}

export function shadowdark(kit: Toolkit): Quirks {
  /** Reads the lowest ability score that gives an actor's modifier. Monsters have no scores. */
  const score = (key: string) => (actor: Actor) => {
    const mod = kit.valueAt(actor, `system.abilities.${key}.mod`);
    return typeof mod === "number" ? Math.max(1, 10 + 2 * mod) : undefined;
  };
  const levelOf = (actor: Actor) => Number(kit.valueAt(actor, LEVEL)) || 0;
  return {
    numbers: {
      constitution: score("con"),
      strength: score("str"),
      wisdom: score("wis"),
      hitDie: classDice(kit),
      // A character casts if `isSpellCaster` is set, and a monster if it has a spellcasting
      // ability.
      casterLevel: (actor) =>
        ["isSpellCaster", "spellcasting.ability"].some((key) => kit.valueAt(actor, `system.${key}`))
          ? levelOf(actor)
          : undefined,
    },
    // Shadowdark's schema allows no hit points below 0.
    negativeHp: { floor: 0 },
    adapter: {
      rank: { by: "level", of: levelOf },
      noted: { hp: "shadowdark.prevHpValue" },
      statuses: { unconscious: "unconscious", dead: "dead", riders: ["prone"] },
    },
    install(resize) {
      takeOverDamage(kit, (actor, multiplier) => {
        const dropped = multiplier === 1 && kit.standingOf(actor)?.shown.value === 0;
        return dropped && (actor as ActorSD)._setDefeated?.();
      });
      // Level 1 rolls the maximum from scratch. Only later levels add to the prepared maximum.
      rebaseMaximum(kit, resize, (update) =>
        isLevelUp(kit, update, LEVEL) && kit.numberAt(update.changes, LEVEL) !== 1 ? 1 : undefined,
      );
      kit.wrap<{ parent: Actor }, unknown[], Promise<unknown>>(
        "CONFIG.Actor.dataModels.NPC.prototype.rollHP",
        function (wrapped, ...args) {
          return resize(this.parent, () => wrapped(...args));
        },
      );
    },
  };
}

/**
 * Returns a reader of a character's hit die. The die is on the class item, which is usually in a
 * compendium, so the default die is used until that has loaded.
 */
function classDice(kit: Toolkit): (actor: Actor) => number {
  const dice = new Map<string, number | undefined>();

  async function load(uuid: string): Promise<void> {
    const item = await fromUuid(uuid);
    dice.set(uuid, asNumber(kit, "hitDie", item && kit.valueAt(item, "system.hitPoints")).value);
    for (const actor of kit.allActors()) {
      if (kit.valueAt(actor, "system.class") !== uuid) continue;
      actor.reset();
      actor.render();
    }
  }

  return (actor) => {
    const uuid = kit.valueAt(actor, "system.class");
    if (typeof uuid !== "string" || !uuid) return kit.defaultHitDie;
    if (!dice.has(uuid)) {
      dice.set(uuid, undefined);
      const start = () => kit.attempt(() => load(uuid));
      if (game.ready) start();
      else Hooks.once("ready", start);
    }
    return dice.get(uuid) ?? kit.defaultHitDie;
  };
}
