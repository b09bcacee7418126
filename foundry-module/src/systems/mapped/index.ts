import { editHitPointBar } from "../../actor/token-bar.js";
import { rulesChanged } from "../../actor/upkeep.js";
import type { SystemAdapter } from "../adapter.js";
import { PLAIN } from "../storage.js";
import { read, saveBonus, speedLost } from "./creature.js";
import { mapping, registerMapping } from "./mapping.js";
import { installOse, isRollingHp } from "./ose.js";

/** For any system without an adapter of its own. */
export const mapped: SystemAdapter = {
  ...PLAIN,
  get paths() {
    return { hp: mapping.hp, max: mapping.max, temp: mapping.temp };
  },
  read,
  speedLost,
  saveBonus,
  classify: (actor) => (isRollingHp(actor) ? "resize" : undefined),
  install() {
    registerMapping(rulesChanged);
    editHitPointBar();
    if (game.system.id === "ose") installOse();
  },
  installInterface: async () => (await import("./typed.js")).installForms(),
  setUp: async (next) => (await import("./form.js")).openMapping(next),
};
