import { html, nothing } from "lit";
import { status } from "stamina-engine/slim";
import { icon } from "stamina-ui/kit";
import { t } from "stamina-ui/text";
import { dailyLevels } from "../party/actions.js";
import type { Member } from "../party/model.js";
import type { PartyStore } from "../party/store.js";
import { fieldLabel } from "../party/words.js";
import { openHitOn } from "./hit.js";

const figure = (label: string, value: number | null, rest = "") =>
  html`<span>${label} <b>${value}</b>${rest}</span>`;

/**
 * What the Table adds to a member's row of `<stamina-party>`: its own figures, and the button for a
 * hit. Only `buffer` needs the total hit points, since its meters show stamina and body apart.
 */
export function rowEnd(store: PartyStore, member: Member) {
  const { id, name, rations, character } = member;
  const { ruleset, condition, total, maxTotal, paidLevelsLeft } = status(character);
  const hit = html`<button aria-label=${t("table.hit.one", { name })} @click=${() => openHitOn(store, member)}>
    ${icon("damage")}${t("table.hit.open")}
  </button>`;
  return html`<div class="row-end" slot=${id}>
    <p class="totals">
      ${ruleset === "buffer" ? figure(fieldLabel("total"), total, ` / ${maxTotal}`) : nothing}
      ${dailyLevels(character.sheet) > 0 ? figure(t("table.levels"), paidLevelsLeft) : nothing}
      ${rations === undefined ? nothing : figure(fieldLabel("rations"), rations)}
    </p>
    ${condition === "dead" ? nothing : hit}
  </div>`;
}
