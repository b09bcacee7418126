// Choosing the rules: a preset for a new party, and each house rule afterwards.

import { html, nothing } from "lit";
import { catalog, type Preset, type Ruleset } from "stamina-engine/slim";
import { describePreset, presetRules, t } from "stamina-ui/text";
import { withChanges } from "../party/changes.js";
import { replace } from "../party/history.js";
import { emptyParty, type Party } from "../party/model.js";
import { adoptRules, ownRules } from "../party/party.js";
import type { PartyStore } from "../party/store.js";
import { noteText } from "../party/words.js";
import { chips, options } from "./boxes.js";
import { openDialog } from "./dialog.js";

export const rulesetOptions = (
  chosen: Ruleset,
  onChoose: (ruleset: Ruleset) => void,
  more?: unknown,
) =>
  options(
    t("table.field.ruleset"),
    {
      name: "ruleset",
      values: catalog().rulesets.map(({ name }) => name),
      label: (name) => t(`ruleset.${name}`),
      chosen,
      onChoose,
    },
    html`${t(`rulesetHint.${chosen}`)} ${more}`,
  );

export function openStart(store: PartyStore): void {
  const { presets } = catalog();
  let preset: Preset = "fifthEdition";
  let ruleset: Ruleset = "buffer";
  openDialog({
    title: t("table.start.title"),
    body: (redraw) => html`<fieldset>
        <legend class="label">${t("table.start.game")}</legend>
        <div class="choices">${chips({
          name: "preset",
          values: presets.map(({ name }) => name),
          label: (name) => t(`preset.${name}.name`),
          chosen: preset,
          onChoose(chosen) {
            preset = chosen;
            redraw();
          },
        })}</div>
        <p class="hint" aria-live="polite">${describePreset(preset, [ruleset])}</p>
      </fieldset>
      ${rulesetOptions(ruleset, (chosen) => {
        ruleset = chosen;
        redraw();
      })}
      <p class="hint">${t("table.replaces")}</p>`,
    submit: t("table.start.submit"),
    onSubmit() {
      const fresh = emptyParty(ruleset, presetRules(preset));
      store.update((party) => replace(party, { type: "start" }, fresh));
    },
  });
}

/** A notice that names any member who was imported with other house rules than the party's. */
export function ownRulesNotice({ members, houseRules }: Party) {
  const lines = members.flatMap((member) => {
    const rules = ownRules(member, houseRules).map(noteText).join(" · ");
    return rules ? t("table.rules.own", { name: member.name, rules }) : [];
  });
  if (lines.length === 0) return nothing;
  return html`<div class="notice" role="note">${[...lines, t("table.rules.ownHint")].map((line) => html`<p>${line}</p>`)}</div>`;
}

export function openHouseRules(store: PartyStore): void {
  const { members, ruleset, houseRules } = store.party;
  const rules = document.createElement("stamina-house-rules");
  const used = members.map(({ character }) => character.sheet.ruleset);
  rules.rulesets = used.length > 0 ? used : [ruleset];
  rules.value = houseRules;
  const opened = rules.value;
  openDialog({
    title: t("table.deed.rules"),
    body: () => html`${ownRulesNotice(store.party)}${rules}`,
    submit: t("table.rules.submit"),
    onSubmit() {
      if (!rules.reportValidity()) return false;
      store.update((party) =>
        adoptRules(party, withChanges(party.houseRules, opened, rules.value)),
      );
    },
  });
}
