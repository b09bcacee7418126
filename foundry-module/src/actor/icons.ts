import type { Condition, Status } from "stamina-engine/slim";
import { ID } from "../foundry/id.js";
import { system } from "../systems/active.js";
import { isDown } from "./joining.js";

/** Foundry's own images, so that an icon left behind by a removed module still shows. */
const IMAGES = {
  winded: "downgrade",
  bloodied: "blood",
  weary: "degen",
  exhausted: "falling",
  spent: "daze",
} as const satisfies Partial<Record<Condition, string>>;

const CONDITIONS = Object.keys(IMAGES) as (keyof typeof IMAGES)[];
const statusId = (condition: Condition): string => `${ID}-${condition}`;

/** Systems replace the whole list until `i18nInit`, so call this in `setup`. */
export function registerIcons(): void {
  for (const condition of CONDITIONS) {
    const effect = {
      id: statusId(condition),
      _id: `stamina${condition}`.padEnd(16, "0"),
      name: `STAMINA.condition.${condition}`,
      img: `icons/svg/${IMAGES[condition]}.svg`,
      hud: false,
    };
    if (game.release.generation < 14) CONFIG.statusEffects.push(effect);
    else Object.assign(CONFIG.statusEffects, { [effect.id]: effect });
  }
}

/** An icon is seen by everybody, and a monster's would tell the players how much it has left. */
export const showsCondition = (actor: Actor): boolean => actor.hasPlayerOwner;

/** Leaves the one icon of the actor's condition, or none if the rules no longer apply to it. */
export async function showIcon(actor: Actor, now: Status | undefined): Promise<void> {
  const shown = showsCondition(actor) ? now?.condition : undefined;
  for (const condition of CONDITIONS) {
    const [id, active] = [statusId(condition), condition === shown];
    if (actor.statuses.has(id) !== active) await actor.toggleStatusEffect(id, { active });
  }
}

function systemStatus(of: Status): string | undefined {
  if (!isDown(of)) return undefined;
  const id = of.condition === "dead" ? system.statuses.dead : system.statuses.unconscious;
  // A system that we know nothing of may have replaced Foundry's list.
  return CONFIG.statusEffects.find((status) => status.id === id)?.id;
}

/** Lifts a system status only when its cause ends, because a spell may have put it there. */
export async function showSystemStatuses(actor: Actor, earlier: Status[], now: Status) {
  const is = systemStatus(now);
  for (const was of new Set(earlier.map(systemStatus))) {
    if (was && was !== is) await actor.toggleStatusEffect(was, { active: false });
  }
  if (is) await actor.toggleStatusEffect(is, { active: true });
}

/** Lifts the dead status before a revival is written, as it would kill the living again. */
export async function reviving(actor: Actor, dead: Status, write: () => Promise<void>) {
  const id = systemStatus(dead);
  if (!id || !actor.statuses.has(id)) return write();
  await actor.toggleStatusEffect(id, { active: false });
  try {
    await write();
  } catch (error) {
    await actor.toggleStatusEffect(id, { active: true });
    throw error;
  }
}
