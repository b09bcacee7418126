import { StaminaError } from "stamina-engine/slim";
import { describeError } from "stamina-ui/text";
import { t, warn } from "./text.js";

/**
 * An action that was not taken, and why. It has the core's error name and a `code`, so that a macro
 * handles both alike.
 */
export class Refusal extends Error {
  override readonly name = "StaminaError";

  constructor(
    readonly code: string,
    message: string = t(`refusal.${code}`),
  ) {
    super(message);
  }

  /** A copy of the refusal whose message names the actor. */
  about({ name }: Actor): Refusal {
    return new Refusal(this.code, t("refusal.named", { name, message: this.message }));
  }

  /** The refusal that an error stands for. Any other error is a fault, and is thrown again. */
  static from(error: unknown): Refusal {
    if (error instanceof Refusal) return error;
    if (!(error instanceof StaminaError)) throw error;
    return new Refusal(error.code, describeError(error));
  }
}

/** Shows a refusal. It names the actor only to an owner, since a monster's name may be hidden. */
export const warnOf = (actor: Actor, refusal: Refusal): void =>
  warn((actor.isOwner ? refusal.about(actor) : refusal).message);

/**
 * Awaits work that a click or the system started. A refusal is shown to the user, and gives `null`.
 */
export async function orWarn<T>(actor: Actor, work: Promise<T>): Promise<T | null> {
  try {
    return await work;
  } catch (error) {
    warnOf(actor, Refusal.from(error));
    return null;
  }
}
