import type { SystemAdapter } from "../adapter.js";
import { oneOf, PLAIN } from "../storage.js";
import { overlay, read, saveBonus, speedLost, write } from "./creature.js";
import { installDamage } from "./damage.js";
import { installRests } from "./rests.js";
import { HP, TEMP, VALUE } from "./types.js";

/** Read against dnd4e 0.9.2. */
export const dnd4e: SystemAdapter = {
  ...PLAIN,
  paths: { hp: VALUE, temp: TEMP, max: `${HP}.max` },
  barAnchors: [".header-2", ".sheet-header"],
  read,
  write,
  overlay,
  speedLost,
  saveBonus,
  ration: (actor) =>
    oneOf(actor, ({ type, system }) => type === "consumable" && system.consumableType === "food"),
  install() {
    installDamage();
    installRests();
  },
};
