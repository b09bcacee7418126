import { html, nothing } from "lit";
import type { Arms } from "../../party/fight.js";
import { ARMS } from "../setup/fields.js";
import type { Hero } from "../setup/setup.js";
import type { Editor } from "./form.js";
import { powersList } from "./powers.js";

function figures({ scores, speedLost, saveBonus }: Hero): string {
  const save = `save ${saveBonus < 0 ? "" : "+"}${saveBonus}`;
  return `${scores.hitPoints} hit points, Constitution ${scores.constitution}, ${speedLost} feet lost, ${save}`;
}

/** Draws the party, with boxes for each hero's combat figures. Sheets are edited at the Table. */
export function partyForm({ setup, form, change }: Editor) {
  return setup.party.map((hero, at) => {
    const edit = (changes: Partial<Arms>) => {
      const arms = { ...hero.arms, ...changes };
      const guessed = "attacks" in changes ? undefined : hero.guessed;
      change({ party: setup.party.with(at, { ...hero, arms, guessed }) });
    };
    const boxes = () =>
      html`<div class="fields">${form.boxes(`hero${at}`, ARMS, hero.arms, edit)}</div>
        ${powersList(hero.powers)}`;
    return html`<fieldset class="hero">
      <legend><b>${hero.name}</b>${hero.guessed && setup.question === "fight" ? html` <span class="hint">These are guesses</span>` : nothing}</legend>
      <p class="hint">${figures(hero)}</p>
      ${setup.question === "fight" ? boxes() : nothing}
    </fieldset>`;
  });
}
