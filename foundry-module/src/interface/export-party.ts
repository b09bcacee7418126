import { html } from "lit";
import { t } from "../foundry/text.js";
import { partyFile } from "../party/party-file.js";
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
