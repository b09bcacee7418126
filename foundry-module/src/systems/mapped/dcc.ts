// What Dungeon Crawl Classics needs besides its preset.

import { catalog } from "stamina-engine/slim";
import type { Toolkit } from "../../toolkit.js";
import { takeOverDamage } from "./chat-damage.js";
import { holdDeathClock } from "./dcc-death.js";
import { isLevelUp, rebaseMaximum } from "./level-up.js";
import { byHitDice, type Quirks, wholeHitDice } from "./quirks.js";

const HIT_DICE = "system.attributes.hitDice.value";
const LEVEL = "system.details.level.value";

export const dcc = (kit: Toolkit): Quirks => ({
  numbers: {
    // Spellburn can take DCC's Stamina score to 0. It then counts as 1, because an actor with no
    // Constitution would be left alone.
    constitution: (actor) =>
      Number(kit.valueAt(actor, "system.abilities.sta.effectiveValue")) < 1 ? 1 : undefined,
    hitDie: (actor) => nearestDie(String(kit.valueAt(actor, HIT_DICE))),
    fullSpeed: (actor) => fullSpeed(kit, actor),
    casterLevel: (actor) => casterLevel(kit, actor),
  },
  leftAlone: ["Party"],
  adapter: { rank: byHitDice(kit, HIT_DICE) },
  negativeHp: {},
  // A scratch copy is made a player character of level 1 or more, because at 0 hit points DCC may
  // kill a monster or a character of level 0 outright.
  prepare(data) {
    const level = Number(kit.valueAt(data, LEVEL)) || 1;
    kit.put(data, { type: "Player", [LEVEL]: level });
  },
  install(resize) {
    takeOverDamage(kit);
    listStatuses(kit);
    holdDeathClock(kit);
    rebaseMaximum(kit, resize, (update) => {
      // A change to the Stamina score through DCC's ability log moves the maximum too, but leaves
      // at least one hit point for each level.
      if (kit.valueAt(update.options, "dcc.abilityLogged")) return levelOf(kit, update.actor) || 1;
      return isLevelUp(kit, update, LEVEL) ? 1 : undefined;
    });
    // `rollHitDice` stores its result as the maximum only for a monster.
    kit.wrapActor<unknown[], Promise<unknown>>("rollHitDice", function (wrapped, ...args) {
      const roll = () => wrapped(...args);
      return String(this.type) === "NPC" ? resize(this, roll) : roll();
    });
  },
});

const levelOf = (kit: Toolkit, actor: Actor): number => Number(kit.valueAt(actor, LEVEL)) || 0;

/**
 * The caster level of an actor that casts: its level, or a monster's hit dice. A cleric's actor
 * sheet shows spells without `showSpells`.
 */
function casterLevel(kit: Toolkit, actor: Actor): number | undefined {
  const casts =
    kit.valueAt(actor, "system.config.showSpells") ||
    kit.valueAt(actor, "system.details.sheetClass") === "Cleric" ||
    actor.items.some(({ type }) => String(type) === "spell");
  if (!casts) return undefined;
  return String(actor.type) === "NPC" ? wholeHitDice(kit, actor, HIT_DICE) : levelOf(kit, actor);
}

/**
 * The largest of the engine's hit dice that is no larger than the formula's die, or else the
 * smallest. DCC also has a d3, d5, d7, d14 and more.
 */
function nearestDie(formula: string): number | undefined {
  const faces = Number(/d(\d+)/i.exec(formula)?.[1]);
  const { hitDice } = catalog();
  return hitDice.findLast((die) => die <= faces) ?? hitDice[0];
}

/**
 * The speed without armour, found by taking armour's penalty back out. DCC's stored base speed is
 * no use, because it stays at 30 feet when a speed is typed.
 */
function fullSpeed({ valueAt }: Toolkit, actor: Actor): number | undefined {
  if (!valueAt(actor, "system.config.computeSpeed")) return undefined;
  const feet = (path: string) => Number(valueAt(actor, `system.attributes.${path}`));
  return feet("speed.value") - feet("ac.speedPenalty") || undefined;
}

/**
 * Adds the statuses that the module reads to `actor.statuses`. DCC applies effects in its own way,
 * and leaves that set empty.
 */
function listStatuses(kit: Toolkit): void {
  const matters = (id: string) => id === "dead" || id === "unconscious" || id.startsWith(kit.id);
  kit.wrapActor<unknown[], void>("applyActiveEffects", function (wrapped, ...args) {
    wrapped(...args);
    for (const effect of this.effects.filter(({ active }) => active)) {
      for (const id of effect.statuses) if (matters(id)) this.statuses?.add(id);
    }
  });
}
