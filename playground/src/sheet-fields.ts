// The numbers of a sheet as text, for the character form and for links.

import { catalog, type Sheet } from "stamina-engine/slim";
import { InputError, parseDie, parseWhole } from "../../ui/src/text.js";

/** A character with these can be tried under every ruleset. */
export const MAIN_FIELDS = {
  hitPoints: "Base hit points",
  hitDie: "Hit die",
  casterLevel: "Caster level",
  strength: "Strength",
  constitution: "Constitution",
  wisdom: "Wisdom",
};

/** These replace what the rules would work out. */
export const OVERRIDE_FIELDS = {
  maxStamina: "Maximum stamina",
  surgesPerDay: "Surges a day",
  surgeValue: "Surge value",
};

export const SHEET_LABELS = { ...MAIN_FIELDS, ...OVERRIDE_FIELDS };
export type SheetField = keyof typeof SHEET_LABELS;
export const SHEET_FIELDS = Object.keys(SHEET_LABELS) as SheetField[];
export type Scores = Pick<Sheet, SheetField>;

export function sheetText(sheet: Partial<Scores>, name: SheetField): string {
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
  throw new InputError(`A hit die is one of d${hitDice.join(", d")}.`);
}
