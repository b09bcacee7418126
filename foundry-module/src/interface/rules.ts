// The window in which a game master chooses the rules, on the first run and from the settings.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import { catalog, type HouseRules, type Preset, type Ruleset } from "stamina-engine/slim";
import { type StaminaHouseRules, t as uiText } from "stamina-ui";
import { system } from "../commands/adapter.js";
import { type Rules, rulesetChoices, saveRules, worldRules } from "../commands/settings.js";
import { ID } from "../host/id.js";
import { t } from "../host/text.js";
import { openCheck } from "./check.js";
import { button } from "./controls.js";
import { monsterChoice } from "./monster-choice.js";
import { partyPreview } from "./previews.js";
import { openWindow, type WindowControl } from "./window.js";

/** The world's rules as they are now, with only what was edited in the window laid over them. */
function edited(edits: Partial<Rules>): Rules {
  const saved = worldRules();
  const rules = Object.entries({ ...saved.houseRules, ...edits.houseRules });
  const houseRules = Object.fromEntries(rules.filter(([, value]) => value !== undefined));
  return { ...saved, ...edits, houseRules };
}

/** The house rules that differ. One that is back to its default is `undefined`. */
function difference(before: HouseRules, after: HouseRules): HouseRules {
  const names = Object.keys({ ...before, ...after }) as (keyof HouseRules)[];
  const changed = names.filter((name) => before[name] !== after[name]);
  return Object.fromEntries(changed.map((name) => [name, after[name]]));
}

const presetRules = (preset: Preset): HouseRules =>
  catalog().presets.find(({ name }) => name === preset)?.houseRules ?? {};

/** House rules that the world has already, as from a macro, are not replaced unasked. */
function recommendation(): Partial<Rules> {
  const { ruleset, preset } = system().recommended;
  const hasOwn = Object.keys(worldRules().houseRules).length > 0;
  return { ruleset, ...(!hasOwn && { houseRules: presetRules(preset) }) };
}

export function openRules({ firstRun = false } = {}): Promise<void> {
  const edits: Partial<Rules> = firstRun ? recommendation() : {};
  let houseRules: StaminaHouseRules | undefined;

  const view = ({ redraw, close }: WindowControl) => {
    const draft = edited(edits);
    const edit = (change: Partial<Rules>) => {
      Object.assign(edits, change);
      redraw();
    };
    const editHouseRules = (wanted: HouseRules) => {
      const changed = difference(edited(edits).houseRules, wanted);
      edit({ houseRules: { ...edits.houseRules, ...changed } });
    };
    const finish = async (save: boolean) => {
      if (save && houseRules?.isConnected && !houseRules.reportValidity()) {
        houseRules.closest("details")?.setAttribute("open", "");
        return;
      }
      if (save) await saveRules(edited(edits));
      if (!game.settings.get(ID, "welcomed")) await game.settings.set(ID, "welcomed", true);
      close();
    };
    const { ruleset } = draft;
    const details = (chosen: Ruleset) =>
      html`${monsterChoice(draft, chosen, edit)}
        <details>
          <summary>${t("rules.houseRules")}</summary>
          <stamina-house-rules
            ${ref((element) => {
              houseRules = element as StaminaHouseRules | undefined;
            })}
            .value=${draft.houseRules}
            .rulesets=${[chosen]}
            @change=${() => editHouseRules(houseRules?.value ?? {})}
          ></stamina-house-rules>
        </details>`;

    return html`<p>${t(firstRun ? "rules.welcome" : "rules.intro")}</p>
      <fieldset class="stamina-rulesets">
        <legend>${t("settings.ruleset.name")}</legend>
        ${rulesetChoices()
          .filter((name) => name !== "off" || !firstRun)
          .map((name) => rulesetChoice(name, name === ruleset, () => edit({ ruleset: name })))}
      </fieldset>
      ${ruleset === "off" ? nothing : presetChoice(draft.houseRules, editHouseRules)}
      ${partyPreview(draft)}
      ${ruleset === "off" ? nothing : details(ruleset)}
      <div class="stamina-line stamina-main">
        ${button(t("check.title"), () => openCheck(ruleset))}
        ${button(t(firstRun ? "rules.notNow" : "rules.cancel"), () => finish(false))}
        ${button(t("rules.save"), () => finish(true))}
      </div>`;
  };
  return openWindow({ key: "rules", title: t("rules.title"), width: 620, view });
}

type ChoiceState = { chosen: boolean; recommended: boolean };

/** A radio button as a card. */
function choice(group: string, name: string, hint: string, state: ChoiceState, choose: () => void) {
  return html`<label>
    <input type="radio" name="stamina-${group}" .checked=${live(state.chosen)} @change=${choose} />
    <span>
      <strong>${name}</strong>
      ${state.recommended ? html`<small class="stamina-badge">${t("rules.recommended")}</small>` : nothing}
    </span>
    <span class="stamina-hint">${hint}</span>
  </label>`;
}

function rulesetChoice(name: Rules["ruleset"], chosen: boolean, choose: () => void) {
  const hint = name === "off" ? t("rules.offHint") : uiText(`rulesetHint.${name}`);
  const recommended = name === system().recommended.ruleset;
  return choice("ruleset", t(`settings.ruleset.${name}`), hint, { chosen, recommended }, choose);
}

/** The preset for this game, and the rules as written. The others are with the house rules. */
function presetChoice(current: HouseRules, choose: (houseRules: HouseRules) => void) {
  const { preset } = system().recommended;
  const cards = [...new Set<Preset>([preset, "asWritten"])].map((name) => {
    const rules = presetRules(name);
    const chosen = catalog().houseRules.every(
      (rule) => (current[rule.name] ?? rule.default) === (rules[rule.name] ?? rule.default),
    );
    const [title, hint] = [uiText(`preset.${name}.name`), uiText(`preset.${name}.hint`)];
    return choice("preset", title, hint, { chosen, recommended: name === preset }, () =>
      choose(rules),
    );
  });
  return html`<fieldset class="stamina-rulesets">
    <legend>${t("rules.preset")}</legend>
    ${cards}
  </fieldset>`;
}
