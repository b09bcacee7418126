import { html, nothing } from "lit";
import { ARMS } from "../setup/fields.js";
import type { Hero } from "../setup/setup.js";
import type { Editor } from "./form.js";

function figures({ scores, speedLost, saveBonus }: Hero): string {
  const save = `save ${saveBonus < 0 ? "" : "+"}${saveBonus}`;
  return `${scores.hitPoints} hit points, Constitution ${scores.constitution}, ${speedLost} feet lost, ${save}`;
}

/** Draws the party, with boxes for each hero's combat figures. Sheets are edited at the Table. */
export function partyForm({ setup, form, change }: Editor) {
  return setup.party.map((hero, at) => {
    const boxes = () =>
      form.boxes(`hero${at}`, ARMS, hero.arms, (changes) =>
        change({ party: setup.party.with(at, { ...hero, arms: { ...hero.arms, ...changes } }) }),
      );
    return html`<fieldset class="hero">
      <legend><b>${hero.name}</b></legend>
      <p class="hint">${figures(hero)}</p>
      ${setup.question === "fight" ? html`<div class="fields">${boxes()}</div>` : nothing}
    </fieldset>`;
  });
}
