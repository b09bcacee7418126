// Asks for what the Lab needs to try a ruleset that the Table does not play.

import { html, nothing } from "lit";
import type { Ruleset } from "stamina-engine/slim";
import { listOf, t } from "stamina-ui/text";
import { edit } from "../party/party.js";
import type { PartyStore } from "../party/store.js";
import { Boxes } from "../table/boxes.js";
import { openDialog } from "../table/dialog.js";
import { type Need, needBoxes, needsOf, readNeeds } from "../table/needs.js";
import { ASSUMED_SCORES } from "./setup/own-setup.js";

const ASSUMPTIONS: Partial<Record<Need, string>> = {
  strength: `Strength ${ASSUMED_SCORES.strength}`,
  wisdom: `Wisdom ${ASSUMED_SCORES.wisdom}`,
  hitDie: `a d${ASSUMED_SCORES.hitDie} hit die`,
  casterLevel: "no caster level",
  saveBonus: "no save bonus",
};

function openScores(store: PartyStore, ruleset: Ruleset): void {
  const members = store.party.members.filter((member) => needsOf(member, ruleset).length > 0);
  const boxes = new Boxes();
  openDialog({
    title: `What ${t(`ruleset.${ruleset}`)} needs`,
    body: (
      redraw,
    ) => html`<p class="hint subtitle">These go on the Table’s sheets, and change nothing in play there.</p>
      ${members.map(
        (member) => html`<fieldset>
          <legend><b>${member.name}</b></legend>
          ${needBoxes(member, ruleset, boxes, redraw)}
        </fieldset>`,
      )}`,
    submit: t("table.character.save"),
    onSubmit() {
      const answers = members.map((member) => ({ member, ...readNeeds(member, ruleset, boxes) }));
      if (boxes.problems.size > 0) return false;
      return store.update((party) =>
        answers.reduce((so, { member, saveBonus = member.saveBonus, ...scores }) => {
          const { id: _id, character, ...details } = member;
          return edit(so, member, {
            ...details,
            saveBonus,
            sheet: { ...character.sheet, ...scores },
          });
        }, party),
      );
    },
  });
}

/** Says what the Lab assumes under a ruleset for want of the real figures, and offers to take them. */
export function scoresNote(store: PartyStore, ruleset: Ruleset) {
  const needs = store.party.members.map((member) => needsOf(member, ruleset));
  const names = store.party.members.flatMap(({ name }, at) => (needs[at]?.length ? name : []));
  if (names.length === 0) return nothing;
  const assumed = [...new Set(needs.flat())].flatMap((need) => ASSUMPTIONS[need] ?? []);
  return html`<p class="asks">
    <span>Where the Table has none for ${listOf(names)}, this assumes ${listOf(assumed)}.</span>
    <button @click=${() => openScores(store, ruleset)}>Give the figures</button>
  </p>`;
}
