import { StaminaError } from "stamina-engine/slim";
import strings from "../strings.json";
import { t } from "./translate.js";

/** Something typed cannot be read. The message names the cause, in the user's language. */
export class InputError extends Error {
  override readonly name = "InputError";
}

/** The sentence to show a person for anything thrown. */
export function describeError(error: unknown): string {
  if (!(error instanceof StaminaError)) return error instanceof Error ? error.message : `${error}`;
  switch (error.code) {
    case "no-surges":
    case "nothing-to-restore":
    case "metamagic-limit":
    case "unconscious":
    case "dead":
      return t(`refusal.${error.code}`);
    default:
      return error.message;
  }
}

/** The same for a place beside a box, where its label stands in for the engine's field name. */
export function describeFieldError(error: unknown, label: string): string {
  const message = describeError(error);
  const field = error instanceof StaminaError ? error.field : undefined;
  const problem = field && message.split(`${field} `)[1];
  return problem ? `${label} ${problem}.` : message;
}

/** The same for an action, whose fields have the labels of the panel's forms. */
export function describeActionError(error: unknown): string {
  const labels = strings.STAMINA.field;
  const field = error instanceof StaminaError ? error.field : undefined;
  return field && Object.hasOwn(labels, field)
    ? describeFieldError(error, t(`field.${field as keyof typeof labels}`))
    : describeError(error);
}
