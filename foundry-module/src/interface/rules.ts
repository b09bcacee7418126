// The window in which a game master chooses the rules, on the first run and from the settings.

import { html, nothing } from "lit";
import { ref } from "lit/directives/ref.js";
import { createCharacter, type Ruleset, type Status, status } from "stamina-engine/slim";
import { type StaminaHouseRules, t as uiText } from "../../../ui/src/index.js";
import { creatureOf } from "../commands/creature.js";
import { type Rules, rulesetChoices, saveRules, worldRules } from "../commands/settings.js";
import { examine } from "../commands/standing.js";
import { ID } from "../host/id.js";
import { t } from "../host/text.js";
import { MONSTER_USES } from "../model/flags.js";
import { button, select } from "./controls.js";
import { party } from "./party.js";
import { openWindow, type WindowControl } from "./window.js";

/** For a world that has no monster yet. */
const GOBLIN = { hitPoints: 7, constitution: 10, strength: 8, wisdom: 8, hitDie: 6 } as const;
const MONSTERS_SHOWN = 3;

export function openRules({ firstRun = false } = {}): Promise<void> {
  const draft = worldRules();
  if (firstRun) draft.ruleset = "buffer";
  let houseRules: StaminaHouseRules | undefined;

  const view = ({ redraw, close }: WindowControl) => {
    const edit = (change: Partial<Rules>) => {
      Object.assign(draft, change);
      redraw();
    };
    const finish = async (save: boolean) => {
      if (save && houseRules?.isConnected && !houseRules.reportValidity()) return;
      if (save) await saveRules(draft);
      if (!game.settings.get(ID, "welcomed")) await game.settings.set(ID, "welcomed", true);
      close();
    };
    const { ruleset } = draft;
    const details = (chosen: Ruleset) =>
      html`${partyPreview(draft)} ${monsterChoice(draft, chosen, edit)}
        <details>
          <summary>${t("rules.houseRules")}</summary>
          <stamina-house-rules
            ${ref((element) => {
              houseRules = element as StaminaHouseRules | undefined;
            })}
            .value=${draft.houseRules}
            .rulesets=${[chosen]}
            @change=${() => edit({ houseRules: houseRules?.value ?? {} })}
          ></stamina-house-rules>
        </details>`;

    return html`<p>${t(firstRun ? "rules.welcome" : "rules.intro")}</p>
      <fieldset class="stamina-rulesets">
        <legend>${t("settings.ruleset.name")}</legend>
        ${rulesetChoices()
          .filter((name) => name !== "off" || !firstRun)
          .map((name) => rulesetChoice(name, name === ruleset, () => edit({ ruleset: name })))}
      </fieldset>
      ${ruleset === "off" ? nothing : details(ruleset)}
      <div class="stamina-line stamina-main">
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

const outOf = (value: number | null, max: number | null) =>
  uiText("status.of", { value: value ?? 0, max: max ?? 0 });

function table(caption: string, headings: string[], rows: (string | number)[][]) {
  return html`<table>
    <caption>${caption}</caption>
    <thead><tr>${headings.map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>
    <tbody>
      ${rows.map(
        ([name, ...cells]) =>
          html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`,
      )}
    </tbody>
  </table>`;
}

function partyPreview(rules: Rules) {
  const members = party().flatMap((actor) => {
    const found = examine(actor, rules);
    return found && "status" in found ? [{ name: actor.name, ...found }] : [];
  });
  const [first] = members;
  if (!first) return html`<p class="stamina-hint">${t("party.empty")}</p>`;
  const maxima = { hp: "maxHp", stamina: "maxStamina", surges: "maxSurges" } as const;
  const pools = (["hp", "stamina", "surges"] as const).filter((p) => first.status[p] !== null);
  return table(
    t("rules.party"),
    [t("rules.character"), t("rules.withoutRules"), ...pools.map((p) => uiText(`gauge.${p}`))],
    members.map(({ name, creature, status }) => [
      name,
      outOf(creature.hp, creature.sheet.hitPoints),
      ...pools.map((pool) => outOf(status[pool], status[maxima[pool]])),
    ]),
  );
}

function monsterChoice(rules: Rules, ruleset: Ruleset, edit: (change: Partial<Rules>) => void) {
  const label = t("settings.monsters.name");
  const options = MONSTER_USES.map((use) => [use, t(`settings.monsters.${use}`)] as const);
  return html`<label class="stamina-field">
      ${label} ${select(label, options, rules.monsters, (monsters) => edit({ monsters }))}
    </label>
    ${ruleset === "buffer" ? monsterPreview(rules) : html`<p class="stamina-hint">${t("rules.monstersAsBefore")}</p>`}`;
}

/** Only `buffer` changes how much damage a monster can take. */
function monsterPreview({ houseRules }: Rules) {
  const samples = [];
  for (const actor of game.actors) {
    const creature = creatureOf(actor);
    if (creature?.monster) samples.push({ name: actor.name, sheet: creature.sheet });
    if (samples.length === MONSTERS_SHOWN) break;
  }
  if (samples.length === 0) samples.push({ name: t("rules.goblin"), sheet: GOBLIN });
  const toDrop = ({ hp, stamina }: Status) => hp + (stamina ?? 0);
  return table(
    t("rules.toDrop"),
    [t("rules.monster"), ...MONSTER_USES.map((use) => t(`settings.monsters.${use}`))],
    samples.map(({ name, sheet }) => {
      const full = status(createCharacter({ ...sheet, ruleset: "buffer", houseRules }));
      return [name, sheet.hitPoints, toDrop(full), full.hp];
    }),
  );
}
