import type { ErrorCode, ProblemCode } from "./generated/types.js";

/** Every failure of the engine. A call that throws has changed nothing, seeded dice included. */
export class StaminaError extends Error {
  override readonly name = "StaminaError";
  /**
   * The kind of failure. Codes are stable; messages are for people and may change. Only `slim`
   * gives `not-loaded`, before it has been started.
   */
  readonly code: ErrorCode | "not-loaded";
  /** Why the call failed, as an English sentence for a player. `message` is for programmers. */
  readonly reason: string;
  /** The field to correct when the code is `invalid-input`, spelt as it was given. */
  readonly field: string | undefined;
  /** What is wrong with that field, if it is something that a form can get wrong. */
  readonly problem: ProblemCode | undefined;
  /** The least allowed, when a number or a length is out of range. */
  readonly min: number | undefined;
  /** The most allowed, when a number or a length is out of range. */
  readonly max: number | undefined;
  /** The number that was out of range, unless it was too large to hold. */
  readonly value: number | undefined;

  constructor(
    code: ErrorCode | "not-loaded",
    message: string,
    field?: string,
    problem?: ProblemCode,
    min?: number,
    max?: number,
    value?: number,
    reason: string = message,
  ) {
    super(message);
    this.code = code;
    this.reason = reason;
    this.field = field;
    this.problem = problem;
    this.min = min;
    this.max = max;
    this.value = value;
  }
}
