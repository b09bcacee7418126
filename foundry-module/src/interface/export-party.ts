import { html } from "lit";
import { t } from "../foundry/text.js";
import { partyFile } from "../party/party-file.js";
import { button } from "./controls.js";

/** The party view's button for saving these actors as a file. */
export function exportButton(actors: Actor[]) {
  const name = `stamina-party-${game.world.id}.json`;
  const save = () => foundry.utils.saveDataToFile(partyFile(actors), "application/json", name);
  return button(
    html`<span data-tooltip-text=${t("export.hint")}>${t("export.button")}</span>`,
    save,
  );
}
