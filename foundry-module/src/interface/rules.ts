// The window in which a game master chooses the rules, on the first run and from the settings.

import { html, nothing } from "lit";
import { ref } from "lit/directives/ref.js";
import type { HouseRules, Ruleset } from "stamina-engine/slim";
import { type StaminaHouseRules, t as uiText } from "../../../ui/src/index.js";
import { type Rules, rulesetChoices, saveRules, worldRules } from "../commands/settings.js";
import { ID } from "../host/id.js";
import { t } from "../host/text.js";
import { MONSTER_USES } from "../model/flags.js";
import { has } from "../model/number.js";
import { openCheck } from "./check.js";
import { button, select } from "./controls.js";
import { monsterPreview, partyPreview } from "./previews.js";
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

export function openRules({ firstRun = false } = {}): Promise<void> {
  const edits: Partial<Rules> = firstRun ? { ruleset: "buffer" } : {};
  let houseRules: StaminaHouseRules | undefined;

  const view = ({ redraw, close }: WindowControl) => {
    const draft = edited(edits);
    const edit = (change: Partial<Rules>) => {
      Object.assign(edits, change);
      redraw();
    };
    const editHouseRules = () => {
      const changed = difference(edited(edits).houseRules, houseRules?.value ?? {});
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
            @change=${editHouseRules}
          ></stamina-house-rules>
        </details>`;

    return html`<p>${t(firstRun ? "rules.welcome" : "rules.intro")}</p>
      <fieldset class="stamina-rulesets">
        <legend>${t("settings.ruleset.name")}</legend>
        ${rulesetChoices()
          .filter((name) => name !== "off" || !firstRun)
          .map((name) => rulesetChoice(name, name === ruleset, () => edit({ ruleset: name })))}
      </fieldset>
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

function rulesetChoice(name: Rules["ruleset"], chosen: boolean, choose: () => void) {
  return html`<label>
    <input type="radio" name="stamina-ruleset" .checked=${chosen} @change=${choose} />
    <strong>${t(`settings.ruleset.${name}`)}</strong>
    <span class="stamina-hint">
      ${name === "off" ? t("rules.offHint") : uiText(`rulesetHint.${name}`)}
    </span>
  </label>`;
}

function monsterChoice(rules: Rules, ruleset: Ruleset, edit: (change: Partial<Rules>) => void) {
  const label = t("settings.monsters.name");
  const options = MONSTER_USES.map((use) => [use, t(`settings.monsters.${use}`)] as const);
  return html`<label class="stamina-field">
      ${label} ${select(label, options, rules.monsters, (monsters) => edit({ monsters }))}
    </label>
    ${has({ ruleset }).soaks ? monsterPreview(rules) : html`<p class="stamina-hint">${t("rules.monstersAsBefore")}</p>`}`;
}
