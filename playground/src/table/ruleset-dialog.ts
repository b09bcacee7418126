// One choice of ruleset for the whole party, with what it would do to each member.

import { html, nothing } from "lit";
import { type Character, type Ruleset, type Sheet, status } from "stamina-engine/slim";
import { describeError, InputError, listOf, t } from "stamina-ui/text";
import type { Member, Party } from "../party/model.js";
import { adoptRuleset, memberOf } from "../party/party.js";
import type { PartyStore } from "../party/store.js";
import { fieldLabel } from "../party/words.js";
import { readSheetField, readUnder, SCORES } from "../sheet-fields.js";
import { Boxes } from "./boxes.js";
import { openLiveDialog } from "./live-dialog.js";
import { rulesetOptions } from "./rules-dialogs.js";

/** The rulesets that a party's members play by, in words. */
export const rulesetsOf = ({ members }: Party): string =>
  listOf([...new Set(members.map(({ character }) => t(`ruleset.${character.sheet.ruleset}`)))]);

/** The fields that a ruleset needs and a member's sheet lacks. */
const lacking = ({ character: { sheet } }: Member, ruleset: Ruleset) =>
  SCORES.filter((field) => readUnder(ruleset, field) && sheet[field] == null);

/** Reads what a member lacks from the boxes. It is undefined if one of them cannot be read. */
function scoresOf(member: Member, ruleset: Ruleset, boxes: Boxes): Partial<Sheet> | undefined {
  const scores = lacking(member, ruleset).map((field) => [
    field,
    boxes.read(`${field}-${member.id}`, (text) => {
      if (!text.trim()) throw new InputError(t("input.blank"));
      return readSheetField(field, text);
    }),
  ]);
  return scores.every(([, value]) => value !== undefined) ? Object.fromEntries(scores) : undefined;
}

function standing(character: Character): string {
  const { condition, total, maxTotal } = status(character);
  return t("table.ruleset.standing", { condition: t(`condition.${condition}`), total, maxTotal });
}

export function openRuleset(store: PartyStore): void {
  const boxes = new Boxes();
  let ruleset = store.party.members[0]?.character.sheet.ruleset ?? store.party.ruleset;

  function preview(member: Member): string {
    const { id, character } = member;
    if (character.sheet.ruleset === ruleset) return standing(character);
    // This reads a separate `Boxes`, so that a half-typed number shows no error.
    const scores = scoresOf(member, ruleset, new Boxes(boxes.texts));
    if (!scores) return t("table.ruleset.needs", { ruleset: t(`ruleset.${ruleset}`) });
    try {
      const alone = adoptRuleset({ ...store.party, members: [member] }, ruleset, { [id]: scores });
      const after = standing(memberOf(alone, id).character);
      return t("table.ruleset.becomes", { before: standing(character), after });
    } catch (error) {
      return describeError(error);
    }
  }

  function row(member: Member, redraw: () => void) {
    const asked = lacking(member, ruleset).map((field) =>
      boxes.box(`${field}-${member.id}`, fieldLabel(field), redraw, {
        digits: true,
        placeholder: field === "hitDie" ? t("table.character.die") : undefined,
      }),
    );
    return html`<fieldset>
      <legend><b>${member.name}</b></legend>
      <p class="hint">${preview(member)}</p>
      ${asked.length > 0 ? html`<div class="boxes scores">${asked}</div>` : nothing}
    </fieldset>`;
  }

  openLiveDialog(store, {
    title: t("table.ruleset.title"),
    body: (redraw) => html`
      ${rulesetOptions(ruleset, (chosen) => {
        ruleset = chosen;
        redraw();
      })}
      ${store.party.members.map((member) => row(member, redraw))}`,
    submit: t("table.rules.submit"),
    onSubmit() {
      const scores = store.party.members.map((one) => [one.id, scoresOf(one, ruleset, boxes)]);
      if (scores.some(([, read]) => !read)) return false;
      store.update((party) => adoptRuleset(party, ruleset, Object.fromEntries(scores)));
    },
  });
}
