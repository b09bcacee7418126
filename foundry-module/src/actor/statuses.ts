// Sets an actor's condition icon and the system's unconscious and dead statuses. They follow from
// its state, so any client can correct them later.

import type { Condition, Status } from "stamina-engine/slim";
import { system } from "../adapter/adapter.js";
import { ATTACHABLE, type Attachable } from "../adapter/attachments.js";
import { scratchOf } from "../adapter/scratch.js";
import { hasModuleStatus } from "../foundry/actors.js";
import { ID } from "../foundry/id.js";
import { addStatus, isStatus } from "../foundry/status-list.js";

/**
 * The icon of each condition. They are Foundry's own, so that one left behind by a removed module
 * still shows.
 */
const IMAGES = {
  winded: "downgrade",
  bloodied: "blood",
  weary: "degen",
  exhausted: "falling",
  spent: "daze",
} as const satisfies Record<Attachable, string>;

export const imageOf = (condition: Attachable): string => `icons/svg/${IMAGES[condition]}.svg`;

const statusId = (condition: Condition): string => `${ID}-${condition}`;

/**
 * Adds the conditions to `CONFIG.statusEffects`. Call it in `setup`: systems replace the list until
 * `i18nInit`.
 */
export function registerIcons(): void {
  for (const condition of ATTACHABLE) {
    addStatus({
      id: statusId(condition),
      _id: `stamina${condition}`.padEnd(16, "0"),
      name: `STAMINA.condition.${condition}`,
      img: imageOf(condition),
      hud: false,
    });
  }
}

/**
 * Whether an actor's condition may be shown to everybody. A monster's would tell the players how
 * much it has left.
 */
export const showsCondition = (actor: Actor): boolean =>
  actor.hasPlayerOwner || Boolean(scratchOf(actor));

/** The status that this client is adding to each actor, for `markIfOurs`. */
const adding = new WeakMap<Actor, string>();

/**
 * Flags a new effect as the module's if `setStatus` is creating it, so that `hasModuleStatus` knows
 * it later.
 */
export function markIfOurs(effect: ActiveEffect): void {
  const id = effect.parent && adding.get(effect.parent as Actor);
  if (id && effect.statuses.has(id))
    effect.updateSource({ flags: { [ID]: { ours: true } } } as object);
}

export async function setStatus(actor: Actor, id: string, active: boolean): Promise<void> {
  // An unknown system may have replaced Foundry's list of statuses, and then lacks this one.
  if (actor.statuses.has(id) === active || !isStatus(id)) return;
  if (active) adding.set(actor, id);
  try {
    await actor.toggleStatusEffect(id, { active });
  } catch (error) {
    // The error does not matter if another client has made the same change first.
    if (actor.statuses.has(id) !== active) throw error;
  } finally {
    adding.delete(actor);
  }
}

/**
 * Gives an actor the icon of its condition, and removes the others. Pass no status for an actor
 * that is left alone.
 */
export async function showIcon(actor: Actor, now: Status | undefined): Promise<void> {
  const shown = showsCondition(actor) ? now?.condition : undefined;
  for (const condition of ATTACHABLE)
    await setStatus(actor, statusId(condition), condition === shown);
}

/** The id of the system's dead or unconscious status, for a character who is down. */
export function systemStatus({ down, condition }: Status): string | undefined {
  const { dead, unconscious } = system().statuses;
  return down ? (condition === "dead" ? dead : unconscious) : undefined;
}

/**
 * Makes the system's dead and unconscious statuses agree with the rules. It removes only those that
 * the module added, since a spell may have given the others, and adds one only with `adds`.
 */
export async function showSystemStatus(
  actor: Actor,
  now: Status,
  { adds }: { adds: boolean },
): Promise<void> {
  const { dead, unconscious } = system().statuses;
  const wanted = systemStatus(now);
  for (const id of [dead, unconscious]) {
    if (id && id !== wanted && hasModuleStatus(actor, id)) await setStatus(actor, id, false);
  }
  if (wanted && adds) await setStatus(actor, wanted, true);
}

/**
 * Clears an actor's defeated mark in every combat. Some systems and modules set it on the fallen,
 * which skips their turns.
 */
export async function returnToCombat(actor: Actor): Promise<void> {
  const combatants = game.combats.contents.flatMap(({ combatants }) => combatants.contents);
  for (const combatant of combatants) {
    if (combatant.defeated && combatant.actor === actor)
      await combatant.update({ defeated: false });
  }
}
