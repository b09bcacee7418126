import type { ErrorCode } from "./generated/types.js";

/** Every failure of the engine. A call that throws has changed nothing, seeded dice included. */
export class StaminaError extends Error {
  override readonly name = "StaminaError";
  /** The kind of failure. Codes are stable; messages are for people and may change. */
  readonly code: ErrorCode;
  /** The field to correct when the code is `invalid-input`, spelt as it was given. */
  readonly field: string | undefined;

  constructor(code: ErrorCode, message: string, field?: string) {
    super(message);
    this.code = code;
    this.field = field;
  }
}
