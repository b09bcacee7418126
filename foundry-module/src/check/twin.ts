// A twin is the expected result of a case: the same character, played in the engine alone. The
// scratch copy must match it, though the copy's changes go through the system and other modules.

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

/**
 * The engine's error codes that skip a case instead of failing it, each with the reason to show.
 */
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

  /** Skips the case if a limit on spells forbids this action. Any other refusal is thrown. */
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

  /** Applies an action to the twin. `rolls` are the faces that the copy rolled for it. */
  take(action: Action, rolls: readonly number[] = []): void {
    this.character = apply(this.character, action, { rolls: [...rolls] }).character;
  }

  /** The values that the copy should have. `total` is the hit points on its actor sheet. */
  get readings() {
    const { hp, stamina, marks } = this.status;
    return { total: numberOf(this.character).value, stamina: stamina ?? 0, hp, marks: marks ?? 0 };
  }
}
