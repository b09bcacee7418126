import { initSync } from "stamina-engine/slim";
import wasm from "stamina-engine/stamina.wasm";
import { setTranslate } from "../../ui/src/text.js";
import { registerIcons } from "./actor/icons.js";
import { installInterception } from "./actor/intercept.js";
import { installPreparedData } from "./actor/prepared.js";
import { installTokenBar } from "./actor/token-bar.js";
import { installUpkeep, rulesChanged } from "./actor/upkeep.js";
import { api } from "./api.js";
import { ID } from "./foundry/id.js";
import { attempt } from "./foundry/text.js";
import { installDispatch } from "./play/dispatch.js";
import { installHardGround } from "./play/hard-ground.js";
import { installTurns } from "./play/turns.js";
import { registerSettings, sayOnce } from "./settings.js";
import { useSystem } from "./systems/active.js";
import { chooseAdapter } from "./systems/index.js";

// Foundry awaits no hook, so the engine is embedded and starts before any of them.
initSync(wasm);
setTranslate((key, values) => game.i18n.format(key, values));

Hooks.once("init", () => {
  Object.assign(game.modules.get(ID) ?? {}, { api });
  Hooks.callAll("staminaEngine.registerAdapters", api);
  const adapter = chooseAdapter();
  if (!adapter) return sayOnce("ownStamina");
  useSystem(adapter);
  registerSettings(rulesChanged);
  installPreparedData();
  installInterception();
  adapter.install();
  installUpkeep();
  installTurns();
  Hooks.once("setup", registerIcons);
  // A hit lands even if one of these fails.
  for (const install of [installDispatch, installTokenBar, installHardGround]) attempt(install);
  // The interface is in this same file, but Lit needs a DOM from the moment that it is evaluated.
  if (typeof document === "undefined") return;
  attempt(async () => (await import("./interface/index.js")).installInterface());
});
