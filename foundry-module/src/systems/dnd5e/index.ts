import type { SystemAdapter } from "../adapter.js";
import { classify, overlay, ration, read, saveBonus, speedLost, write } from "./creature.js";
import { afterHit, installDamage, isQuiet } from "./damage.js";
import { installForms } from "./forms.js";
import { installFormulas } from "./formulas.js";
import { installRests } from "./rests.js";
import { installSpending } from "./spending.js";
import { HP } from "./types.js";

/** Read against dnd5e 5.3.3. */
export const dnd5e: SystemAdapter = {
  paths: { hp: `${HP}.value`, temp: `${HP}.temp` },
  statuses: { unconscious: "unconscious", dead: "dead", riders: ["prone"] },
  barAnchors: [".meter-group:has(.meter.hit-points)", ".sidebar > :first-child", ".sheet-header"],
  read,
  write,
  overlay,
  classify,
  speedLost,
  saveBonus,
  ration,
  afterHit,
  isQuiet,
  install() {
    installDamage();
    installRests();
    installSpending();
    installForms();
    installFormulas();
  },
  installInterface: async () => (await import("./dialogs.js")).installDialogs(),
};
