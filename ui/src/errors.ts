import { StaminaError } from "stamina-engine/slim";
import { strings } from "./strings.js";
import { isTranslated, t } from "./translate.js";

/** An error in what the user entered. The message names the cause, in the user's language. */
export class InputError extends Error {
  override readonly name = "InputError";
}

/** The sentence to show a person for anything thrown. */
export function describeError(error: unknown): string {
  if (!(error instanceof StaminaError)) return error instanceof Error ? error.message : `${error}`;
  const { code, field } = error;
  if (isKey(strings.STAMINA.refusal, code)) return t(`refusal.${code}`);
  const label = field && labelOf(field);
  if (label) return problemWith(label, error);
  // The engine's message is more exact but only in English, so a translation is preferred.
  return isTranslated("problem.unnamed")
    ? t("problem.unnamed", { name: field ?? code })
    : error.message;
}

/** Like `describeError`, for a message beside a box. `label` is used as the field's name. */
export function describeFieldError(error: unknown, label: string): string {
  const blamesField = error instanceof StaminaError && error.field;
  return blamesField ? problemWith(label, error) : describeError(error);
}

function problemWith(label: string, error: StaminaError): string {
  const { problem, min = "", max = "", value } = error;
  if (value !== undefined) return t("problem.outOfRangeAt", { label, min, max, value });
  return t(`problem.${problem ?? "other"}`, { label, min, max });
}

/** What people call a field of an action or a sheet, or a house rule. */
function labelOf(name: string): string | undefined {
  const { gauge, field, sheetField, houseRule } = strings.STAMINA;
  if (isKey(gauge, name)) return t(`gauge.${name}`);
  if (isKey(field, name)) return t(`field.${name}`);
  if (isKey(sheetField, name)) return t(`sheetField.${name}`);
  return isKey(houseRule, name) ? t(`houseRule.${name}.name`) : undefined;
}

function isKey<Words extends object>(words: Words, name: string): name is keyof Words & string {
  return Object.hasOwn(words, name);
}
