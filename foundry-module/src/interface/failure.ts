// Tells the user when the work behind a button or another control fails.

import { StaminaError } from "stamina-engine/slim";
import { describeError, InputError } from "stamina-ui/text";
import { logError } from "../foundry/attempt.js";
import { Refusal } from "../foundry/refusal.js";
import { t, warn } from "../foundry/text.js";

/** The sentence to show for anything thrown. An unexpected error is also logged to the console. */
export function explain(error: unknown): string {
  if ([Refusal, StaminaError, InputError].some((type) => error instanceof type)) {
    return describeError(error);
  }
  logError(error);
  return t("failed", { detail: describeError(error) });
}

/** Runs `work`, and shows a warning if it throws. Resolves to whether it succeeded. */
export async function orTell(work: () => unknown): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    warn(explain(error));
    return false;
  }
}

/**
 * Awaits an update, and throws if it was not saved. Foundry resolves a vetoed update to `undefined`
 * without an error.
 */
export async function mustSave(update: Promise<unknown>): Promise<void> {
  if (!(await update)) throw new Refusal("not-saved");
}
