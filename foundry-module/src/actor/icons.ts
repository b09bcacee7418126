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

/** Leaves the one icon of the actor's condition, or none if the rules no longer apply to it. */
export async function showIcon(actor: Actor, now: Status | undefined): Promise<void> {
  for (const condition of CONDITIONS) {
    const [id, active] = [statusId(condition), condition === now?.condition];
    if (actor.statuses.has(id) !== active) await actor.toggleStatusEffect(id, { active });
  }
}

/** Lifts a system status only when its cause ends, because a spell may have put it there. */
export async function showSystemStatuses(actor: Actor, before: Status, now: Status) {
  const statusFor = (of: Status) => {
    if (!isDown(of)) return undefined;
    const id = of.condition === "dead" ? system.statuses.dead : system.statuses.unconscious;
    // A system that we know nothing of may have replaced Foundry's list.
    return CONFIG.statusEffects.find((status) => status.id === id)?.id;
  };
  const [was, is] = [statusFor(before), statusFor(now)];
  if (was && was !== is) await actor.toggleStatusEffect(was, { active: false });
  if (is) await actor.toggleStatusEffect(is, { active: true });
}
