// The boxes for what another ruleset needs of a member, and its own ruleset never asked for.

import { html, nothing } from "lit";
import type { Ruleset } from "stamina-engine/slim";
import { InputError, parseWhole, t } from "stamina-ui/text";
import { offeredBy } from "../party/actions.js";
import { type Member, SAVE_BONUS } from "../party/model.js";
import type { Supplied } from "../party/party.js";
import { fieldLabel } from "../party/words.js";
import { readSheetField, readUnder, SCORES, type SheetField } from "../sheet-fields.js";
import type { Boxes } from "./boxes.js";

/** The figures that may be left blank, and then count as 0. */
const OPTIONAL = ["casterLevel", "saveBonus"] as const;

export type Need = (typeof SCORES | typeof OPTIONAL)[number];

/** Whether a ruleset reads one of a member's figures. */
export const reads = (ruleset: Ruleset, field: SheetField | "saveBonus") =>
  field === "saveBonus" ? offeredBy(ruleset)({ type: "collapseSave" }) : readUnder(ruleset, field);

const isOptional = (field: Need) => OPTIONAL.some((one) => one === field);

/** What a ruleset reads, and a member has not been given. */
export function needsOf({ saveBonus, character: { sheet } }: Member, ruleset: Ruleset): Need[] {
  const given = { ...sheet, saveBonus };
  return [...SCORES, ...OPTIONAL].filter(
    (field) => !given[field] && !reads(sheet.ruleset, field) && reads(ruleset, field),
  );
}

function readNeed(field: Need, text: string): number | undefined {
  if (!text.trim() && !isOptional(field)) throw new InputError(t("input.blank"));
  const typed = text.trim() || "0";
  return field === "saveBonus" ? parseWhole(typed, SAVE_BONUS) : readSheetField(field, typed);
}

/** Reads a member's boxes. It is undefined if one of them cannot be read. */
export function readNeeds(member: Member, ruleset: Ruleset, boxes: Boxes): Supplied | undefined {
  const read = needsOf(member, ruleset).map((field) => [
    field,
    boxes.read(`${field}-${member.id}`, (text) => readNeed(field, text)),
  ]);
  if (read.some(([, value]) => value === undefined)) return undefined;
  return Object.fromEntries(read.filter(([, value]) => value));
}

export function needBoxes(member: Member, ruleset: Ruleset, boxes: Boxes, redraw: () => void) {
  const asked = needsOf(member, ruleset).map((field) =>
    boxes.box(`${field}-${member.id}`, fieldLabel(field), redraw, {
      digits: field !== "saveBonus",
      placeholder: field === "hitDie" ? t("table.character.die") : isOptional(field) ? "0" : "",
    }),
  );
  return asked.length > 0 ? html`<div class="boxes scores">${asked}</div>` : nothing;
}
