import { html } from "lit";
import { partyFile } from "../commands/party-file.js";
import { t } from "../host/text.js";
import { button } from "./controls.js";

/** The party view's line for saving these actors as a file. */
export function exportLine(actors: Actor[]) {
  const name = `stamina-party-${game.world.id}.json`;
  const save = () => foundry.utils.saveDataToFile(partyFile(actors), "application/json", name);
  return html`<div class="stamina-line stamina-export">
    <span class="stamina-hint">${t("export.hint")}</span>
    ${button(t("export.button"), save)}
  </div>`;
}
