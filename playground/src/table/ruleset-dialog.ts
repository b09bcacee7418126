// One choice of ruleset for the whole party, with what it would do to each member.

import { html } from "lit";
import { type Character, type Ruleset, status } from "stamina-engine/slim";
import { describeError, listOf, t } from "stamina-ui/text";
import type { Member, Party } from "../party/model.js";
import { adoptRuleset, memberOf } from "../party/party.js";
import type { PartyStore } from "../party/store.js";
import { Boxes } from "./boxes.js";
import { openLiveDialog } from "./live-dialog.js";
import { needBoxes, readNeeds } from "./needs.js";
import { rulesetOptions } from "./rules-dialogs.js";

/** The rulesets that a party's members play by, in words. */
export const rulesetsOf = ({ members }: Party): string =>
  listOf([...new Set(members.map(({ character }) => t(`ruleset.${character.sheet.ruleset}`)))]);

function standing(character: Character): string {
  const { condition, total, maxTotal } = status(character);
  return t("table.ruleset.standing", { condition: t(`condition.${condition}`), total, maxTotal });
}

/** Opens the dialog on `proposed`, if given. Resolves when it closes: false if it was cancelled. */
export function openRuleset(store: PartyStore, proposed?: Ruleset): Promise<boolean> {
  const boxes = new Boxes();
  let ruleset = proposed ?? store.party.members[0]?.character.sheet.ruleset ?? store.party.ruleset;

  function preview(member: Member): string {
    const { id, character } = member;
    if (character.sheet.ruleset === ruleset) return standing(character);
    // This reads a separate `Boxes`, so that a half-typed number shows no error.
    const scores = readNeeds(member, ruleset, new Boxes(boxes.texts));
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
    return html`<fieldset>
      <legend><b>${member.name}</b></legend>
      <p class="hint">${preview(member)}</p>
      ${needBoxes(member, ruleset, boxes, redraw)}
    </fieldset>`;
  }

  return openLiveDialog(store, {
    title: t("table.ruleset.title"),
    body: (redraw) => html`
      ${rulesetOptions(ruleset, (chosen) => {
        ruleset = chosen;
        redraw();
      })}
      ${store.party.members.map((member) => row(member, redraw))}`,
    submit: t("table.rules.submit"),
    onSubmit() {
      const scores = store.party.members.map((one) => [one.id, readNeeds(one, ruleset, boxes)]);
      if (scores.some(([, read]) => !read)) return false;
      store.update((party) => adoptRuleset(party, ruleset, Object.fromEntries(scores)));
    },
  }).done;
}
