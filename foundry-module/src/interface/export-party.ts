import { html } from "lit";
import { system } from "../adapter/adapter.js";
import { t } from "../foundry/text.js";
import { partyFile } from "../party/party-file.js";
import { likelySource, sidesOf } from "../party/sides.js";
import { button } from "./controls.js";

/** The party view's button for saving these actors as a file, with the monsters that they face. */
export function exportButton(listed: Actor[]) {
  const name = `stamina-party-${game.world.id}.json`;
  const save = () => {
    const { foes } = sidesOf(likelySource());
    // The party view lists a selected monster too, if it plays by the rules.
    const heroes = listed.filter((actor) => !system().fighter || !foes.includes(actor));
    foundry.utils.saveDataToFile(partyFile(heroes, foes), "application/json", name);
  };
  return button(
    html`<span data-tooltip-text=${t("export.hint")}>${t("export.button")}</span>`,
    save,
  );
}
