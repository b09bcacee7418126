// The window in which a game master chooses the rules: on the first run, when a preset has changed,
// and from the settings.

import { html, nothing } from "lit";
import { ref } from "lit/directives/ref.js";
import type { HouseRules, Preset, Ruleset } from "stamina-engine/slim";
import { presetRules, type StaminaHouseRules, t as uiText } from "stamina-ui";
import { system } from "../adapter/adapter.js";
import { proposedRules } from "../adapter/proposed-rules.js";
import { type Rules, rulesetChoices, saveRules, worldRules } from "../adapter/settings.js";
import { ID } from "../foundry/id.js";
import { t } from "../foundry/text.js";
import { openCheck } from "./check-window.js";
import { button } from "./controls.js";
import { monsterChoice } from "./monster-choice.js";
import { focusChoice, presetChoice, rulesetChoice } from "./rule-choices.js";
import { partyPreview } from "./rules-preview.js";
import { openWindow, type WindowControl } from "./window.js";

/** Why the window is open. */
interface Occasion {
  intro: string;
  /** The label of the button that closes the window without saving. */
  decline: string;
  /** What is selected at first, where that is not what the world has. */
  edits?: Partial<Rules>;
  /** The preset to show beside the rules as written, if it is not the game system's. */
  preset?: Preset;
  firstRun?: boolean;
  closed?(): unknown;
}

/** The world's rules as they are now, with only what was edited in the window laid over them. */
function edited(edits: Partial<Rules>): Rules {
  const saved = worldRules();
  const rules = Object.entries({ ...saved.houseRules, ...edits.houseRules });
  const houseRules = Object.fromEntries(rules.filter(([, value]) => value !== undefined));
  return { ...saved, ...edits, houseRules };
}

/** The house rules that differ in `after`. A rule that is back at its default is `undefined`. */
function difference(before: HouseRules, after: HouseRules): HouseRules {
  const names = Object.keys({ ...before, ...after }) as (keyof HouseRules)[];
  const changed = names.filter((name) => before[name] !== after[name]);
  return Object.fromEntries(changed.map((name) => [name, after[name]]));
}

export const openRules = (): Promise<void> =>
  open({ intro: t("rules.intro"), decline: t("rules.cancel") });

export const openFirstRun = (): Promise<void> =>
  open({
    intro: t("rules.welcome"),
    decline: t("rules.notNow"),
    edits: proposedRules(),
    firstRun: true,
  });

/**
 * Previews a preset in place of the world's house rules. `answered` is called however the window
 * closes.
 */
export const offerPreset = (preset: Preset, answered: () => unknown): Promise<void> =>
  open({
    intro: t("rules.newPreset", { preset: uiText(`preset.${preset}.name`) }),
    decline: t("rules.keep"),
    edits: { houseRules: difference(worldRules().houseRules, presetRules(preset)) },
    preset,
    closed: answered,
  });

function open(occasion: Occasion): Promise<void> {
  const { recommended } = system();
  const { intro, decline, edits = {}, preset = recommended.preset, firstRun, closed } = occasion;
  // A ruleset is recommended only on the first run.
  let proposed = firstRun ? recommended.ruleset : undefined;
  let houseRules: StaminaHouseRules | undefined;

  const view = ({ redraw, close }: WindowControl) => {
    const draft = edited(edits);
    const edit = (change: Partial<Rules>) => {
      Object.assign(edits, change);
      redraw();
    };
    const propose = (ruleset: Ruleset) => {
      proposed = ruleset;
      edit({ ruleset });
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

    const { ruleset } = draft;
    const played = ruleset === "off" ? undefined : { ruleset, houseRules: draft.houseRules };
    const rulesets = rulesetChoices().filter((name) => name !== "off" || !firstRun);
    const body = html`<p>${intro}</p>
      ${proposed ? focusChoice(proposed, propose) : nothing}
      ${rulesetChoice(rulesets, { chosen: ruleset, proposed }, (name) => edit({ ruleset: name }))}
      ${played ? presetChoice(preset, played, editHouseRules) : nothing}
      ${partyPreview(draft)}
      ${played ? details(played.ruleset) : nothing}`;
    const footer = html`<div class="stamina-line stamina-main">
      ${button(t("check.title"), () => openCheck(played))}
      ${button(decline, () => finish(false))}
      ${button(t("rules.save"), () => finish(true))}
    </div>`;
    return { body, footer };
  };
  return openWindow({ key: "rules", title: t("rules.title"), width: 720, view, closed });
}
