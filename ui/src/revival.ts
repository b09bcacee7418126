import type { Action, Status } from "stamina-engine/slim";
import { chanceOf, type Forecaster } from "./odds.js";

type Values = Extract<Action, { type: "set" }>;

/**
 * The `set` action for Revive: 1 hit point, and the least stamina that leaves the character
 * standing. At 0 stamina, the cap under `pool` is 0 and a collapse under `buffer` does not end.
 */
export function revival({ stamina, maxStamina }: Status, forecast?: Forecaster): Values {
  const stands = (action: Values) => {
    const step = forecast?.([action]).steps[0];
    return step ? chanceOf(step, "exhausted", "unconscious", "dead") === 0 : !!action.stamina;
  };
  const alone: Values = { type: "set", hp: 1 };
  if (stamina === null || stands(alone)) return alone;
  for (let least = Math.max(stamina, 1); least <= (maxStamina ?? 0); least += 1) {
    if (stands({ ...alone, stamina: least })) return { ...alone, stamina: least };
  }
  return alone;
}
