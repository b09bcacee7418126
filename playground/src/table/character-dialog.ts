import { html, nothing } from "lit";
import { catalog, type Sheet, StaminaError } from "stamina-engine/slim";
import { choice, errorLine, textBox } from "../../../ui/src/kit.js";
import { describeError, describeFieldError, parseWhole, t } from "../../../ui/src/text.js";
import {
  edit,
  join,
  leave,
  type Member,
  readName,
  SAVE_BONUS,
  SPEED_LOST,
} from "../party/party.js";
import type { PartyStore } from "../party/store.js";
import {
  MAIN_FIELDS,
  OVERRIDE_FIELDS,
  readSheetField,
  SHEET_FIELDS,
  SHEET_LABELS,
  sheetText,
} from "../sheet-fields.js";
import { openDialog } from "./dialog.js";

const LABELS: Record<string, string> = {
  ...SHEET_LABELS,
  name: "Name",
  speedLost: "Speed lost (feet)",
  saveBonus: t("field.bonus"),
};
const NEWCOMER: Partial<Sheet> = { hitDie: 8, strength: 10, constitution: 10, wisdom: 10 };

/** Edits a member, or adds one if none is given. */
export function openCharacterDialog(store: PartyStore, member?: Member): void {
  const start = member?.character.sheet ?? NEWCOMER;
  let ruleset = start.ruleset ?? store.party.members.at(-1)?.character.sheet.ruleset ?? "buffer";
  const texts: Record<string, string> = {
    name: member?.name ?? "",
    speedLost: `${member?.speedLost || ""}`,
    saveBonus: `${member?.saveBonus || ""}`,
    ...Object.fromEntries(SHEET_FIELDS.map((name) => [name, sheetText(start, name)])),
  };
  const problems = new Map<string, string>();

  function read<T>(name: string, parse: (text: string) => T): T | undefined {
    try {
      return parse(texts[name] ?? "");
    } catch (error) {
      problems.set(name, describeError(error));
    }
  }

  function save() {
    const name = read("name", readName) ?? "";
    const orZero = (id: string, limits: typeof SPEED_LOST) =>
      read(id, (text) => parseWhole(text.trim() || "0", limits)) ?? 0;
    const speedLost = orZero("speedLost", SPEED_LOST);
    const saveBonus = orZero("saveBonus", SAVE_BONUS);
    const numbers = SHEET_FIELDS.map((field) => [
      field,
      read(field, (text) => readSheetField(field, text)),
    ]);
    if (problems.size > 0) return;
    const profile = {
      name,
      speedLost,
      saveBonus,
      // An imported sheet may have fields that this form does not show.
      sheet: { ...member?.character.sheet, ruleset, ...Object.fromEntries(numbers) },
    };
    try {
      store.update((party) => (member ? edit(party, member, profile) : join(party, profile)));
    } catch (error) {
      // The engine knows which blank fields this ruleset cannot do without.
      const field = error instanceof StaminaError ? error.field : undefined;
      if (!field || !LABELS[field]) throw error;
      problems.set(field, describeFieldError(error, LABELS[field]));
    }
  }

  const box = (id: string) => {
    const onInput = (text: string) => {
      texts[id] = text;
      if (problems.delete(id)) redraw();
    };
    return html`<div>
      <label class="label" for=${id}>${LABELS[id]}</label>
      ${textBox({ id, value: texts[id] ?? "", error: problems.get(id), onInput })}
      ${errorLine(problems.get(id), `${id}-error`)}
    </div>`;
  };

  const rulesets = () =>
    catalog().rulesets.map(({ name }) =>
      choice({
        type: "radio",
        name: "ruleset",
        label: t(`ruleset.${name}`),
        checked: name === ruleset,
        onChange() {
          ruleset = name;
          redraw();
        },
      }),
    );

  const redraw = openDialog({
    title: member ? `Edit ${member.name}` : "Add a character",
    body: () => html`
      ${box("name")}
      <fieldset>
        <legend class="label">Ruleset</legend>
        <div class="choices even">${rulesets()}</div>
        <p class="hint" aria-live="polite">
          ${t(`rulesetHint.${ruleset}`)}
          ${member && ruleset !== start.ruleset ? html`<b>A new ruleset starts the character afresh.</b>` : nothing}
        </p>
      </fieldset>
      <div class="boxes">${[...Object.keys(MAIN_FIELDS), "speedLost", "saveBonus"].map(box)}</div>
      <fieldset>
        <legend class="hint">Leave these blank to let the rules work them out.</legend>
        <div class="boxes">${Object.keys(OVERRIDE_FIELDS).map(box)}</div>
      </fieldset>
    `,
    submit: member ? "Save" : "Add",
    onSubmit(form) {
      problems.clear();
      save();
      redraw();
      form.querySelector<HTMLElement>("[aria-invalid]")?.focus();
      return problems.size === 0;
    },
    extra: member && {
      label: "Remove",
      closes: true,
      onClick: () => store.update((party) => leave(party, member.id)),
    },
  });
}
