import { standingOf } from "../actor/standing.js";
import { t, warn } from "../foundry/text.js";

/** Whether the system's death save is due by these rules too. If not, the user is told why. */
export function allowDeathSave(actor: Actor): boolean {
  const status = standingOf(actor)?.status;
  if (status?.ruleset !== "buffer" && status?.downBy !== "hardship") return true;
  warn(t(status.ruleset === "buffer" ? "deathSave.none" : "deathSave.stable"));
  return false;
}
