// What the engine alone makes of a case. A copy must end as its twin does, though everything that
// happens to the copy goes through the game system and the other modules.

import {
  type Action,
  apply,
  type Character,
  createCharacter,
  diceFor,
  type Sheet,
  StaminaError,
  type Status,
  status,
} from "stamina-engine/slim";
import { numberOf, type Values, withValues } from "../log/hit-points.js";
import { type SkipReason, skip } from "./outcome.js";

/** The refusals that are no fault, and why the case is then not played. */
const SKIP_REASONS: Record<string, SkipReason> = {
  "spell-limit": "rules",
  "daily-limit": "caster",
};

export class Twin {
  character: Character;

  constructor(sheet: Sheet, values: Values = {}) {
    this.character = withValues(createCharacter(sheet), { tempHp: 0, ...values });
  }

  get status(): Status {
    return status(this.character);
  }

  /** Ends the case if the house rules forbid this action. */
  allow(action: Action): void {
    try {
      diceFor(this.character, action);
    } catch (error) {
      const reason = error instanceof StaminaError && SKIP_REASONS[error.code];
      if (reason) skip(reason);
      throw error;
    }
  }

  /** The status that an action without dice would give. */
  after(action: Action): Status {
    return status(apply(this.character, action).character);
  }

  /** `rolls` are the faces that the copy rolled. */
  take(action: Action, rolls: readonly number[] = []): void {
    this.character = apply(this.character, action, { rolls: [...rolls] }).character;
  }

  /** What the copy should read. `number` is the hit points on its sheet. */
  get readings() {
    const { hp, stamina, marks } = this.status;
    return { total: numberOf(this.character).value, stamina: stamina ?? 0, hp, marks: marks ?? 0 };
  }
}
