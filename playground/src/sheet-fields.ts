// The numbers of a sheet as text, for the character form and for links.

import { catalog, type Ruleset } from "stamina-engine/slim";
import { InputError, parseDie, parseWhole, t } from "stamina-ui/text";

/** The fields that a sheet needs in order to be played under every ruleset. */
const MAIN_FIELDS = [
  "hitPoints",
  "hitDie",
  "casterLevel",
  "strength",
  "constitution",
  "wisdom",
] as const;

/** The fields that cannot be left blank under a ruleset that reads them. */
export const SCORES = ["hitPoints", "constitution", "strength", "wisdom", "hitDie"] as const;

/** Optional fields, each of which replaces a value that the rules would work out. */
export const OVERRIDE_FIELDS = ["maxStamina", "surgesPerDay", "surgeValue"] as const;

export const SHEET_FIELDS = [...MAIN_FIELDS, ...OVERRIDE_FIELDS];
export type SheetField = (typeof SHEET_FIELDS)[number];

export function sheetText(
  sheet: Partial<Record<SheetField, number | null | undefined>>,
  name: SheetField,
): string {
  const value = sheet[name];
  return value == null ? "" : `${name === "hitDie" ? "d" : ""}${value}`;
}

/** The value of one field, or undefined for a blank one. */
export function readSheetField(name: SheetField, text: string): number | undefined {
  if (!text.trim()) return undefined;
  const { sheet, hitDice } = catalog();
  if (name !== "hitDie")
    return parseWhole(
      text,
      sheet.find((range) => range.name === name),
    );
  const sides = parseDie(text);
  if (hitDice.some((die) => die === sides)) return sides;
  throw new InputError(t("table.error.hitDie", { dice: `d${hitDice.join(", d")}` }));
}

/** Whether a ruleset reads a field of the sheet. */
export function readUnder(ruleset: Ruleset, field: SheetField): boolean {
  const { sheet, rulesets } = catalog();
  if (field === "hitDie") return rulesets.some(({ name, has }) => name === ruleset && has.surges);
  return sheet.some(({ name, rulesets }) => name === field && rulesets.includes(ruleset));
}
