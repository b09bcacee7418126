// The controls of a caster's day.

import { html, nothing } from "lit";
import { catalog } from "stamina-engine/slim";
import type { StaminaMetamagic } from "stamina-ui";
import { t } from "stamina-ui/text";
import { CASTING } from "../setup/fields.js";
import { type Casting, MOST_RESTS } from "../setup/setup.js";
import { type Editor, riskBox } from "./form.js";

/** Offers the presets that allow paid spells, if the current house rules allow none. */
function presetsWithSpells({ setup, change }: Editor) {
  if (setup.houseRules.highestPaidSpell !== 0) return nothing;
  const presets = catalog().presets.filter(({ houseRules }) => houseRules.highestPaidSpell !== 0);
  const tryOut = (event: Event, houseRules: typeof setup.houseRules) => {
    (event.target as Element).closest(".question")?.querySelector("select")?.focus();
    change({ houseRules });
  };
  return html`<div role="group" aria-labelledby="spell-presets">
    <p class="label" id="spell-presets">Switch to a preset that allows paid spells</p>
    <div class="choices">
      ${presets.map(
        ({ name, houseRules }) =>
          html`<button @click=${(event: Event) => tryOut(event, houseRules)}>${t(`preset.${name}.name`)}</button>`,
      )}
    </div>
  </div>`;
}

export function casterForm(editor: Editor) {
  const { setup, form, change } = editor;
  const { casting } = setup;
  const set = (changes: Partial<Casting>) => change({ casting: { ...casting, ...changes } });
  const casters = setup.party.flatMap(({ name, scores }, at) =>
    scores.casterLevel || at === casting.caster ? [[at, name]] : [],
  );
  const options = Object.fromEntries(casters);
  return html`<h2>The day</h2>
    ${presetsWithSpells(editor)}
    <div class="fields pairs">
      ${form.box("caster", { ...CASTING.caster, options, wide: true }, casting.caster, (caster) => set({ caster }))}
      ${form.boxes("casting", CASTING, casting, set, ["level", "spells", "restEvery"])}
      ${riskBox(editor)}
    </div>
    <p class="hint">A rest is an hour, at most ${MOST_RESTS} times a day, and 0 means never. A spent caster saves once after each spell.</p>
    <stamina-metamagic
      .value=${setup.metamagic}
      @change=${(event: Event) => change({ metamagic: (event.target as StaminaMetamagic).value })}
    ></stamina-metamagic>`;
}
