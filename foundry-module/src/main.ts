import { initSync } from "stamina-engine/slim";
import wasm from "stamina-engine/stamina.wasm";
import { setTranslate } from "stamina-ui/text";
import { chooseAdapter, unservedVersion } from "./adapters.js";
import { api } from "./api.js";
import { installCheck } from "./check/index.js";
import { useSystem } from "./commands/adapter.js";
import { registerSettings, sayOnce } from "./commands/settings.js";
import { registerIcons } from "./commands/statuses.js";
import { installChanges, rulesChanged } from "./hooks/changes.js";
import { installHardGround } from "./hooks/hard-ground.js";
import { installPreparedData } from "./hooks/prepared.js";
import { installTokenBars } from "./hooks/token-bars.js";
import { installTurns } from "./hooks/turns.js";
import { installUpdates } from "./hooks/updates.js";
import { ID } from "./host/id.js";
import { attempt } from "./host/text.js";

// Foundry awaits no hook, so the engine is embedded and starts before any of them.
initSync(wasm);
setTranslate((key, values) => game.i18n.format(key, values), {
  tag: () => game.i18n.lang,
  has: (key) => game.i18n.has(key, false),
});

Hooks.once("init", () => {
  Object.assign(game.modules.get(ID) ?? {}, { api });
  Hooks.callAll("staminaEngine.registerAdapters", api);
  const versions = unservedVersion();
  if (versions) return sayOnce("tooOld", versions);
  const adapter = chooseAdapter();
  if (!adapter) return sayOnce("ownStamina");
  useSystem(adapter);
  registerSettings(rulesChanged);
  installPreparedData();
  installUpdates();
  adapter.install();
  installChanges();
  installTurns();
  Hooks.once("setup", registerIcons);
  // A hit lands even if one of these fails.
  for (const install of [installTokenBars, installHardGround, installCheck]) attempt(install);
  // The interface is in this same file, but Lit needs a DOM from the moment that it is evaluated.
  if (typeof document === "undefined") return;
  attempt(async () => (await import("./interface/index.js")).installInterface());
});
