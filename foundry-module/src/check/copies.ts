// Chooses a character, and makes the data of its scratch copies.

import { system } from "../adapter/adapter.js";
import { BONUS_SCOPE } from "../adapter/bonuses.js";
import { creatureOf } from "../adapter/creature.js";
import { type Scratch, scratchOf } from "../adapter/scratch.js";
import { type Changes, valueAt } from "../foundry/changes.js";
import { FLAGS_PATH, ID } from "../foundry/id.js";
import { t } from "../foundry/text.js";
import { VERSION } from "../log/flags.js";

/** A copy's maximum is raised to at least this, so that the cases' small hits do not drop it. */
const ENOUGH_HP = 12;

/** The actors that can be copied, best first: the players' own, then casters, then the hardiest. */
export function candidates(): Actor[] {
  const ranked = game.actors.contents.flatMap((actor) => {
    const creature = scratchOf(actor) ? null : creatureOf(actor);
    if (!creature) return [];
    const { monster, form, sheet } = creature;
    const merits = [!monster, !form, actor.hasPlayerOwner, Boolean(sheet.casterLevel)];
    const rank = merits.reduce((sum, merit) => 2 * sum + Number(merit), 0);
    return [{ actor, rank, hitPoints: sheet.hitPoints }];
  });
  return ranked.sort((a, b) => b.rank - a.rank || b.hitPoints - a.hitPoints).map((c) => c.actor);
}

type Effects = { effects?: { statuses?: string[] }[] };

const givesBonus = (effect: object): boolean =>
  JSON.stringify(effect).includes(`flags.${BONUS_SCOPE}.`);

export interface Original {
  data: Changes;
  /** The original's maximum hit points, for a system that derives them and stores none. */
  hitPoints: number | undefined;
}

/**
 * The data for a scratch copy. The actor's effects and other packages' flags are left out, because
 * they may link the copy to the original, as a polymorph does.
 */
export function copyOf({ data: original, hitPoints }: Original, scratch: Scratch): Changes {
  const _id = foundry.utils.randomID();
  // The name holds the id, so that `guardChat` recognises any message that names the copy.
  const name = t("check.copyName", { id: _id });
  const sheetClass = valueAt(original, "flags.core.sheetClass");
  const typed = valueAt(original, `${FLAGS_PATH}.typed`) ?? {};
  const { type, system: stats, items = [] } = foundry.utils.deepClone(original);
  const data = {
    _id,
    name,
    type,
    system: stats,
    items: (items as Effects[]).map(({ effects = [], ...item }) => ({
      ...item,
      effects: effects.filter((one) => !one.statuses?.length && !givesBonus(one)),
    })),
    ownership: { default: 0 },
    flags: {
      core: sheetClass ? { sheetClass } : {},
      [ID]: { version: VERSION, use: "stamina", typed, scratch },
    },
  };
  const { paths, routes } = system();
  const max = (paths.max && valueAt(data, paths.max)) ?? hitPoints;
  if (paths.max && typeof max === "number" && max < ENOUGH_HP)
    foundry.utils.setProperty(data, paths.max, ENOUGH_HP);
  routes?.prepare?.(data);
  return data;
}
