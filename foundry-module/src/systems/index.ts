import { isRecord } from "../foundry/changes.js";
import type { Creature, SystemAdapter } from "./adapter.js";
import { dnd4e } from "./dnd4e/index.js";
import { dnd5e } from "./dnd5e/index.js";
import { mapped } from "./mapped/index.js";
import { pf1 } from "./pf1/index.js";
import { PLAIN } from "./storage.js";

/** Adapters by the id of their game system. `null` is a system with stamina of its own. */
const adapters = new Map<string, SystemAdapter | null>(
  Object.entries({ dnd5e, dnd4e, pf1, pf2e: null, sfrpg: null }),
);
let chosen = false;

export type GivenAdapter = Pick<SystemAdapter, "paths"> &
  Partial<Omit<SystemAdapter, "read">> & {
    read(actor: Actor): (Pick<Creature, "sheet" | "hp"> & Partial<Creature>) | null;
  };

/** Another module's adapter, which replaces any that there is for that system. */
export function registerAdapter(systemId: string, adapter: GivenAdapter): void {
  if (chosen) throw new Error("Register an adapter in the hook staminaEngine.registerAdapters.");
  const needs = {
    "the id of a game system": typeof systemId === "string",
    "paths.hp, a text": isRecord(adapter?.paths) && typeof adapter.paths.hp === "string",
    "read, a function": typeof adapter?.read === "function",
  };
  const [missing] = Object.entries(needs).find(([, given]) => !given) ?? [];
  if (missing) throw new TypeError(`A stamina adapter needs ${missing}.`);
  const deadStatus = (adapter.statuses ?? PLAIN.statuses).dead ?? "";
  const read = (actor: Actor) => {
    const creature = adapter.read(actor);
    const dead = actor.statuses?.has(deadStatus) ?? false;
    return creature && { temp: 0, dead, monster: false, form: "", ...creature };
  };
  adapters.set(systemId, { ...PLAIN, ...adapter, read });
}

export function chooseAdapter(): SystemAdapter | null {
  chosen = true;
  const adapter = adapters.get(game.system.id);
  return adapter === undefined ? mapped : adapter;
}
