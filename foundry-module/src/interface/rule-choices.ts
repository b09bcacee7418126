// The radio buttons of the rules window.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { HouseRules, Preset, Ruleset } from "stamina-engine/slim";
import { gistOf, presetRules, sameRules, t as uiText } from "stamina-ui/text";
import { system } from "../adapter/adapter.js";
import type { Rules } from "../adapter/settings.js";
import { t } from "../foundry/text.js";

/** The answers to the first run's question of what a game is about, and the ruleset for each. */
const RULESET_FOR_FOCUS = { fights: "buffer", road: "pool" } as const;

const radio = (group: string, chosen: boolean, choose: () => void) =>
  html`<input type="radio" name="stamina-${group}" .checked=${live(chosen)} @change=${choose} />`;

interface Card {
  name: string;
  hint: string;
  chosen: boolean;
  recommended: boolean;
  choose(): void;
}

function cards(group: string, legend: string, all: Card[]) {
  const card = ({ name, hint, chosen, recommended, choose }: Card) =>
    html`<label>
      ${radio(group, chosen, choose)}
      <span>
        <strong>${name}</strong>
        ${recommended ? html`<small class="stamina-badge">${t("rules.recommended")}</small>` : nothing}
      </span>
      <span class="stamina-hint">${hint}</span>
    </label>`;
  return html`<fieldset class="stamina-rulesets"><legend>${legend}</legend>${all.map(card)}</fieldset>`;
}

/** The first run's question of what the game is about. The answer picks the recommended ruleset. */
export function focusChoice(proposed: Ruleset, propose: (ruleset: Ruleset) => void) {
  const answers = Object.entries(RULESET_FOR_FOCUS).map(
    ([focus, ruleset]) =>
      html`<label>${radio("focus", ruleset === proposed, () => propose(ruleset))} ${t(`rules.focus.${focus}`)}</label>`,
  );
  return html`<div class="stamina-line stamina-focus" role="radiogroup" aria-labelledby="stamina-focus">
    <strong id="stamina-focus">${t("rules.focus.question")}</strong> ${answers}
  </div>`;
}

export function rulesetChoice(
  names: Rules["ruleset"][],
  { chosen, proposed }: { chosen: Rules["ruleset"]; proposed: Ruleset | undefined },
  choose: (ruleset: Rules["ruleset"]) => void,
) {
  const all = names.map((name) => ({
    name: t(`settings.ruleset.${name}`),
    hint: name === "off" ? t("rules.offHint") : uiText(`rulesetHint.${name}`),
    chosen: name === chosen,
    recommended: name === proposed,
    choose: () => choose(name),
  }));
  return cards("ruleset", t("settings.ruleset.name"), all);
}

/** The choice between one preset and the rules as written. Other presets are under House rules. */
export function presetChoice(
  preset: Preset,
  { ruleset, houseRules }: { ruleset: Ruleset; houseRules: HouseRules },
  choose: (houseRules: HouseRules) => void,
) {
  const ownSurges = Boolean(system().paths.surges);
  const all = [...new Set<Preset>([preset, "asWritten"])].map((name) => ({
    name: uiText(`preset.${name}.name`),
    hint: gistOf(presetRules(name), ruleset, { ownSurges }).join(" "),
    chosen: sameRules(presetRules(name), houseRules),
    recommended: name === preset,
    choose: () => choose(presetRules(name)),
  }));
  return html`${cards("preset", t("rules.preset"), all)}
    <p class="stamina-hint stamina-aside">${t("rules.presetsKeep")}</p>`;
}
