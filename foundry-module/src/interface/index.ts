import { defineElements } from "stamina-ui";
import { system } from "../adapter/adapter.js";
import { onActorChange } from "../foundry/actors.js";
import { openCheck } from "./check-window.js";
import { openConditionEffects } from "./condition-effects.js";
import { installCards } from "./draw-cards.js";
import { openParty } from "./party-window.js";
import { openRules } from "./rules-window.js";
import { installSheets } from "./sheets.js";
import { redrawOffers } from "./spend-offer.js";
import { installWeighing } from "./weigh-window.js";
import { installWelcome } from "./welcome.js";
import { closeWindowsOf, redrawWindows, registerMenu } from "./window.js";

export async function installInterface(): Promise<void> {
  defineElements();
  installSheets();
  installCards();
  registerMenu("rules", "fa-solid fa-scale-balanced", () => openRules());
  registerMenu("effects", "fa-solid fa-bolt", () => openConditionEffects());
  registerMenu("party", "fa-solid fa-people-group", () => openParty());
  registerMenu("check", "fa-solid fa-list-check", () => openCheck());
  for (const redraw of [redrawWindows, redrawOffers]) {
    onActorChange(redraw);
    for (const hook of ["createSetting", "updateSetting"] as const) Hooks.on(hook, redraw);
  }
  for (const hook of ["controlToken", "deleteActor"] as const) Hooks.on(hook, redrawWindows);
  for (const hook of ["deleteActor", "deleteItem", "deleteToken", "deleteScene"] as const) {
    Hooks.on(hook, closeWindowsOf);
  }
  installWeighing();
  installWelcome();
  await system().installInterface?.();
}
