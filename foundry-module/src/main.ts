import { initSync } from "stamina-engine/slim";
import wasm from "stamina-engine/stamina.wasm";
import { setTranslate } from "stamina-ui/text";
import { registerIcons } from "./actor/statuses.js";
import { useSystem } from "./adapter/adapter.js";
import { registerSettings, sayOnce } from "./adapter/settings.js";
import { api } from "./api.js";
import { installCheck } from "./check/index.js";
import { chooseAdapter, unservedVersion } from "./choose-adapter.js";
import { attempt } from "./foundry/attempt.js";
import { ID } from "./foundry/id.js";
import { installChanges, rulesChanged } from "./hooks/actor-changes.js";
import { installPreparedData } from "./hooks/prepared.js";
import { installRegions } from "./hooks/regions.js";
import { installTokenBars } from "./hooks/token-bars.js";
import { installTurns } from "./hooks/turns.js";
import { installUpdates } from "./hooks/updates.js";

// Foundry awaits no hook, so the WebAssembly is embedded and starts before any hook fires.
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
  // These are optional: hits still work if one of them fails to install.
  for (const install of [installTokenBars, installRegions, installCheck]) attempt(install);
  // The interface is in the same bundle, but is imported late because Lit needs a DOM as soon as it
  // loads.
  if (typeof document === "undefined") return;
  attempt(async () => (await import("./interface/index.js")).installInterface());
});
