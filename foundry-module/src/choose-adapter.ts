// The built-in and registered adapters, and the choice of one for this world.

import type { Creature, SystemAdapter } from "./adapter/adapter.js";
import { bonusOf, withSpeedBonus } from "./adapter/bonuses.js";
import { isRecord, valueAt } from "./foundry/changes.js";
import { ID } from "./foundry/id.js";
import { dnd4e } from "./systems/dnd4e/index.js";
import { dnd5e } from "./systems/dnd5e/index.js";
import { mapped } from "./systems/mapped/index.js";
import { pf1 } from "./systems/pf1/index.js";
import { type GivenAdapter, type Toolkit, toolkit } from "./toolkit.js";

type Maker = (kit: Toolkit) => GivenAdapter;

/**
 * The function that makes each system's adapter, by the system's id. `null` is a system with
 * stamina of its own.
 */
const makers = new Map<string, Maker | null>(
  Object.entries({ dnd5e, dnd4e, pf1, pf2e: null, sfrpg: null }),
);
const registered = new Set<string>();
let chosen = false;

/**
 * Registers another module's adapter, or a function that makes one from the toolkit. It replaces
 * any other for that system.
 */
export function registerAdapter(systemId: string, given: GivenAdapter | Maker): void {
  if (chosen) throw new Error("Register an adapter in the hook staminaEngine.registerAdapters.");
  const adapter = typeof given === "function" ? given(toolkit) : given;
  const needs = {
    "the id of a game system": typeof systemId === "string",
    "paths.hp, a text": isRecord(adapter?.paths) && typeof adapter.paths.hp === "string",
    "read, a function": typeof adapter?.read === "function",
  };
  const [missing] = Object.entries(needs).find(([, present]) => !present) ?? [];
  if (missing) throw new TypeError(`A stamina adapter needs ${missing}.`);
  makers.set(systemId, () => adapter);
  registered.add(systemId);
}

/**
 * The system's version and the oldest that its built-in adapter serves, if the system is too old.
 * The minimums are in the manifest's flags, since Foundry would take `relationships.systems` for
 * the only systems allowed.
 */
export function unservedVersion(): { version: string; minimum: string } | undefined {
  const { id, version } = game.system;
  const minimum = valueAt(game.modules.get(ID) ?? {}, `flags.${ID}.systems.${id}.minimum`);
  // A development copy of a system has a placeholder for its version.
  if (typeof minimum !== "string" || registered.has(id) || !/^\d/.test(version)) return undefined;
  return foundry.utils.isNewerVersion(minimum, version) ? { version, minimum } : undefined;
}

export function chooseAdapter(): SystemAdapter | null {
  chosen = true;
  const make = makers.get(game.system.id);
  return make === null ? null : withDefaults((make ?? mapped)(toolkit));
}

/** Fills in the members that an adapter has left out. */
function withDefaults(given: GivenAdapter): SystemAdapter {
  const { statuses = { unconscious: "unconscious", dead: "dead" } } = given;
  return {
    barAnchors: [".sheet-header", "header:not(.window-header)"],
    // These rules need only a Constitution score, and do not rely on the system's rules for dying.
    recommended: { ruleset: "buffer", preset: "pathfinder" },
    write: toolkit.writeAtPaths,
    overlay: toolkit.overlayAtPaths,
    actionLost: () => toolkit.t("card.actionLost"),
    install: () => toolkit.editHitPointBar(),
    ...given,
    statuses,
    speedLost: (actor) => withSpeedBonus(actor, given.speedLost?.(actor) ?? []),
    saveBonus: (actor, when) => (given.saveBonus?.(actor, when) ?? 0) + bonusOf(actor, "saveBonus"),
    // This is a getter because a mapped system's paths can change while the world runs.
    get paths() {
      return given.paths;
    },
    read(actor): Creature | null {
      const creature = given.read(actor);
      const dead = actor.statuses?.has(statuses.dead ?? "") ?? false;
      return creature && { temp: 0, dead, monster: false, form: "", ...creature };
    },
  };
}
