import { StaminaError } from "stamina-engine/slim";
import { describeError } from "../../../ui/src/text.js";
import { t } from "../foundry/text.js";

/** Something that was not done, and why. It looks like the engine's errors to a macro. */
export class Refusal extends Error {
  override readonly name = "StaminaError";

  constructor(
    readonly code: string,
    message: string = t(`refusal.${code}`),
  ) {
    super(message);
  }

  /** The refusal behind an error. Anything else is a fault, and is thrown again. */
  static from(error: unknown): Refusal {
    if (error instanceof Refusal) return error;
    if (!(error instanceof StaminaError)) throw error;
    return new Refusal(error.code, describeError(error));
  }
}
