// Whatever stops the work behind a control, the person who used it is told.

import { StaminaError } from "stamina-engine/slim";
import { describeError, InputError } from "stamina-ui/text";
import { logError } from "../foundry/attempt.js";
import { Refusal } from "../foundry/refusal.js";
import { t, warn } from "../foundry/text.js";

/** The sentence for anything thrown. A fault also goes to the console, with its stack. */
export function explain(error: unknown): string {
  if ([Refusal, StaminaError, InputError].some((type) => error instanceof type)) {
    return describeError(error);
  }
  logError(error);
  return t("failed", { detail: describeError(error) });
}

/** Resolves to whether the work went through. */
export async function orTell(work: () => unknown): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    warn(explain(error));
    return false;
  }
}

/** An update that another module vetoes throws nothing, and resolves to nothing. */
export async function mustSave(update: Promise<unknown>): Promise<void> {
  if (!(await update)) throw new Refusal("not-saved");
}
