import type { GivenAdapter, Toolkit } from "../../toolkit.js";
import { creatureReaders } from "./creature.js";
import { installDamage } from "./damage.js";
import { installHealingDialog } from "./healing-dialog.js";
import { installPotions } from "./potions.js";
import { installRests, takeRest } from "./rests.js";
import { routes } from "./routes.js";
import { HP, SURGES, TEMP, VALUE } from "./types.js";

/** The adapter for D&D 4th edition. It has been run against dnd4e 0.7.6 and 0.9.2. */
export function dnd4e(kit: Toolkit): GivenAdapter {
  return {
    paths: { hp: VALUE, temp: TEMP, max: `${HP}.max`, surges: SURGES },
    barAnchors: [".header-2", ".sheet-header"],
    recommended: { ruleset: "pool", preset: "fourthEdition" },
    rank: { by: "level", of: (actor) => Number(kit.valueAt(actor, "system.details.level")) },
    // 4e has no fatigue, and slowed is the nearest of its conditions.
    conditions: { ready: { weary: { statuses: ["slowed"] }, spent: { statuses: ["slowed"] } } },
    actionLost: () => kit.t("dnd4e.actionLost"),
    seesHealing: true,
    noted: { hp: "dnd4e.hp.hp", temp: "dnd4e.hp.temp" },
    ...creatureReaders(kit),
    rest: takeRest,
    routes: routes(kit),
    install() {
      installDamage(kit);
      installHealingDialog(kit);
      installPotions(kit);
      installRests(kit);
    },
  };
}
