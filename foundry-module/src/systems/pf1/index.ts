import type { GivenAdapter, Toolkit } from "../../toolkit.js";
import { conditions, installConditions } from "./conditions.js";
import { creatureReaders } from "./creature.js";
import { installDamage } from "./damage.js";
import { installHpOffset, overlay } from "./hp-offset.js";
import { installRests, takeRest } from "./rests.js";
import { routes } from "./routes.js";
import { installSpending } from "./spending.js";
import { ACTOR_CLASS, HP, OFFSET, TEMP, VALUE } from "./types.js";

/**
 * The adapter for Pathfinder 1st edition. It has been run against pf1 11.7, and compared with the
 * source of 11.11.
 */
export function pf1(kit: Toolkit): GivenAdapter {
  const augmented = new WeakSet<Roll>();
  return {
    paths: { hp: VALUE, temp: TEMP, max: `${HP}.max`, offset: OFFSET },
    // `CONFIG.Actor.documentClass` only picks a subclass, whose own methods would hide the
    // wrappers.
    actorClass: ACTOR_CLASS,
    barAnchors: [".attributes:has(.health-details)", ".sheet-navigation", ".sheet-header"],
    recommended: { ruleset: "buffer", preset: "pathfinder" },
    rank: { by: "challenge", of: (actor) => Number(kit.valueAt(actor, "system.details.cr.total")) },
    conditions,
    actionLost: () => kit.t("pf1.actionLost"),
    seesHealing: true,
    noted: { hp: "pf1.deltas.hp.offset", temp: "pf1.deltas.hp.temp", asChange: true },
    ...creatureReaders(kit),
    overlay: (actor, shown) => overlay(kit, actor, shown),
    rest: (...rest) => takeRest(kit, ...rest),
    routes: routes(kit),
    install() {
      installHpOffset(kit);
      installConditions(kit);
      installDamage(kit);
      installRests(kit);
      installSpending(kit, augmented);
    },
    installInterface: async () =>
      (await import("./dialogs.js")).installDialogs(kit, await kit.controls(), augmented),
  };
}
