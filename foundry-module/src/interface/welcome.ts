// What the active game master is asked when the world loads.

import { presetRules, sameRules } from "stamina-ui/text";
import { system } from "../adapter/adapter.js";
import { worldRules } from "../adapter/settings.js";
import { ID } from "../foundry/id.js";
import { earlierPresetOf } from "../log/migrations/earlier-presets.js";
import { orTell } from "./failure.js";
import { offerPreset, openFirstRun } from "./rules-window.js";

export function installWelcome(): void {
  // `presetOffered` holds the house rules last offered, so a preset that changes again is offered
  // again.
  const hidden = { scope: "world", config: false } as const;
  game.settings.register(ID, "presetOffered", { ...hidden, type: Object, default: {} });
  Hooks.once("ready", () => {
    if (game.users.activeGM?.id !== game.user.id) return;
    if (worldRules().ruleset === "off") welcome();
    else orTell(offerNewPreset);
  });
}

function welcome(): void {
  if (game.settings.get(ID, "welcomed")) return;
  const chooseRules = () => orTell(openFirstRun);
  (system().setUp ?? chooseRules)(chooseRules);
}

async function offerNewPreset(): Promise<void> {
  const preset = earlierPresetOf(worldRules().houseRules);
  if (!preset) return;
  const houseRules = presetRules(preset);
  if (sameRules(houseRules, game.settings.get(ID, "presetOffered"))) return;
  await offerPreset(preset, () => game.settings.set(ID, "presetOffered", houseRules));
}
