// An actor's icon and the system's statuses follow from its state, so any later update can mend them.

import type { Condition, Status } from "stamina-engine/slim";
import { system } from "../adapter/adapter.js";
import { ATTACHABLE, type Attachable } from "../adapter/attachments.js";
import { scratchOf } from "../adapter/scratch.js";
import { hasModuleStatus } from "../foundry/actors.js";
import { ID } from "../foundry/id.js";
import { addStatus, isStatus } from "../foundry/status-list.js";

/** Foundry's own images, so that an icon left behind by a removed module still shows. */
const IMAGES = {
  winded: "downgrade",
  bloodied: "blood",
  weary: "degen",
  exhausted: "falling",
  spent: "daze",
} as const satisfies Record<Attachable, string>;

export const imageOf = (condition: Attachable): string => `icons/svg/${IMAGES[condition]}.svg`;

const statusId = (condition: Condition): string => `${ID}-${condition}`;

/** Systems replace the whole list until `i18nInit`, so call this in `setup`. */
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

/** An icon is seen by everybody, and a monster's would tell the players how much it has left. */
export const showsCondition = (actor: Actor): boolean =>
  actor.hasPlayerOwner || Boolean(scratchOf(actor));

/** The status that this page is putting on each actor. */
const adding = new WeakMap<Actor, string>();

/** Marks an effect that is being created as ours, if it is. */
export function markIfOurs(effect: ActiveEffect): void {
  const id = effect.parent && adding.get(effect.parent as Actor);
  if (id && effect.statuses.has(id))
    effect.updateSource({ flags: { [ID]: { ours: true } } } as object);
}

export async function setStatus(actor: Actor, id: string, active: boolean): Promise<void> {
  // A system that we know nothing of may have replaced Foundry's list.
  if (actor.statuses.has(id) === active || !isStatus(id)) return;
  if (active) adding.set(actor, id);
  try {
    await actor.toggleStatusEffect(id, { active });
  } catch (error) {
    // Another client may have got there first.
    if (actor.statuses.has(id) !== active) throw error;
  } finally {
    adding.delete(actor);
  }
}

/** Leaves the one icon of the actor's condition, or none if the rules no longer apply to it. */
export async function showIcon(actor: Actor, now: Status | undefined): Promise<void> {
  const shown = showsCondition(actor) ? now?.condition : undefined;
  for (const condition of ATTACHABLE)
    await setStatus(actor, statusId(condition), condition === shown);
}

/** The system's status that goes with one of ours. */
export function systemStatus({ down, condition }: Status): string | undefined {
  const { dead, unconscious } = system().statuses;
  return down ? (condition === "dead" ? dead : unconscious) : undefined;
}

/** Lifts a status only if it is ours, because a spell may have put it there. */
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

/** Some systems and modules mark the fallen as defeated in the tracker too, which skips their turns. */
export async function returnToCombat(actor: Actor): Promise<void> {
  const combatants = game.combats.contents.flatMap(({ combatants }) => combatants.contents);
  for (const combatant of combatants) {
    if (combatant.defeated && combatant.actor === actor)
      await combatant.update({ defeated: false });
  }
}
