import { editHitPointBar } from "../../actor/token-bar.js";
import type { SystemAdapter } from "../adapter.js";
import { oneOf, PLAIN } from "../storage.js";
import { feats, overlay, read, saveBonus, speedLost } from "./creature.js";
import { installHealing } from "./healing.js";
import { installSpending } from "./spending.js";
import { ACTOR_CLASS, HP } from "./types.js";

/** Read against pf1 10.8. What is said of version 11 comes from modules that are written for it. */
export const pf1: SystemAdapter = {
  ...PLAIN,
  paths: { hp: `${HP}.value`, temp: `${HP}.temp`, offset: `${HP}.offset` },
  // The configured class only picks a subclass, whose own methods would hide our wrappers.
  actorClass: ACTOR_CLASS,
  barAnchors: [".attributes:has(.health-details)", ".sheet-navigation", ".sheet-header"],
  read,
  overlay,
  speedLost,
  saveBonus,
  feats,
  // A whole actor holds the stored offset, which is from the system's maximum and not from ours.
  classify: (_actor, changes) => ("ownership" in changes ? "replace" : undefined),
  ration: (actor) =>
    oneOf(actor, ({ type, system }) => type === "loot" && system.subType === "food"),
  install() {
    installHealing();
    installSpending();
    editHitPointBar({ showsTemp: true });
  },
  installInterface: async () => (await import("./dialogs.js")).installDialogs(),
};
