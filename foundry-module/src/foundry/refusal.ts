import { StaminaError } from "stamina-engine/slim";
import { describeError } from "stamina-ui/text";
import { t, warn } from "./text.js";

/** Something that was not done, and why. It looks like the engine's errors to a macro. */
export class Refusal extends Error {
  override readonly name = "StaminaError";

  constructor(
    readonly code: string,
    message: string = t(`refusal.${code}`),
  ) {
    super(message);
  }

  /** The same, saying whom it is about. */
  about({ name }: Actor): Refusal {
    return new Refusal(this.code, t("refusal.named", { name, message: this.message }));
  }

  /** The refusal behind an error. Anything else is a fault, and is thrown again. */
  static from(error: unknown): Refusal {
    if (error instanceof Refusal) return error;
    if (!(error instanceof StaminaError)) throw error;
    return new Refusal(error.code, describeError(error));
  }
}

/** A monster's name may be hidden from the player who tried to change it. */
export const warnOf = (actor: Actor, refusal: Refusal): void =>
  warn((actor.isOwner ? refusal.about(actor) : refusal).message);

/** For work that a click or a game system starts: a refusal is shown, not thrown. */
export async function orWarn<T>(actor: Actor, work: Promise<T>): Promise<T | null> {
  try {
    return await work;
  } catch (error) {
    warnOf(actor, Refusal.from(error));
    return null;
  }
}
